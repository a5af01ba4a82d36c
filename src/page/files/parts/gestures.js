// The hand and the keys on the board.

import { drop, edit, tap } from "../model/actions.js";
import { buttonOf, squareButtons } from "./board.js";
import { byId, label } from "../dom.js";
import { pieceOn, shown, state, update } from "../model/state.js";

/** @type {Record<string, string>} */
export const KINDS = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };
const DRAG_THRESHOLD = 5;
const CARRYING_KEYS = /^(Arrow.*| |Enter|Escape)$/;

const [squares, ghost] = [byId("squares"), byId("ghost")];

/** Whether the click that ends the press is to count for nothing. */
let isPressSpent = false;

/** @param {EventTarget | null} target */
const squareOf = (target) => (target instanceof HTMLElement ? target.dataset.square : undefined);

const isSettingUp = () => shown()?.mode === "setup";

/** @param {PointerEvent} press */
const mayScroll = ({ pointerType, target }) =>
  pointerType === "touch" && target instanceof Element && getComputedStyle(target).touchAction !== "none";

/**
 * Follows a press on a piece. If it does not travel, it stays a click. Escape or another button calls it off.
 * @param {PointerEvent} press
 * @param {string} piece
 * @param {string | undefined} from None for a piece from the palette.
 * @param {(square: string | undefined) => void} release
 */
export function drag(press, piece, from, release) {
  if (press.button !== 0 || !press.isPrimary || mayScroll(press)) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  /** @param {PointerEvent} [event] */
  const aim = (event) => {
    const under = event && document.elementFromPoint(event.clientX, event.clientY);
    for (const button of squareButtons()) button.classList.toggle("aimed", button === under);
    return squareOf(under ?? null);
  };
  const stop = () => {
    listening.abort();
    ghost.hidden = true;
    aim();
    update({ held: undefined });
  };
  /** @param {Event} event */
  const callOff = (event) => {
    event.preventDefault();
    event.stopPropagation();
    isPressSpent = true;
    stop();
  };

  if (from && !isSettingUp()) update({ held: { from, isLifted: false } });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press.pointerId) return;
    if (ghost.hidden) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_THRESHOLD) return;
      label(ghost, "data-piece", piece);
      ghost.style.width = `${Math.max(squareButtons()[0].offsetWidth, 40)}px`;
      [ghost.hidden, isPressSpent] = [false, true];
      if (from) update({ held: { from, isLifted: true } });
    }
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    aim(event);
  }, options);
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press.pointerId) return;
    const [wasDragged, to] = [!ghost.hidden, aim(event)];
    stop();
    if (!wasDragged) return;
    if (!to || to !== from) release(to);
    // A player whose hand slips a little has still chosen the piece.
    else if (!isSettingUp() && state.chosen !== from) tap(from);
  }, options);
  addEventListener("pointercancel", stop, options);
  addEventListener("keydown", (event) => event.key === "Escape" && callOff(event), options);
  // A long touch opens the menu too, and is only a slow start to a drag.
  addEventListener("contextmenu", (event) => press.pointerType !== "touch" && callOff(event), options);
}

/** @param {string} square */
function liftOrDrop(square) {
  const [view, from] = [shown(), state.held?.from];
  if (from && from !== square) drop(from, square);
  else update({ held: !from && view && pieceOn(view, square) ? { from: square, isLifted: true } : undefined });
}

/** A piece that was lifted with Space does not stay in the air while something else is done. */
function putBack() {
  if (state.held?.isLifted && ghost.hidden) update({ held: undefined });
}

/**
 * @param {KeyboardEvent} event
 * @param {string} square
 * @returns {boolean} Whether the key means something on the board.
 */
function pressKey({ key, shiftKey }, square) {
  const [buttons, width] = [squareButtons(), shown()?.width ?? 1];
  const index = buttons.findIndex((button) => button.dataset.square === square);
  const column = index % width;
  const [left, right] = [column > 0 ? -1 : 0, column < width - 1 ? 1 : 0];
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: left, ArrowRight: right, ArrowUp: -width, ArrowDown: width };
  const kind = KINDS[key.toLowerCase()];
  if (key in steps && !shiftKey) buttons[index + steps[key]]?.focus();
  else if (key === " " && isSettingUp() && !state.tool) liftOrDrop(square);
  else if (key === " ") tap(square);
  else if (!isSettingUp()) return false;
  else if (kind) edit({ put: `${key === key.toUpperCase() ? "white" : "black"} ${kind} ${square}` });
  else if (key === "Delete" || key === "Backspace") edit({ lift: square });
  else return false;
  return true;
}

/**
 * @template {keyof HTMLElementEventMap} K
 * @param {K} type
 * @param {(event: HTMLElementEventMap[K], square: string) => void} handle
 */
function onSquare(type, handle) {
  squares.addEventListener(type, (event) => {
    const square = squareOf(event.target);
    if (square) handle(event, square);
  });
}

export function connectGestures() {
  addEventListener("pointerdown", () => (isPressSpent = false), { capture: true });
  // A click without a count comes from the keyboard.
  addEventListener("click", (event) => isPressSpent && event.detail > 0 && event.stopPropagation(), { capture: true });
  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping that.
  byId("page").addEventListener("touchmove", (event) => ghost.hidden || event.preventDefault(), { passive: false });

  onSquare("click", (_, square) => (state.held ? liftOrDrop(square) : tap(square)));
  onSquare("pointerdown", (event, square) => {
    const view = shown();
    const piece = view && pieceOn(view, square);
    if (piece) drag(event, piece, square, (to) => drop(square, to));
  });
  onSquare("mousedown", (event) => {
    if (isSettingUp()) return;
    // In play the board takes no focus from the mouse, so that the arrow keys go on stepping through the game.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  onSquare("contextmenu", (event, square) => {
    event.preventDefault();
    if (isSettingUp() && event.pointerType !== "touch") edit({ lift: square });
  });
  onSquare("focusin", (_, square) => {
    const focused = buttonOf(square);
    for (const button of squareButtons()) button.tabIndex = button === focused ? 0 : -1;
  });
  onSquare("focusout", (event) => squareOf(event.relatedTarget) || putBack());
  onSquare("keydown", (event, square) => {
    if (!CARRYING_KEYS.test(event.key)) putBack();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && pressKey(event, square)) event.preventDefault();
  });
  onSquare("keyup", (event) => event.key === " " && event.preventDefault());
}
