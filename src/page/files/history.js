// Keeps the address, and with it the browser's history, in step with the board.

import { addressOf, onUpdate, state } from "./state.js";

/** Browsers refuse more than about ten changes of the address in a second. */
const PAUSE_MS = 125;

/** @type {unknown} */
let written;
/** @type {number | undefined} */
let pause;

function write() {
  // A board that is behind belongs to the entry that has been left.
  const source = state.practice?.address ?? state.view;
  if (!source || source === written || state.isBehind) return;
  written = source;
  const query = typeof source === "string" ? source : addressOf(source);
  // Undo lives in the entry, so that it outlasts a reload, Back and Forward.
  history.replaceState({ earlier: state.earlier, later: state.later }, "", location.pathname + (query && `?${query}`));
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

/** @returns {{query: string, earlier: string[], later: string[]}} */
export function currentEntry() {
  return { earlier: [], later: [], ...history.state, query: location.search.slice(1) };
}

/** @param {() => void} load Called when Back or Forward has changed the address. */
export function keepHistory(load) {
  onUpdate(() => pause === undefined && write());
  addEventListener("pagehide", write);
  addEventListener("popstate", load);
}
