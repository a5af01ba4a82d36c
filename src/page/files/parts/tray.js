// The pieces that are not on the board: the palettes, and the choice of a promotion.

import { edit, promote, toggleTool } from "../model/actions.js";
import { buttonOf } from "./board.js";
import { byId, fill, label, make, makeButton } from "../dom.js";
import { KINDS, drag } from "./gestures.js";
import { state } from "../model/state.js";

/** @import { View } from "../model/types.js" */

const dialog = byId("promotion", HTMLDialogElement);

/**
 * @param {string} piece
 * @param {() => void} press
 */
function pieceButton(piece, press) {
  const image = make("span", "piece");
  image.dataset.piece = piece;
  return Object.assign(makeButton("", press, image), { title: piece, ariaLabel: piece });
}

/** @param {string} piece */
function paletteButton(piece) {
  const button = pieceButton(piece, () => toggleTool(piece));
  button.dataset.tool = piece;
  button.addEventListener("pointerdown", (event) => {
    drag(event, piece, undefined, (to) => to && edit({ put: `${piece} ${to}` }));
  });
  return button;
}

export function connectTray() {
  for (const side of ["white", "black"]) {
    byId(`${side}-palette`).append(...Object.values(KINDS).map((kind) => paletteButton(`${side} ${kind}`)));
  }
  byId("erase").addEventListener("click", () => toggleTool("erase"));
  dialog.addEventListener("cancel", () => promote(undefined));
  dialog.addEventListener("keydown", ({ key, target }) => {
    if (!key.startsWith("Arrow") || !(target instanceof HTMLElement)) return;
    const isOnwards = (key === "ArrowDown" || key === "ArrowRight") === (dialog.style.flexDirection === "column");
    const neighbour = isOnwards ? target.nextElementSibling : target.previousElementSibling;
    if (neighbour instanceof HTMLElement) neighbour.focus();
  });
  // A click beside the dialog lands on its backdrop, which counts as the dialog itself.
  dialog.addEventListener("click", (event) => event.target === dialog && promote(undefined));
}

/** @param {View} view */
export function drawTray(view) {
  byId("palettes").hidden = view.mode !== "setup";
  byId("squares").classList.toggle("placing", state.tool !== undefined);
  for (const button of document.querySelectorAll("[data-tool]")) {
    label(button, "aria-pressed", String(button.getAttribute("data-tool") === state.tool));
  }

  const moves = state.promotions;
  const choices = () => (moves ?? []).map((move) => pieceButton(move.promotion ?? "", () => promote(move)));
  if (!fill(dialog, moves, choices)) return;
  if (moves) openOver(moves[0].to);
  else dialog.close();
}

/**
 * Lays the choices along the file, with the queen on the square itself.
 * @param {string} square
 */
function openOver(square) {
  const box = (buttonOf(square) ?? dialog).getBoundingClientRect();
  const side = Math.min(Math.max(box.width, 44), innerHeight / 4);
  const goesUp = box.top + 4 * side > Math.min(innerHeight, byId("stage").getBoundingClientRect().bottom);
  Object.assign(dialog.style, {
    width: `${side}px`,
    left: `${Math.max(0, Math.min(box.left, innerWidth - side))}px`,
    top: `${Math.max(0, goesUp ? box.bottom - 4 * side : box.top)}px`,
    flexDirection: goesUp ? "column-reverse" : "column",
  });
  dialog.showModal();
}
