// A game against the program: the form that begins one, the coach's word, the reply, and the review at its end.

import { edit, letReply, playOn, undo } from "../model/actions.js";
import { byId, enable, fill, make, makeButton, onClicks, save, say } from "../dom.js";
import { coachingOf, mistakeOf, replyOf } from "../model/search.js";
import { isEmpty, onUpdate, state } from "../model/state.js";
import { ownMoves } from "./course.js";

/** @import { ListedMove, View } from "../model/types.js" */

/** A reply that came at once would be missed, with the eye still on one's own piece. */
const PAUSE_MS = 300;

const dialog = byId("challenge", HTMLDialogElement);
const form = byId("terms", HTMLFormElement);
const [level, start] = ["level", "origin"].map((id) => byId(id, HTMLSelectElement));
const coach = byId("coach", HTMLInputElement);

/** @type {{view?: View, since: number, isAnswered: boolean}} */
let waiting = { since: 0, isAnswered: false };

/**
 * Whether the coach has stopped the game, and waits for an answer.
 * @param {View} view
 */
const isStopped = (view) => view.contest?.phase === "program" && Boolean(coachingOf(view)) && !isInsisted(view);

/** @param {View} view */
const isInsisted = (view) => state.insisted === view.game;

function answer() {
  const { view } = state;
  if (view?.game !== waiting.view?.game) waiting = { view, since: performance.now(), isAnswered: false };
  if (state.isOffline) waiting.isAnswered = false;
  else if (view && replyOf(view) && coachingOf(view) !== undefined && !waiting.isAnswered && !isStopped(view)) {
    waiting.isAnswered = true;
    setTimeout(letReply, waiting.since + PAUSE_MS - performance.now(), view.game, replyOf(view));
  }
}

/** @param {ListedMove} entry */
function mistakeButton(entry) {
  return makeButton("mistake", () => edit({ go_main: `${entry.ply}` }), mistakeOf(entry)?.text ?? "");
}

/** @param {View} view */
function drawReview(view) {
  const { contest } = view;
  const own = contest?.is_finished ? ownMoves(view) : [];
  const mistakes = own.filter((entry) => mistakeOf(entry));
  const isDone = own.every((entry) => mistakeOf(entry) !== undefined);
  const heading = !isDone ? "Reviewing your moves…" : mistakes.length ? "Your mistakes" : "No mistakes found";
  byId("practise-mistakes").hidden = mistakes.length === 0 || contest?.phase !== "over";
  byId("debrief").ariaBusy = String(!isDone);
  fill(byId("debrief"), [own.length, heading, ...mistakes.map((entry) => entry.subject)].join(), () => [
    ...(own.length ? [make("h2", "", heading)] : []),
    ...mistakes.map(mistakeButton),
  ]);
}

/** @param {View} view */
export function drawContest(view) {
  const { contest } = view;
  byId("contest").hidden = !contest || state.line !== undefined || view.mode === "setup";
  const isFresh = view.mode === "play" && view.moves.length === 0;
  byId("invitation").hidden = contest !== null || !isFresh;
  byId("versus").hidden = isFresh || (contest !== null && !contest.is_finished);
  if (!contest) return;
  const isThinking = contest.phase === "program" && !isStopped(view);
  const advice = contest.phase === "player" || isStopped(view) ? coachingOf(view) : undefined;
  say("news", isThinking ? "The program is thinking…" : contest.news);
  say("coaching", advice);
  byId("contest").ariaBusy = String(isThinking || (!contest.is_finished && coachingOf(view) === undefined));
  byId("coaching").classList.toggle("warning", isStopped(view));
  const hasJustStopped = isStopped(view) && byId("offer-back").hidden;
  byId("offer-back").hidden = !isStopped(view);
  const isOnBoard = document.activeElement?.matches("#squares :focus-visible");
  if (hasJustStopped && isOnBoard) byId("take-back").focus({ preventScroll: true });
  byId("in-game").hidden = contest.is_finished || isStopped(view);
  byId("after-game").hidden = contest.phase !== "over";
  enable("hint", contest.phase === "player");
  byId("debrief").hidden = contest.phase !== "over";
  drawReview(view);
}

/**
 * The form opens on the last game's terms.
 * @param {boolean} isAfresh Otherwise a board that was set up by hand is there to be played from.
 */
export function challenge(isAfresh) {
  const { view } = state;
  if (!view) return;
  const isOwn = !isAfresh && !isEmpty(view) && !view.contest && !view.outcome;
  start.value = isOwn ? "board" : "start";
  start.parentElement?.toggleAttribute("hidden", isEmpty(view) || view.is_start || Boolean(view.outcome));
  if (view.contest) [level.value, coach.checked] = [`${view.contest.level}`, view.contest.has_coach];
  dialog.showModal();
}

/** @param {SubmitEvent} event */
function begin(event) {
  event.preventDefault();
  dialog.close();
  const side = event.submitter?.dataset.side;
  const first = start.value === "start" && state.view && !isEmpty(state.view) ? "start\n" : "";
  if (side) edit({ typed: `${first}play level ${level.value} ${side} ${coach.checked ? "coach" : "no-coach"}` });
}

export function connectContest() {
  const saveGame = () => save("game.pgn", "application/x-chess-pgn", state.view?.contest?.pgn ?? "");
  onClicks({
    versus: () => challenge(false),
    invitation: () => challenge(false),
    "new-game": () => challenge(false),
    "practise-mistakes": () => edit({ typed: "practise" }),
    again: () => edit({ typed: "play" }),
    "take-back": undo,
    "play-on": playOn,
    hint: () => state.view?.contest?.phase === "player" && edit({ typed: "hint" }),
    resign: () => edit({ typed: "resign" }),
    "save-game": saveGame,
    "save-so-far": saveGame,
  });
  form.addEventListener("submit", begin);
  onUpdate(answer);
}
