// Going from one address to another: the first screen, the review, practice, or a board.

import { Refusal, Silence, ask } from "./core.js";
import { addEntry, currentEntry, goToEntry } from "./history.js";
import { endPractice, openPractice } from "./sitting.js";
import { AFRESH, inOrder, state, update } from "./state.js";

/** Any other parameter was added on the link's way here. */
const OF_A_BOARD = ["position", "fen", "size", "level", "mode"];

/**
 * @param {URLSearchParams} parameters
 * @returns {"home" | "review" | undefined}
 */
function screenOf(parameters) {
  if (parameters.get("mode") === "review") return "review";
  return OF_A_BOARD.some((name) => parameters.has(name)) ? undefined : "home";
}

/**
 * Shows what the address holds. A damaged one still gives a board, with its text ready to be mended.
 * @returns {Promise<boolean>} Whether the core has answered.
 */
export async function open() {
  const { query, earlier, later } = currentEntry();
  const parameters = new URLSearchParams(query);
  const screen = screenOf(parameters);
  const fresh = { ...AFRESH, screen, line: undefined, tool: undefined, isSolved: false, isBehind: false };
  if (parameters.get("mode") === "solve") {
    update({ ...fresh, earlier, later, isBehind: true });
    const isOpen = await openPractice(query).then(() => true, (error) => !(error instanceof Silence));
    update({ isBehind: !isOpen });
    return !state.isBehind;
  }
  await endPractice();
  // These screens do not wait for the core, and leave the board as it is for a way back to it.
  if (screen) update({ ...fresh, isBehind: !state.view });
  if (screen && state.view) return true;

  const view = await ask("view", screen ? "" : query).catch((/** @type {Error} */ error) => error);
  if (view instanceof Refusal) {
    const text = parameters.get("position") ?? parameters.get("fen") ?? "";
    const rejection = { text, message: view.message, size: view.size };
    update({ ...fresh, earlier, later, view: await ask("view", ""), rejection, unread: { text } });
  } else if (!(view instanceof Error)) {
    update({ ...fresh, view, ...(!screen && { earlier, later }) });
  }
  return !state.isBehind;
}

/** Follows an address that the browser has changed. */
export function load() {
  update({ isBehind: true });
  inOrder(open);
}

/**
 * The browser's Back returns to what was there before.
 * @param {string} query
 */
export function visit(query) {
  inOrder(() => {
    if (query !== currentEntry().query) addEntry();
    update({ isBehind: true });
    goToEntry(query);
    return open();
  });
}
