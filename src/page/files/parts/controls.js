// The buttons, boxes and shortcuts that act on the whole board.

import {
  edit, escape, flip, go, redo, resize, showMarks, step, switchTurn, toggleRight, undo,
} from "../model/actions.js";
import { Refusal, Silence, ask } from "../model/core.js";
import { byId, enable, fill, label, make, onClicks, save, say } from "../dom.js";
import { findingsOf } from "../model/search.js";
import { inOrder, shown, state, update } from "../model/state.js";

/** @import { View } from "../model/types.js" */

/** On a board with a longer side, the squares can be too small for a finger. */
const LONGEST_UNZOOMED = 10;

const [fen, width, height, marks] = ["fen", "width", "height", "marks"].map((id) => byId(id, HTMLInputElement));

/**
 * The box that the user is in the middle of changing, and that must be left alone.
 * @type {EventTarget | null}
 */
let boxInHand = null;

/** @param {View} view */
export function drawControls(view) {
  label(byId("flip"), "aria-pressed", String(view.flip));
  enable("undo", view.stepper !== null || state.earlier.length > 0 || view.contest?.can_take_back === true);
  enable("redo", view.stepper ? view.stepper.step < view.stepper.moves.length : state.later.length > 0);
  const copy = state.copy?.text === view.fen ? state.copy : undefined;
  say("copy", !copy ? "Copy FEN" : copy.isDone ? "Copied" : "Press Ctrl-C");
  say("homework", state.copy?.text === homeworkOf(view) && state.copy.isDone ? "Copied" : "Copy as homework");
  const canZoom = Math.max(view.width, view.height) > LONGEST_UNZOOMED;
  byId("zoom").hidden = !canZoom;
  label(byId("zoom"), "aria-pressed", String(state.isZoomed));
  byId("stage").classList.toggle("zoomed", canZoom && state.isZoomed);
  // While a change is on its way, a box is ahead of the board. After it, the board is right, be it changed or not.
  if (!state.isBusy) drawBoxes(view);
}

/** @param {View} view */
function drawBoxes(view) {
  for (const [box, value] of new Map([[fen, view.fen], [width, `${view.width}`], [height, `${view.height}`]])) {
    if (box !== boxInHand && box.value !== value) box.value = value;
  }
  marks.checked = view.has_marks;
  const rights = byId("castling");
  fill(rights, view.castling.map((right) => right.letter).join(), () => view.castling.map((right) => {
    const box = Object.assign(make("input", ""), { type: "checkbox", onchange: () => toggleRight(right.letter) });
    return make("label", "", box, right.label);
  }));
  rights.querySelectorAll("input").forEach((box, index) => (box.checked = view.castling[index].is_held));
}

/** @param {View} view */
const homeworkOf = (view) => `${location.origin}${location.pathname}?${view.homework}`;

/**
 * Over plain HTTP there is no clipboard, and it may be refused anywhere.
 * @param {string} text
 */
const copyText = async (text) => (await navigator.clipboard?.writeText(text).then(() => true, () => false)) ?? false;

async function copyHomework() {
  const view = shown();
  if (!view) return;
  const text = homeworkOf(view);
  const notice = `This link sets the position as an exercise, and hides the answer:\n${text}`;
  update({ copy: { text, isDone: await copyText(text) }, notice });
}

/** If that fails, the selected text is ready to copy. */
async function copyFen() {
  const text = shown()?.fen ?? "";
  const isDone = await copyText(text);
  if (!isDone) {
    fen.focus();
    fen.select();
  }
  update({ copy: { text, isDone } });
}

/** The file has all the marks, also where the search has yet to put them on the board. */
async function download() {
  const view = shown();
  if (!view) return;
  let file = view.has_marks ? view.drawing.file : view.worksheet;
  try {
    if (view.has_marks && !view.stepper) {
      const { drawings } = findingsOf(view) ?? (await ask("findings", view.subject));
      file = drawings[Number(view.flip)].file;
    }
  } catch (error) {
    if (!(error instanceof Silence || error instanceof Refusal)) throw error;
  }
  save(view.has_marks ? "answers.svg" : "worksheet.svg", "image/svg+xml", file);
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function shortcut({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (document.querySelector("dialog[open]") || altKey) return undefined;
  if (key === "Escape") return escape;
  if (state.practice || state.screen) return undefined;
  if (ctrlKey || metaKey) {
    const isText = target === boxInHand || (target instanceof HTMLTextAreaElement && target.value !== "");
    return isText ? undefined : { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  }
  const isBox = target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
  if (key.toLowerCase() === "f" && !isBox) return flip;
  // An empty field has no use for the arrows, and has the focus after a game was pasted into it.
  if (isBox && !target.matches(":placeholder-shown")) return undefined;
  if (shown()?.mode !== "play" && !state.line) return undefined;
  return { ArrowLeft: () => step(-1), ArrowRight: () => step(1), Home: () => go(0), End: () => go(Infinity) }[key];
}

/** Where the first click of a double click has changed the page, the second must not hit what has taken its place. */
function guardDoubleClicks() {
  /** @type {{x: number, y: number, button: Element | null} | undefined} */
  let first;
  addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button, input, summary") : null;
    const isRepeat = first && event.detail > 1 && Math.hypot(event.clientX - first.x, event.clientY - first.y) < 4;
    // The queen appears on the square itself, so that two quick clicks there promote to it.
    if (isRepeat && button !== first?.button && !button?.closest("#promotion")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { x: event.clientX, y: event.clientY, button };
    }
  }, { capture: true });
}

export function connectControls() {
  onClicks({
    undo,
    redo,
    flip,
    zoom: () => update({ isZoomed: !state.isZoomed }),
    start: () => edit({ typed: "start" }),
    clear: () => edit({ typed: "clear" }),
    turn: switchTurn,
    copy: copyFen,
    homework: copyHomework,
    download: () => inOrder(download),
  });

  for (const box of [fen, width, height]) {
    box.addEventListener("input", () => (boxInHand = box));
    for (const type of ["change", "paste", "blur"]) box.addEventListener(type, () => (boxInHand = null));
  }
  fen.addEventListener("blur", () => update());
  width.addEventListener("change", () => resize({ width: width.value }));
  height.addEventListener("change", () => resize({ height: height.value }));
  marks.addEventListener("change", () => showMarks(marks.checked));

  document.addEventListener("keydown", (event) => {
    const action = event.defaultPrevented ? undefined : shortcut(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  guardDoubleClicks();
}
