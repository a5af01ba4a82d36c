// The course of a game: its graph with the mistakes on it, their count, and the way from one to the next.

import { byId, enable, fill, label, make, say } from "../dom.js";
import { edit } from "../model/actions.js";
import { judgedOf, mistakeOf } from "../model/search.js";
import { isSecret, state } from "../model/state.js";

/** @import { ListedMove, View } from "../model/types.js" */

const graph = byId("graph");

/** @param {View} view */
const gameOf = (view) => view.moves.filter((entry) => !entry.is_variation);

/** @param {View} view */
export const ownMoves = (view) => gameOf(view).filter((entry) => (view.own_side ?? entry.side) === entry.side);

/** @param {View} view */
export const ownMistakes = (view) => ownMoves(view).filter((entry) => mistakeOf(entry));

/**
 * In hundredths of the graph's width and height. It stays off the edges, so that a sign there is whole.
 * @param {ListedMove} entry
 * @param {number} plies
 */
const placeOf = (entry, plies) => [(100 * entry.ply) / plies, 50 - 0.42 * (judgedOf(entry)?.chances ?? 0)];

/**
 * @param {ListedMove} entry
 * @param {number} plies
 */
function marker(entry, plies) {
  const [sign, [x, y]] = [mistakeOf(entry)?.sign ?? "", placeOf(entry, plies)];
  const element = make("span", "", sign);
  element.dataset.sign = sign;
  Object.assign(element.style, { left: `clamp(9px, ${x}%, 100% - 9px)`, top: `clamp(9px, ${y}%, 100% - 9px)` });
  return element;
}

/** @param {View} view */
function drawGraph(view) {
  const [game, mistakes] = [gameOf(view), ownMistakes(view)];
  const points = [[0, 50], ...game.filter(judgedOf).map((entry) => placeOf(entry, game.length))];
  const outline = [...points, [points[points.length - 1][0], 100], [0, 100]].map(([x, y]) => `${x}% ${y}%`).join();
  byId("whites-share").style.clipPath = `polygon(${outline})`;
  const markers = () => mistakes.map((entry) => marker(entry, game.length));
  fill(byId("markers"), outline + mistakes.map((entry) => entry.ply), markers);
  byId("cursor").style.left = `${(100 * Math.min(view.ply, game.length)) / (game.length || 1)}%`;
  graph.classList.toggle("blank", game.length === 0);
}

/** @param {View} view The real board, and not a line's. */
export function drawCourse(view) {
  const isShown = view.mode === "play" && !isSecret(view);
  byId("course").hidden = byId("next-mistake").hidden = !isShown;
  if (!isShown) return;
  const [own, count] = [ownMoves(view), ownMistakes(view).length];
  const judged = own.filter((entry) => mistakeOf(entry) !== undefined).length;
  const mistakes = `${count || "No"} ${count === 1 ? "mistake" : "mistakes"}`;
  const isJudging = judged < own.length;
  say("mistake-count", own.length === 0 ? "No moves yet" : isJudging && !count ? "…" : mistakes);
  const whose = view.own_side && (view.own_side === "white" ? "by White" : "by Black");
  const finding = count > 0 || own.length === 0 ? whose : "were found";
  say("judging", isJudging ? `judging ${judged + 1} of ${own.length}` : finding);
  label(byId("course"), "aria-busy", String(isJudging));
  enable("next-mistake", count > 0);
  drawGraph(view);
}

/** After the last comes the first. */
function nextMistake() {
  const { view } = state;
  const mistakes = view ? ownMistakes(view) : [];
  const next = mistakes.find((entry) => entry.ply > (view?.ply ?? 0)) ?? mistakes.at(0);
  if (next) edit({ go_main: `${next.ply}` });
}

/**
 * A finger is wider than a move, so a mistake nearby is what it means.
 * @param {MouseEvent} event
 */
function goToPoint({ clientX }) {
  const REACH = 12;
  if (!state.view) return;
  const { left, width } = graph.getBoundingClientRect();
  const step = width / (gameOf(state.view).length || 1);
  const distance = (/** @type {ListedMove} */ entry) => Math.abs(left + entry.ply * step - clientX);
  const near = ownMistakes(state.view).filter((it) => distance(it) < REACH).sort((a, b) => distance(a) - distance(b));
  edit({ go_main: `${near.at(0)?.ply ?? Math.max(0, Math.round((clientX - left) / step))}` });
}

export function connectCourse() {
  byId("next-mistake").addEventListener("click", nextMistake);
  graph.addEventListener("click", goToPoint);
}
