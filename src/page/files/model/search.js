// Keeps the search at work on what the page wants to know next, and remembers its answers.

import { Refusal, ask } from "./core.js";
import { activeSquare, isSecret, joinQuery, onUpdate, shown, state, update } from "./state.js";

/** @import { Answers, Judged, ListedMove, View } from "./types.js" */
/** @typedef {"findings" | "groups" | "card" | "judged" | "coaching" | "reply"} Kind */

/** How many answers of each kind are kept. `judged` must hold every move of a game and its variation. */
const ROOM = { findings: 200, groups: 200, card: 50, coaching: 50, reply: 50, judged: 5000 };

/** @type {{[K in Kind]: Map<string, Answers[K] | null>}} */
const answers = {
  findings: new Map(), groups: new Map(), card: new Map(), judged: new Map(), coaching: new Map(), reply: new Map(),
};
let isAtWork = false;

/** @param {...string} parts */
const queryOf = (...parts) => joinQuery(...parts, state.isSolved ? "solve=1" : "");

/** @param {View} view */
function cardQuery(view) {
  const question = new URLSearchParams({ question: state.question ?? "", hints: `${state.hint?.earlier ?? 0}` });
  return queryOf(view.game, `${question}`);
}

/** @param {View} view */
const groupsQuery = (view) => queryOf(view.subject, `square=${activeSquare(view)}`);

/**
 * Of the moves of the piece that is chosen or held.
 * @param {View} view
 */
export const groupsOf = (view) => (!isSecret(view) && answers.groups.get(groupsQuery(view))) || undefined;

/** @param {View} view */
export const findingsOf = (view) => (!isSecret(view) && answers.findings.get(queryOf(view.subject))) || undefined;

/**
 * Null if the coach has nothing to say.
 * @param {View} view
 */
export const coachingOf = (view) => answers.coaching.get(queryOf(view.game));

/** @param {View} view */
export const replyOf = (view) => answers.reply.get(queryOf(view.game));

/** @param {View} view */
export const cardOf = (view) => answers.card.get(cardQuery(view)) ?? undefined;

/** @param {ListedMove} entry */
export const judgedOf = (entry) => answers.judged.get(queryOf(entry.subject));

/**
 * Null for a move that has been judged and is none.
 * @param {ListedMove} entry
 */
export const mistakeOf = (entry) => (judgedOf(entry) === undefined ? undefined : (judgedOf(entry)?.mistake ?? null));

/** @param {[string, Judged][]} moves By their subjects. A review has judged them already. */
export function remember(moves) {
  for (const [subject, judged] of moves) {
    answers.judged.delete(subject);
    answers.judged.set(subject, judged);
  }
}

/**
 * The most urgent first.
 * @returns {Generator<[Kind, string]>}
 */
function* wanted() {
  const view = shown();
  if (!view || !state.view || state.screen || view.mode === "solve") return;
  if (isSecret(view)) {
    yield ["coaching", queryOf(view.game)];
    if (view.contest?.phase === "program") yield ["reply", queryOf(view.game)];
    if (state.question) yield ["card", cardQuery(view)];
    return;
  }
  yield ["findings", queryOf(state.view.subject)];
  if (view.legal.some((move) => move.from === activeSquare(view))) yield ["groups", groupsQuery(view)];
  if (state.question) yield ["card", cardQuery(view)];
  yield ["findings", queryOf(view.subject)];
  // Who steps through a game will want the next move, and then finds its report waiting.
  const { moves, ply } = state.view;
  const next = moves.find((entry) => entry.ply === ply + 1);
  if (next) yield ["findings", queryOf(next.subject)];
  const isOwn = (/** @type {ListedMove} */ entry) => entry.side === view.own_side;
  for (const entry of [...moves.filter(isOwn), ...moves]) yield ["judged", queryOf(entry.subject)];
}

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string} query
 */
async function learn(kind, query) {
  /** @type {Map<string, Answers[K] | null>} */
  const known = answers[kind];
  try {
    known.set(query, await ask(kind, query));
  } catch (error) {
    // Asking again would get the same refusal, but silence may pass.
    if (error instanceof Refusal) known.set(query, null);
  }
  for (const oldest of known.keys()) {
    if (known.size <= ROOM[kind]) break;
    known.delete(oldest);
  }
}

/**
 * Does the next part of a solve, which ends as soon as the state no longer holds it.
 * @param {{left: number}} solving
 * @param {View} view
 */
async function solveFurther(solving, view) {
  isAtWork = true;
  const share = await ask("solve", view.subject).catch(() => undefined);
  isAtWork = false;
  if (state.solving !== solving) update();
  else if (share === undefined || share === 1) update({ solving: undefined, isSolved: share === 1 });
  else update({ solving: { left: solving.left * (1 - share) } });
}

/** One request at a time, so that boards which have been passed over are never searched. */
async function work() {
  if (isAtWork || state.isOffline || state.isBusy) return;
  const view = shown();
  if (state.solving && view) return solveFurther(state.solving, view);
  for (const [kind, query] of wanted()) {
    if (answers[kind].has(query)) continue;
    isAtWork = true;
    await learn(kind, query);
    isAtWork = false;
    return update();
  }
}

export function startSearching() {
  onUpdate(work);
}
