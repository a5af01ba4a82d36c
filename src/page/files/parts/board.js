// Draws the board: squares, pieces, marks, and where the chosen piece may go.

import { byId, fill, label, make, picture } from "../dom.js";
import { findingsOf, groupsOf } from "../model/search.js";
import { activeSquare, state } from "../model/state.js";

/** @import { View } from "../model/types.js" */

const GLIDE_MS = 160;
/** The program's move comes unasked, so the eye needs longer to find it. */
const REPLY_GLIDE_MS = 380;

const squares = byId("squares");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{view: View, wasDropped: boolean} | undefined} */
let last;

export const squareButtons = () => [...squares.querySelectorAll("button")];

/** @param {string} square */
export const buttonOf = (square) => squareButtons().find((button) => button.dataset.square === square);

/** The one square that Tab stops at. */
export const focusBoard = () => squareButtons().find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });

/**
 * The search's marks once they are there. A line has its own.
 * @param {View} view
 */
export const drawingOf = (view) => (!view.stepper && findingsOf(view)?.drawings[Number(view.flip)]) || view.drawing;

/** @param {View} view */
export function drawBoard(view) {
  drawFrame(view);
  drawSquares(view);
  const layers = view.has_marks && view.mode !== "solve" ? drawingOf(view).layers : [];
  for (const [id, layer] of Object.entries({ under: layers[0], over: layers[1] })) {
    fill(byId(id), layer, () => (layer ? [picture(layer)] : []));
  }
  if (last && last.view !== view && !last.wasDropped && !calm.matches) glide(last.view, view);
  last = { view, wasDropped: state.landing !== undefined };
}

/** @param {View} view */
function drawFrame({ width, height, flip, squares: list }) {
  byId("board").style.setProperty("--files", `${width}`);
  byId("board").style.setProperty("--ranks", `${height}`);
  const shape = `${width}x${height} ${flip}`;
  const firstOfEachRank = list.filter((_, index) => index % width === 0);
  fill(byId("files"), shape, () => list.slice(0, width).map(({ name }) => make("span", "", name[0])));
  fill(byId("ranks"), shape, () => firstOfEachRank.map(({ name }) => make("span", "", name.slice(1))));
  const hadFocus = squares.contains(document.activeElement);
  const button = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    Object.assign(make("button", "", make("span", "piece")), { type: "button", tabIndex: index ? -1 : 0 });
  if (fill(squares, list.length, () => list.map(button)) && hadFocus) focusBoard();
}

/**
 * What the search makes of each square that the piece in the hand can go to. Of promotions, the first counts.
 * @param {View} view
 */
export function targets(view) {
  const [from, groups] = [activeSquare(view), groupsOf(view)];
  const legal = state.practice?.drill?.asks_for_squares ? [] : view.legal;
  const moves = legal.filter((move) => move.from === from).reverse();
  return new Map(moves.map((move) => [move.to, groups?.[move.uci] ?? "unjudged"]));
}

/** @param {View} view */
function drawSquares(view) {
  const { held, chosen, landing } = state;
  const pieces = new Map(view.squares.map(({ name, piece }) => [name, piece]));
  const dropped = landing && pieces.get(landing.from);
  if (dropped) pieces.set(landing.to, dropped).set(landing.from, null);
  const groups = targets(view);
  squareButtons().forEach((button, index) => {
    const { name, is_dark } = view.squares[index];
    const [piece, group] = [pieces.get(name), groups.get(name)];
    const move = group && (group === "unjudged" ? "legal move" : `${group} move`);
    const isLifted = name === held?.from && held.isLifted;
    label(button, "data-square", name);
    label(button, "data-target", group);
    const isPicked = state.practice?.chosen.includes(name) ?? false;
    const words = [name, piece ?? "empty", isLifted && "lifted", isPicked && "chosen", move];
    label(button, "aria-label", words.filter(Boolean).join(", "));
    label(button.children[0], "data-piece", piece);
    button.classList.toggle("dark", is_dark);
    button.classList.toggle("occupied", Boolean(piece));
    button.classList.toggle("moved", view.journeys[0]?.includes(name) ?? false);
    button.classList.toggle("chosen", name === (held?.from ?? chosen));
    button.classList.toggle("picked", isPicked);
    button.classList.toggle("lifted", isLifted);
  });
}

/**
 * Slides the pieces of one move, forwards or backwards.
 * @param {View} before
 * @param {View} after
 */
function glide(before, after) {
  const backwards = before.journeys.map(([from, to]) => [to, from]);
  const journeys = after.ply === before.ply + 1 ? after.journeys : after.ply === before.ply - 1 ? backwards : [];
  const timing = { duration: before.contest?.phase === "program" ? REPLY_GLIDE_MS : GLIDE_MS, easing: "ease-out" };
  for (const [start, end] of after.effect.is_new_board ? [] : journeys.map((journey) => journey.map(buttonOf))) {
    if (!start || !end) continue;
    const translate = `${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`;
    end.children[0].animate([{ translate, zIndex: 4 }, { translate: "0 0", zIndex: 4 }], timing);
  }
}
