// The page's state, and what each control does to it.

import { connectBoard, drawBoard, resetTool } from "./board.js";
import { byId, enable, make } from "./dom.js";
import { drawCards, drawReport, showError } from "./panel.js";
import { Refusal, fetchView, inOrder } from "./server.js";

/** @import { View } from "./server.js" */

/**
 * @typedef {object} State
 * @property {string} query The position.
 * @property {boolean} flip
 * @property {boolean} marks
 * @property {string} [why] The square that is being explained.
 * @property {{capture: number, step: number}} [exchange] The exchange that is being stepped through.
 */

const typed = byId("typed", HTMLTextAreaElement);

/** @type {State} */
let state = { query: "", flip: false, marks: true };
/** @type {View | undefined} */
let view;
/** @type {string[]} */
const earlier = [];
/** @type {string[]} */
const later = [];

/**
 * Takes on a new state if the server accepts it. Otherwise nothing changes but the message.
 * @param {Partial<State>} changes
 * @param {Record<string, string | undefined>} edit
 * @returns {Promise<boolean>}
 */
async function show(changes, edit = {}) {
  const next = { ...state, ...changes };
  const wasShown = view && view.query + view.past;
  try {
    view = await fetchView(next.query, {
      flip: next.flip ? "1" : undefined,
      plain: next.marks ? undefined : "1",
      why: next.why,
      capture: next.exchange?.capture.toString(),
      step: next.exchange?.step.toString(),
      ...edit,
    });
  } catch (error) {
    byId("offline", HTMLParagraphElement).hidden = error instanceof Refusal;
    if (error instanceof Refusal) showError(error.message);
    return false;
  }
  state = { ...next, query: view.query + view.past, why: view.why?.square };
  byId("offline", HTMLParagraphElement).hidden = true;
  byId("flip", HTMLButtonElement).ariaPressed = String(state.flip);
  showError("");
  drawBoard(view, state.exchange ? view.captures[state.exchange.capture].to : state.why);
  drawCards(view, state.exchange);
  if (state.query !== wasShown) drawReport(view, openCapture);
  history.replaceState(null, "", `/${state.query}${state.flip ? `${state.query ? "&" : "?"}flip=1` : ""}`);
  return true;
}

/** @param {Record<string, string | undefined>} change */
async function edit(change) {
  const before = state.query;
  const isAccepted = await show({ exchange: undefined }, change);
  if (state.query !== before) {
    earlier.push(before);
    later.length = 0;
  }
  enable("undo", earlier.length > 0);
  return isAccepted;
}

const undo = () => travel(earlier, later);

/**
 * @param {string[]} source
 * @param {string[]} sink
 */
async function travel(source, sink) {
  const [left, query] = [state.query, source.at(-1)];
  if (query !== undefined && (await show({ query, exchange: undefined }))) {
    source.pop();
    sink.push(left);
  }
  enable("undo", earlier.length > 0);
  return true;
}

/** @param {number} capture */
function openCapture(capture) {
  const listedFor = state.query;
  inOrder(async () => {
    if (state.query !== listedFor || !(await show({ why: undefined, exchange: { capture, step: 0 } }))) return;
    byId("next", HTMLButtonElement).focus({ preventScroll: true });
    for (const id of ["stepper", "stage"]) byId(id, HTMLDivElement).scrollIntoView({ block: "nearest" });
  });
}

/** @param {number} by */
async function step(by) {
  if (!state.exchange || !view) return;
  const { capture, step } = state.exchange;
  if (step + by >= 0 && step + by <= view.captures[capture].steps) await show({ exchange: { capture, step: step + by } });
}

/** @param {Record<string, string | undefined>} change */
function editBoard(change) {
  // During an exchange the board shows another position, so a touch only returns to the real one.
  inOrder(() => (state.exchange ? show({ exchange: undefined }) : edit(change)));
}

function submit() {
  const text = typed.value;
  if (!text.trim()) return;
  typed.value = "";
  inOrder(async () => {
    const isAccepted = await edit({ typed: text });
    const wishes = isAccepted ? view?.wishes : undefined;
    if (wishes?.flip) await show({ flip: !state.flip });
    if (wishes?.history) await (wishes.history === "undo" ? undo() : travel(later, earlier));
    if (!isAccepted && !typed.value) typed.value = text;
  });
}

async function copyFen() {
  const [fen, button] = [byId("fen", HTMLInputElement), byId("copy", HTMLButtonElement)];
  fen.select();
  // Where the clipboard is refused, the selected text is ready for Ctrl-C.
  button.textContent = await navigator.clipboard.writeText(fen.value).then(() => "Copied", () => "Press Ctrl-C");
  setTimeout(() => (button.textContent = "Copy FEN"), 1500);
}

function download() {
  if (!view) return;
  const href = URL.createObjectURL(new Blob([view.svg], { type: "image/svg+xml" }));
  Object.assign(make("a", ""), { href, download: "position.svg" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function connectControls() {
  /** @type {Record<string, () => Promise<unknown>>} */
  const buttons = {
    undo,
    turn: () => edit({ typed: `turn ${view?.turn === "white" ? "black" : "white"}` }),
    flip: () => show({ flip: !state.flip }),
    start: () => edit({ typed: "start" }),
    clear: () => edit({ typed: "clear" }),
    back: () => step(-1),
    next: () => step(1),
    close: () => show({ exchange: undefined }),
  };
  for (const [id, task] of Object.entries(buttons)) byId(id, HTMLButtonElement).addEventListener("click", () => inOrder(task));
  byId("copy", HTMLButtonElement).addEventListener("click", copyFen);
  byId("download", HTMLButtonElement).addEventListener("click", download);

  const [width, height, marks] = ["width", "height", "marks"].map((id) => byId(id, HTMLInputElement));
  width.addEventListener("change", ({ target }) => resize(target));
  height.addEventListener("change", ({ target }) => resize(target));
  /** @param {EventTarget | null} changed */
  function resize(changed) {
    const [across, down] = [width.value, height.value];
    inOrder(() => edit({ resize: changed === width ? `${across}x${view?.height}` : `${view?.width}x${down}` }));
  }
  marks.addEventListener("change", () => inOrder(() => show({ marks: marks.checked })));

  byId("entry", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  });
  document.addEventListener("paste", (event) => {
    // A paste into the empty field, or outside any field, is taken at once.
    if (event.target instanceof HTMLInputElement || typed.value) return;
    event.preventDefault();
    typed.value = event.clipboardData?.getData("text") ?? "";
    submit();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      resetTool();
      inOrder(() => show({ why: undefined, exchange: undefined }));
    } else if (event.key === "z" && (event.ctrlKey || event.metaKey) && !(event.target === typed && typed.value)) {
      event.preventDefault();
      inOrder(undo);
    }
  });
}

async function load() {
  const address = new URLSearchParams(location.search);
  const flip = address.has("flip");
  address.delete("flip");
  enable("undo", false);
  if (await show({ query: address.toString(), flip })) return;
  // A damaged address still gives a board, with its text ready to be mended.
  const message = byId("error", HTMLParagraphElement).textContent ?? "";
  typed.value = address.get("position") ?? "";
  await show({ flip });
  showError(message);
}

connectBoard({
  put: (piece, square) => editBoard({ put: `${piece} ${square}` }),
  move: (from, to) => editBoard({ lift: from, drop: to }),
  ask: (square) => inOrder(() => show({ why: state.why === square ? undefined : square, exchange: undefined })),
});
connectControls();
inOrder(load);
