// The game's moves with their mistakes marked, and the buttons that step through them.

import { edit, go, step } from "./actions.js";
import { byId, enable, fill, label, make, makeButton } from "./dom.js";
import { mistakeOf } from "./search.js";
import { isSecret, state } from "./state.js";

/** @import { ListedMove, View } from "./types.js" */

const list = byId("moves");

/** @type {{move?: Element, width?: number}} */
let centred = {};

/**
 * @param {ListedMove} entry
 * @param {ListedMove | undefined} previous
 */
function moveButton({ number, side, san, ply, is_variation }, previous) {
  const startsRow = side === "white" || previous?.is_variation !== is_variation;
  const press = () => edit({ [is_variation ? "go_variation" : "go_main"]: `${ply}` });
  const button = makeButton(`move ${side}`, press, san, make("span", "sign"));
  button.tabIndex = -1;
  const row = startsRow ? [make("span", "number", number), button] : [button];
  for (const element of row) element.classList.toggle("variation", is_variation);
  return row;
}

/** @param {View} view The real board, and not a line's. */
export function drawMoves(view) {
  const { mode, moves, ply, last_ply } = view;
  const signOf = (/** @type {ListedMove} */ entry) => (isSecret(view) ? null : mistakeOf(entry));
  byId("game").hidden = mode !== "play";
  byId("game").inert = state.line !== undefined;
  const source = moves.map(({ number, san, is_variation }) => [number, san, is_variation]).join();
  fill(list, source, () => moves.flatMap((entry, index) => moveButton(entry, moves[index - 1])));

  const buttons = [...list.querySelectorAll("button")];
  buttons.forEach((button, index) => {
    const mistake = signOf(moves[index]);
    label(button, "aria-current", moves[index].is_shown ? "step" : undefined);
    label(button, "data-sign", mistake?.sign);
    label(button, "title", mistake?.text);
    fill(button.children[0], mistake?.sign, () => [mistake?.sign ?? ""]);
  });
  label(list, "aria-busy", String(moves.some((entry) => signOf(entry) === undefined)));
  centre(buttons[moves.findIndex((entry) => entry.is_shown)] ?? list.firstElementChild);

  byId("keep").hidden = !moves.some((entry) => entry.is_variation);
  for (const id of ["first", "previous"]) enable(id, ply > 0);
  for (const id of ["following", "last"]) enable(id, ply < last_ply);
}

/**
 * Scrolls the list alone, since the board must not move under a finger.
 * @param {HTMLElement | null} move
 */
function centre(move) {
  // On a phone the moves are in one row, which each sign that arrives makes longer.
  if (!move || (move === centred.move && list.scrollWidth === centred.width)) return;
  centred = { move, width: list.scrollWidth };
  list.scrollTo(move.offsetLeft - list.clientWidth / 2, move.offsetTop - list.clientHeight / 2);
}

export function connectMoves() {
  const presses = { first: () => go(0), previous: () => step(-1), following: () => step(1), last: () => go(Infinity) };
  for (const [id, press] of Object.entries(presses)) byId(id).addEventListener("click", press);
  byId("keep").addEventListener("click", () => edit({ typed: "keep" }));
}
