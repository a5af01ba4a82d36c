// Keeps the address, and with it the browser's history, in step with the board.

import { addressOf, onUpdate, state } from "./state.js";

/** Browsers refuse more than about ten changes of the address in a second. */
const PAUSE_MS = 125;

/** A link at the end of a sentence takes its full stop along. A name or a grid may end in one of its own. */
const PUNCTUATION =
  /(?<!(?:^|&)(?:(?:event|site|round|white|black)=[^&]*|(?:position|fen)=[^&_]*[^\d&_]))[.,;:!)]+$/;

const SCREENS = { home: "", review: "mode=review" };

/** @type {unknown} */
let written;
/** @type {number | undefined} */
let pause;

/** @param {string} query */
const urlOf = (query) => location.pathname + (query && `?${query}`);

function write() {
  // A board that is behind belongs to the entry that has been left.
  const source = state.screen ? SCREENS[state.screen] : (state.practice?.address ?? state.view);
  if (source === undefined || source === written || state.isBehind) return;
  written = source;
  // An address with no board is the first screen's.
  const query = typeof source === "string" ? source : addressOf({ ...source, game: source.game || "mode=setup" });
  // Undo lives in the entry, so that it outlasts a reload, Back and Forward.
  history.replaceState({ earlier: state.earlier, later: state.later }, "", urlOf(query));
  clearTimeout(pause);
  pause = setTimeout(() => {
    pause = undefined;
    write();
  }, PAUSE_MS);
}

/** Leaves the board behind for the browser's Back, and lets the next one be written at once. */
export function addEntry() {
  write();
  history.pushState(history.state, "");
  clearTimeout(pause);
  pause = undefined;
}

/** @param {string} query What the current entry is to hold, in place of the board. */
export function goToEntry(query) {
  history.replaceState({}, "", urlOf(query));
  written = undefined;
}

/** @returns {{query: string, earlier: string[], later: string[]}} */
export function currentEntry() {
  return { earlier: [], later: [], ...history.state, query: location.search.slice(1).replace(PUNCTUATION, "") };
}

/** @param {() => void} load Called when Back or Forward has changed the address. */
export function keepHistory(load) {
  onUpdate(() => pause === undefined && write());
  addEventListener("pagehide", write);
  addEventListener("popstate", load);
}
