// All that the page knows, in one place. Every part of the page is drawn from this, and from nothing else.

/** @import { Conclusion, Drill, Legal, Listing, Overview, Planned, Reviewed, View } from "./types.js" */

/**
 * @typedef {object} Practice
 * @property {string} address What the page's address holds meanwhile, which is never an answer.
 * @property {Planned[]} items Those of this sitting.
 * @property {string[]} [games] The addresses of games whose mistakes are to follow them.
 * @property {number} place Among them.
 * @property {Drill} [drill] The exercise that is open.
 * @property {string[]} chosen The squares that are to be its answer.
 * @property {number} answers How many exercises of the sitting have been finished.
 * @property {number} right Of those, at the first try.
 * @property {Overview} [overview] What is shown between sittings.
 * @property {string} [farewell] How the last one went.
 */

/**
 * @typedef {object} Review
 * @property {string} name The file's.
 * @property {Listing} listing
 * @property {number} [player] A place among the listing's players, once one is chosen.
 * @property {Listing["games"]} games That player's.
 * @property {Reviewed[]} done The first of those.
 * @property {Conclusion} [summary] Of the games that are done.
 * @property {boolean} isStopped
 * @property {"making" | "saved"} [sheet] How far the worksheet has come.
 */

/**
 * @typedef {object} State
 * @property {"home" | "review"} [screen] One without a board, in front of it.
 * @property {Review} [review] It goes on behind any screen.
 * @property {{message: string, isFault: boolean}} [upload] About the file that was given last.
 * @property {{text: string}} [unread] What was rejected or not answered, for the field to take back.
 * @property {View} [view] The board that the address holds.
 * @property {{name: string, view: View}} [line] The line that is being stepped through, in front of that board.
 * @property {string[]} earlier The games that Undo leads to, the latest last.
 * @property {string[]} later The same for Redo.
 * @property {string} [tool] `erase`, or a piece such as `white rook`.
 * @property {string} [chosen] The square that was clicked.
 * @property {string} [question] What the card answers.
 * @property {{subject: string, earlier: number}} [hint] The board of the last hint, and how many it had before.
 * @property {{from: string, isLifted: boolean}} [held] The piece in the hand.
 * @property {{from: string, to: string}} [landing] A piece that has been dropped, until the core has had its say.
 * @property {Legal[]} [promotions] The moves among which the player has yet to choose.
 * @property {{left: number}} [solving] The ending on the board is being solved, and this share of the work is left.
 * @property {boolean} [isSolved] That is done, so every answer about this game is to be exact.
 * @property {string} [insisted] The game whose last move the player has kept, against the coach's word.
 * @property {Practice} [practice]
 * @property {boolean} [keepsNothing] The browser has refused to store the deck.
 * @property {string} [notice]
 * @property {{text: string, message: string, size?: string}} [rejection] Of what was typed.
 * @property {{text: string, isDone: boolean}} [copy] The last try to put a FEN on the clipboard.
 * @property {boolean} isUnfolded
 * @property {boolean} isZoomed
 * @property {boolean} isOffline
 * @property {boolean} isBehind Whether the address has changed, and the board has yet to follow it.
 * @property {boolean} isBusy Whether any task is waiting for the core.
 */

/**
 * What does not outlive the board that it is about.
 * @type {Partial<State>}
 */
export const AFRESH = {
  chosen: undefined,
  question: undefined,
  landing: undefined,
  promotions: undefined,
  solving: undefined,
  notice: undefined,
  rejection: undefined,
};

/** @type {Readonly<State>} */
export const state = {
  earlier: [], later: [], isUnfolded: false, isZoomed: false, isOffline: false, isBehind: true, isBusy: false,
};

/** @type {(() => void)[]} */
const listeners = [];
let lastTask = Promise.resolve();

/** The board that is on the screen. */
export const shown = () => state.line?.view ?? state.view;

/**
 * @param {View} view
 * @param {string} square
 */
export const pieceOn = (view, square) => view.squares.find(({ name }) => name === square)?.piece ?? undefined;

/** @param {View} view */
export const isEmpty = (view) => view.squares.every(({ piece }) => !piece);

/**
 * The square whose piece shows where it may go.
 * @param {View} view
 */
export const activeSquare = (view) => (view.mode !== "setup" ? (state.held?.from ?? state.chosen) : undefined);

/**
 * Whether an exercise or a game against the program is going on, which nothing may give away.
 * @param {View} view
 */
export const isSecret = ({ mode, contest }) => mode === "solve" || (contest !== null && !contest.is_finished);

/** @param {...string} parts */
export const joinQuery = (...parts) => parts.filter(Boolean).join("&");

/** @param {View} view */
export const addressOf = ({ game, flip, has_marks }) =>
  joinQuery(game, flip ? "flip=1" : "", has_marks ? "" : "marks=0");

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Partial<State>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/**
 * Runs tasks one at a time. Each then starts from what the one before it left, and a slow answer cannot arrive after
 * a newer one.
 * @param {() => Promise<unknown>} task
 */
export function inOrder(task) {
  const done = lastTask.then(task).catch(reportError).then(() => {
    if (lastTask === done) update({ isBusy: false });
  });
  lastTask = done;
  update({ isBusy: true });
}
