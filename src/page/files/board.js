// The board and the palettes: drawing, dragging, clicking and keys.

import { byId, make } from "./dom.js";

/** @import { View } from "./server.js" */

/**
 * @typedef {object} Actions
 * @property {(piece: string, square: string) => void} put
 * @property {(from: string, to?: string) => void} move Without `to`, the piece leaves the board.
 * @property {(square: string) => void} ask
 */

/** @type {Record<string, string>} */
const KINDS = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };
/** The side of a square in the diagram's own units. */
const UNIT = 100;
const DRAG_THRESHOLD = 5;

const squares = byId("squares", HTMLDivElement);
const ghost = byId("ghost", HTMLImageElement);

/** `ask`, `erase`, or a piece such as `white rook`. */
let tool = "ask";
/** @type {string | undefined} */
let lifted;
let width = 8;

/** @param {string} piece */
const imageOf = (piece) => `/page/piece/${piece.replace(" ", "/")}`;
const buttons = () => [...squares.querySelectorAll("button")];

/**
 * @param {View} view
 * @param {string | undefined} chosen The square to outline.
 */
export function drawBoard(view, chosen) {
  const svg = new DOMParser().parseFromString(view.svg, "image/svg+xml").querySelector("svg");
  const legend = svg?.querySelector(".legend");
  if (!svg || !(legend instanceof SVGGElement)) return;

  // The legend moves below the palette, and the invisible buttons go exactly over the squares.
  const { x, y } = svg.viewBox.baseVal;
  const [boardWidth, boardHeight] = [view.width * UNIT, view.height * UNIT];
  const [outerWidth, outerHeight] = [boardWidth - x - y, boardHeight - x - y];
  svg.setAttribute("viewBox", `${x} ${y} ${outerWidth} ${outerHeight}`);
  svg.removeAttribute("width");
  svg.removeAttribute("height");
  showLegend(svg, legend);
  byId("diagram", HTMLDivElement).replaceChildren(svg);
  byId("editor", HTMLElement).style.setProperty("--aspect", String(outerWidth / outerHeight));
  Object.assign(squares.style, {
    left: `${(-100 * x) / outerWidth}%`,
    top: `${(-100 * y) / outerHeight}%`,
    width: `${(100 * boardWidth) / outerWidth}%`,
    height: `${(100 * boardHeight) / outerHeight}%`,
    gridTemplate: `repeat(${view.height}, 1fr) / repeat(${view.width}, 1fr)`,
  });

  width = view.width;
  if (squares.childElementCount !== view.squares.length) {
    squares.replaceChildren(...view.squares.map((_, index) => Object.assign(make("button", ""), { tabIndex: index ? -1 : 0 })));
  }
  buttons().forEach((button, index) => {
    const { name, piece } = view.squares[index];
    button.dataset.square = name;
    if (piece) button.dataset.piece = piece;
    else delete button.dataset.piece;
    button.ariaLabel = `${name}, ${piece ?? "empty"}`;
    button.classList.toggle("chosen", name === chosen);
  });
  lift(lifted);
}

/**
 * @param {SVGSVGElement} diagram
 * @param {SVGGElement} legend
 */
function showLegend(diagram, legend) {
  const frame = /** @type {SVGSVGElement} */ (diagram.cloneNode(false));
  legend.removeAttribute("transform");
  frame.append(legend);
  byId("legend", HTMLDivElement).replaceChildren(frame);
  const { x, y, width, height } = legend.getBBox();
  frame.setAttribute("viewBox", `${x - 4} ${y - 4} ${width + 8} ${height + 8}`);
  frame.style.height = `${(height + 8) * 0.52}px`;
}

/** @param {string | undefined} square */
function lift(square) {
  lifted = square;
  for (const element of document.querySelectorAll("#stage [data-square]")) {
    element.classList.toggle("lifted", element.getAttribute("data-square") === square);
  }
}

/** @param {string} next */
function chooseTool(next) {
  tool = next;
  squares.classList.toggle("placing", tool !== "ask");
  for (const button of document.querySelectorAll(".palette button")) {
    button.ariaPressed = String(button.getAttribute("data-tool") === tool);
  }
}

/**
 * Follows a press on a piece. If it does not travel, it stays a click.
 * @param {PointerEvent} press
 * @param {string} piece
 * @param {string | undefined} from
 * @param {(square: string | undefined) => void} drop
 */
function drag(press, piece, from, drop) {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  /** @param {PointerEvent | undefined} event */
  const aimAt = (event) => {
    const under = event && document.elementFromPoint(event.clientX, event.clientY);
    for (const button of buttons()) button.classList.toggle("target", button === under);
    return buttons().find((button) => button === under)?.dataset.square;
  };
  const stop = () => {
    listening.abort();
    if (!ghost.hidden) lift(undefined);
    ghost.hidden = true;
    aimAt(undefined);
  };
  addEventListener("pointermove", (event) => {
    if (ghost.hidden) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_THRESHOLD) return;
      Object.assign(ghost, { src: imageOf(piece), width: squares.clientWidth / width, hidden: false });
      lift(from);
    }
    Object.assign(ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    aimAt(event);
  }, options);
  addEventListener("pointerup", (event) => {
    const [wasDragged, square] = [!ghost.hidden, aimAt(event)];
    stop();
    if (wasDragged && (square === undefined || square !== from)) drop(square);
  }, options);
  addEventListener("pointercancel", stop, options);
}

/**
 * @param {string} color
 * @param {Actions} actions
 */
function fillPalette(color, actions) {
  /** @type {(name: string, label: string, content: string | Node) => HTMLButtonElement} */
  const toolButton = (name, label, content) => {
    const button = Object.assign(make("button", "", content), { title: label, ariaLabel: label });
    button.dataset.tool = name;
    button.addEventListener("click", () => chooseTool(tool === name ? "ask" : name));
    return button;
  };
  const pieces = Object.values(KINDS).map((kind) => {
    const piece = `${color} ${kind}`;
    const button = toolButton(piece, piece, Object.assign(make("img", ""), { src: imageOf(piece), alt: "" }));
    button.addEventListener("pointerdown", (event) => drag(event, piece, undefined, (to) => to && actions.put(piece, to)));
    return button;
  });
  const [ask, erase] = [toolButton("ask", "Why: click a square to ask", "Why"), toolButton("erase", "Erase pieces", "Erase")];
  byId(`${color}-palette`, HTMLDivElement).append(ask, ...pieces, erase);
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLButtonElement} button
 * @param {string} square
 * @param {Actions} actions
 * @returns {boolean} Whether the key means something on the board.
 */
function pressKey(event, button, square, actions) {
  const index = buttons().indexOf(button);
  const column = index % width;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: column ? -1 : 0, ArrowRight: column < width - 1 ? 1 : 0, ArrowUp: -width, ArrowDown: width };
  const kind = KINDS[event.key.toLowerCase()];
  if (event.key in steps) {
    buttons()[index + steps[event.key]]?.focus();
  } else if (kind) {
    actions.put(`${event.key === event.key.toUpperCase() ? "white" : "black"} ${kind}`, square);
  } else if (event.key === "Delete" || event.key === "Backspace") {
    actions.move(square);
  } else if (event.key === " ") {
    if (lifted && lifted !== square) actions.move(lifted, square);
    lift(!lifted && button.dataset.piece ? square : undefined);
  } else {
    return false;
  }
  return true;
}

/** Puts down what is held, and goes back to asking. */
export function resetTool() {
  lift(undefined);
  chooseTool("ask");
}

/** @param {Actions} actions */
export function connectBoard(actions) {
  fillPalette("white", actions);
  fillPalette("black", actions);
  resetTool();

  /**
   * @template {keyof HTMLElementEventMap} K
   * @param {K} type
   * @param {(event: HTMLElementEventMap[K], button: HTMLButtonElement, square: string) => void} handle
   */
  const onSquare = (type, handle) => squares.addEventListener(type, (event) => {
    const button = event.target;
    if (button instanceof HTMLButtonElement && button.dataset.square) handle(event, button, button.dataset.square);
  });
  onSquare("click", (_, button, square) => {
    if (tool === "ask") actions.ask(square);
    else if (tool === "erase" || tool === button.dataset.piece) actions.move(square);
    else actions.put(tool, square);
  });
  onSquare("contextmenu", (event, _, square) => {
    event.preventDefault();
    // A long touch opens the menu too, and is only a slow start to a drag.
    if (event.pointerType !== "touch") actions.move(square);
  });
  onSquare("pointerdown", (event, button, square) => {
    if (button.dataset.piece) drag(event, button.dataset.piece, square, (to) => actions.move(square, to));
  });
  onSquare("focusin", (_, focused) => {
    for (const button of buttons()) button.tabIndex = button === focused ? 0 : -1;
  });
  onSquare("keydown", (event, button, square) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && pressKey(event, button, square, actions)) event.preventDefault();
  });
  onSquare("keyup", (event) => {
    if (event.key === " ") event.preventDefault();
  });
}
