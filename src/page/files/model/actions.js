// What the user can do to the state. Whatever needs the core waits its turn.

import { Refusal, Silence, ask } from "./core.js";
import { addEntry } from "./history.js";
import { open } from "./places.js";
import { findingsOf } from "./search.js";
import { beginPractice, endPractice, respond, toggleSquare } from "./sitting.js";
import { AFRESH, addressOf, inOrder, isEmpty, isSecret, pieceOn, shown, state, update } from "./state.js";

/** @import { Legal, View } from "./types.js" */
/** @typedef {Record<string, string | undefined>} Change */

const UNDO_DEPTH = 300;

/**
 * If the core refuses or is silent, nothing changes but the message.
 * @param {(view: View) => Promise<unknown> | void} task It gets the board that is shown when its turn comes.
 * @param {(refusal?: Refusal) => void} fail
 */
function act(task, fail = (refusal) => refusal && update({ ...AFRESH, notice: refusal.message })) {
  inOrder(async () => {
    // What was meant for the board on the screen is not done to the one that Back has asked for.
    if (state.isBehind && (await open())) return;
    const view = shown();
    try {
      await (view ? task(view) : Promise.reject(new Silence()));
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Silence)) throw error;
      update({ landing: undefined, promotions: undefined });
      fail(error instanceof Refusal ? error : undefined);
    }
  });
}

/**
 * The core keeps no state, so the page counts the hints that a board has had.
 * @param {View} view
 * @param {boolean} isAsked
 */
function hintAt({ subject }, isAsked) {
  const last = state.hint?.subject === subject ? state.hint : undefined;
  return isAsked ? { subject, earlier: last ? last.earlier + 1 : 0 } : last;
}

/** What the core needs to begin a game, and cannot find out. */
function occasion() {
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0"));
  return { luck: `${Math.floor(Math.random() * 1e9)}`, today: today.join(".") };
}

/**
 * Changes the board that is shown. An edit to a line's board makes that the real one.
 * @param {View} from
 * @param {Change} change
 * @returns {Promise<void>}
 */
async function apply(from, change) {
  const { view: real = from, line } = state;
  if (state.practice && !change.mode) return respond(change.play ?? change.typed ?? "board");
  const inLine = line && { line: line.name, step: `${from.stepper?.step}` };
  const view = await ask("view", addressOf(real), { ...inLine, ...change, ...(change.typed && occasion()) });
  const { is_edit, is_new_board, is_hint, notice, practice, question, wish } = view.effect;
  if (practice) return beginPractice(practice);
  const isReturn = state.practice !== undefined || state.screen !== undefined;
  if (isReturn) {
    addEntry();
    await endPractice();
    update({ screen: undefined, view });
  }
  if (wish === "undo" || wish === "redo") return wish === "undo" ? takeBack(from) : bringBack(from);
  if (wish === "play-on") return update({ ...AFRESH, insisted: from.game });

  const told = {
    ...AFRESH,
    notice: notice ?? undefined,
    question: question ?? undefined,
    hint: hintAt(view, is_hint),
    solving: wish === "solve" ? { left: 1 } : undefined,
    // Other pieces would be another ending, and take seconds that nobody has asked for.
    isSolved: state.isSolved && !is_new_board && !(is_edit && view.mode === "setup"),
  };
  if (wish === "show" || wish === "show-all") update({ isUnfolded: wish === "show-all" });
  if (view.mode !== "setup" || view.mode !== from.mode) update({ tool: undefined, held: undefined });
  if (line && view.stepper) {
    const behind = await ask("view", addressOf({ ...view, game: real.game }), { mode: view.mode });
    return update({ ...told, view: behind, line: { ...line, view } });
  }
  if (is_new_board && !isReturn) addEntry();
  const earlier = [...state.earlier, real.game].slice(-UNDO_DEPTH);
  update({ ...told, view, line: undefined, ...(is_edit && { earlier, later: [] }) });
}

/** @param {Change} change */
export const edit = (change) => act((view) => apply(view, change));

/**
 * @param {string} text
 * @param {string | undefined} size
 */
export function obey(text, size) {
  // Whoever types or pastes has put the tool down.
  act((view) => apply(view, { typed: text, typed_size: size }).then(() => update({ tool: undefined })), (refusal) => {
    const rejection = refusal && { text, message: refusal.message, size: refusal.size };
    // The first screen has no field in which to mend it.
    if (rejection && state.screen) addEntry();
    update({ rejection, unread: { text }, ...(rejection && { screen: undefined }) });
  });
}

/**
 * The view has the board both with marks and without, so this needs no core, and a worksheet can be had without it.
 * @param {boolean} has_marks
 */
export function showMarks(has_marks) {
  act(() => {
    const { view, line } = state;
    update({ view: view && { ...view, has_marks }, line: line && { ...line, view: { ...line.view, has_marks } } });
  });
}

/** Sets the position before the mistake that is shown as an exercise. */
export const tryAgain = () => act((view) => beginPractice(`mode=solve&again=1&${addressOf(view)}`));

export const solve = () => edit({ typed: "solve" });
export const flip = () => edit({ typed: "flip" });

/** On an empty board there is nothing to play but a new game. */
export const beginPlay = () => act((view) => apply(view, { mode: "play", typed: isEmpty(view) ? "start" : undefined }));

export function switchTurn() {
  act((view) => apply(view, { typed: view.turn === "white" ? "turn black" : "turn white" }));
}

/** @param {{width?: string, height?: string}} size */
export function resize({ width, height }) {
  act((view) => apply(view, { resize: `${width ?? view.width}x${height ?? view.height}` }));
}

/** @param {string} letter */
export function toggleRight(letter) {
  act((view) => {
    const rights = view.castling.filter((right) => right.is_held !== (right.letter === letter));
    return apply(view, { typed: `castling ${rights.map((right) => right.letter).join("") || "-"}` });
  });
}

// Undo and Redo

/**
 * @param {View} from
 * @param {"earlier" | "later"} source
 * @param {"earlier" | "later"} sink
 */
async function travel(from, source, sink) {
  const game = state[source].at(-1);
  const verb = source === "earlier" ? "undo" : "redo";
  if (game === undefined) throw new Refusal({ error: `There is nothing to ${verb}.` });
  const view = await ask("view", addressOf({ ...from, game }));
  const tool = view.mode === "setup" ? state.tool : undefined;
  const stacks = { [source]: state[source].slice(0, -1), [sink]: [...state[sink], from.game] };
  update({ ...AFRESH, view, tool, insisted: undefined, ...stacks });
}

/**
 * In a line, the last thing done is its last step.
 * @param {View} view
 */
function takeBack(view) {
  // A game that was opened by its address has no changes to undo, but it has moves.
  if (!view.stepper && state.earlier.length === 0 && view.contest) return apply(view, { take_back: "1" });
  if (!view.stepper) return travel(view, "earlier", "later");
  return view.stepper.step ? goTo(view, view.stepper.step - 1) : leaveLine();
}

/** @param {View} view */
const bringBack = (view) => (view.stepper ? goTo(view, view.stepper.step + 1) : travel(view, "later", "earlier"));

export const undo = () => act(takeBack);
export const redo = () => act(bringBack);

// Against the program

export const playOn = () => act((view) => update({ insisted: view.game }));

/**
 * @param {string} game The move is played only if this is still the game.
 * @param {string} reply
 */
export function letReply(game, reply) {
  act(async (view) => {
    // A notice about the player's move would be gone before it was read.
    const { notice } = state;
    if (view.game === game) await apply(view, { reply }).then(() => update({ notice }));
  });
}

// Games and lines

/**
 * @param {View} view
 * @param {string} name
 * @param {number} step
 */
async function lineAt(view, name, step) {
  return { name, view: await ask("view", addressOf(view), { line: name, step: `${step}` }) };
}

/**
 * @param {View} view
 * @param {number} place In the line if one is open, and else in the game.
 */
async function goTo(view, place) {
  const within = Math.max(0, Math.min(place, view.stepper?.moves.length ?? view.last_ply));
  if (within === (view.stepper?.step ?? view.ply)) return;
  if (state.line && state.view) update({ ...AFRESH, line: await lineAt(state.view, state.line.name, within) });
  else await apply(view, { go: `${within}` });
}

/** @param {number} place */
export const go = (place) => act((view) => goTo(view, place));

/** @param {number} by */
export const step = (by) => act((view) => goTo(view, (view.stepper?.step ?? view.ply) + by));

/**
 * @param {string} subject The board for which the line was listed.
 * @param {string} name
 */
export function openLine(subject, name) {
  act(async (view) => {
    if (view.subject !== subject) return;
    // From the board of one line, another goes on with that board as the real one.
    const earlier = state.line && state.view ? [...state.earlier, state.view.game] : state.earlier;
    const real = state.line ? await ask("view", addressOf(view)) : view;
    update({ ...AFRESH, view: real, earlier, line: await lineAt(real, name, 0) });
  });
}

/** The real board is at hand, so this works without the core. Asking it only tells whether it is still there. */
async function leaveLine() {
  update({ ...AFRESH, line: undefined });
  await ask("view", "");
}

export const closeLine = () => act(leaveLine);
export const closeCard = () => update({ chosen: undefined, question: undefined });

/** Ends one thing at a time, the one that was begun last. */
export function escape() {
  act(async () => {
    const isAnyInHand = state.held ?? state.chosen ?? state.question ?? state.tool;
    update({ ...AFRESH, held: undefined, tool: undefined });
    if (!isAnyInHand && state.line) await leaveLine();
  });
}

// Pieces

/** @type {(view: View, from: string | undefined, to: string) => Legal[]} */
const movesBetween = (view, from, to) => view.legal.filter((move) => move.from === from && move.to === to);

/**
 * Whether two clicks are meant as a move: a legal one, one that needs its refusal explained, or the better one.
 * @type {(view: View, from: string, to: string) => boolean}
 */
function isMeant(view, from, to) {
  const better = view.stepper ? undefined : findingsOf(view)?.verdict?.better;
  const pairs = [...view.refused, ...(better ? [[better.lift, better.to]] : [])];
  return movesBetween(view, from, to).length > 0 || pairs.some((pair) => pair[0] === from && pair[1] === to);
}

/**
 * A move that is not legal also goes to the core, which says why.
 * @param {View} view
 * @param {string} from
 * @param {string} to
 */
async function play(view, from, to) {
  const moves = movesBetween(view, from, to);
  if (moves.length > 1) update({ ...AFRESH, promotions: moves, landing: { from, to } });
  else await apply(view, { play: moves[0]?.uci ?? from + to });
}

/** @param {Legal | undefined} move */
export function promote(move) {
  if (move) edit({ play: move.uci });
  update({ promotions: undefined, ...(!move && { landing: undefined }) });
}

/**
 * @param {string} from
 * @param {string | undefined} to Off the board, if there is none.
 */
export function drop(from, to) {
  act((view) => {
    if (view.mode === "setup") return apply(view, { lift: from, drop: to });
    if (state.practice?.drill?.asks_for_squares) return update({ landing: undefined });
    return to ? play(view, from, to) : undefined;
  });
  update({ held: undefined, landing: to ? { from, to } : undefined });
}

/**
 * A click on a square: it uses the tool, completes a move, or else asks about the square.
 * @param {string} square
 */
export function tap(square) {
  act((view) => {
    const { tool, chosen } = state;
    const piece = pieceOn(view, square);
    if (tool === "erase") return apply(view, { lift: square });
    if (tool && !piece) return apply(view, { put: `${tool} ${square}` });
    if (state.practice?.drill?.asks_for_squares) return piece ? toggleSquare(square) : undefined;
    if (view.mode !== "setup" && chosen && isMeant(view, chosen, square)) return play(view, chosen, square);

    /** @param {string | undefined} it */
    const isMovers = (it) => view.mode !== "setup" && it !== undefined && pieceOn(view, it)?.startsWith(view.turn);
    if (square === chosen || (!piece && isMovers(chosen))) return closeCard();
    if (isSecret(view)) return update({ ...AFRESH, chosen: isMovers(square) ? square : undefined });
    const question = isMovers(square) ? `moves ${square}\nwhy ${square}` : `why ${square}`;
    return update({ ...AFRESH, tool: undefined, chosen: square, question });
  });
}

/** @param {string} tool */
export const toggleTool = (tool) => act(() => update({ ...AFRESH, tool: tool === state.tool ? undefined : tool }));
