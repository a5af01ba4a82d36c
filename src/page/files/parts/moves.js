// The game's moves with their mistakes marked, and the buttons that step through them.

import { edit, go, step } from "../model/actions.js";
import { byId, enable, fill, label, make, makeButton, onClicks } from "../dom.js";
import { mistakeOf } from "../model/search.js";
import { isSecret, state } from "../model/state.js";

/** @import { ListedMove, View } from "../model/types.js" */

const list = byId("moves");

/** @type {Element | undefined} */
let centred;

/**
 * @param {ListedMove} entry
 * @param {ListedMove | undefined} previous
 */
function moveButton({ number, side, san, ply, is_variation }, previous) {
  const startsRow = side === "white" || previous?.is_variation !== is_variation;
  const press = () => edit({ [is_variation ? "go_variation" : "go_main"]: `${ply}` });
  const button = makeButton("move", press, san, make("span", "sign"));
  const element = make("span", "", ...(startsRow ? [make("span", "number", number)] : []), button);
  for (const part of [element, button]) part.classList.toggle("variation", is_variation);
  return element;
}

/** @param {View} view The real board, and not a line's. */
export function drawMoves(view) {
  const { mode, moves, ply, last_ply } = view;
  const signOf = (/** @type {ListedMove} */ entry) => (isSecret(view) ? null : mistakeOf(entry));
  for (const part of [list, byId("game")]) Object.assign(part, { hidden: mode !== "play", inert: Boolean(state.line) });
  const source = moves.map(({ number, san, is_variation }) => [number, san, is_variation]).join();
  fill(list, source, () => moves.map((entry, index) => moveButton(entry, moves[index - 1])));

  const buttons = [...list.querySelectorAll("button")];
  const current = buttons[Math.max(0, moves.findIndex((entry) => entry.is_shown))];
  buttons.forEach((button, index) => {
    const [mistake, own] = [signOf(moves[index]), moves[index].sign];
    label(button, "aria-current", moves[index].is_shown ? "step" : undefined);
    label(button, "data-sign", mistake?.sign);
    label(button, "title", mistake?.text);
    button.tabIndex = button === current ? 0 : -1;
    // Where the game's own sign is not the judge's, it stands in brackets.
    const signs = mistake && own && own !== mistake.sign ? `${mistake.sign} (${own})` : (mistake?.sign ?? own ?? "");
    fill(button.children[0], signs, () => [signs]);
  });
  label(list, "aria-busy", String(moves.some((entry) => signOf(entry) === undefined)));
  centre(current);

  byId("keep").hidden = !moves.some((entry) => entry.is_variation);
  for (const id of ["first", "previous"]) enable(id, ply > 0);
  for (const id of ["following", "last"]) enable(id, ply < last_ply);
}

/**
 * Scrolls the list alone, since the board must not move under a finger.
 * @param {HTMLElement | undefined} move
 */
function centre(move) {
  if (!move || move === centred) return;
  centred = move;
  list.scrollTop = move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
  if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
}

export function connectMoves() {
  onClicks({
    first: () => go(0),
    previous: () => step(-1),
    following: () => step(1),
    last: () => go(Infinity),
    keep: () => edit({ typed: "keep" }),
  });
}
