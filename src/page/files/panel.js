// The sentences beside the board.

import { byId, enable, make } from "./dom.js";

/** @import { Capture, View } from "./server.js" */

/** @param {string} line */
const paragraph = (line) => make("p", line.startsWith(" ") ? "indented" : "", line.trim());

/**
 * @param {Capture} capture
 * @param {() => void} open
 */
function captureButton(capture, open) {
  const button = make(
    "button",
    "capture",
    make("span", `disc ${capture.side}`),
    make("span", "san", capture.san),
    make("span", capture.gain > 0 ? "wins" : "", capture.result),
    make("span", "line", capture.steps > 1 ? capture.line : ""),
  );
  button.ariaLabel = `${capture.side} ${capture.san} ${capture.result}. Step through it.`;
  button.addEventListener("click", open);
  return button;
}

/**
 * @param {View} view
 * @param {(index: number) => void} openCapture
 */
export function drawReport(view, openCapture) {
  const [headline, ...escapes] = view.sections[0].lines;
  const heading = byId("headline", HTMLParagraphElement);
  heading.textContent = headline;
  heading.dataset.status = view.status;

  const sections = [{ topic: "status", lines: escapes }, ...view.sections.slice(1)].filter(({ lines }) => lines.length);
  byId("report", HTMLDivElement).replaceChildren(...sections.map(({ topic, lines }) => {
    if (topic !== "exchanges") return make("div", topic, ...lines.map(paragraph));
    const rows = view.captures.map((capture, index) => captureButton(capture, () => openCapture(index)));
    return make("div", topic, make("h2", "", "Exchanges: click one to step through it"), ...rows);
  }));

  byId("fen", HTMLInputElement).value = view.fen;
  byId("width", HTMLInputElement).value = String(view.width);
  byId("height", HTMLInputElement).value = String(view.height);
}

/**
 * The answer to `why`, or the exchange that is being stepped through.
 * @param {View} view
 * @param {{capture: number, step: number} | undefined} exchange
 */
export function drawCards(view, exchange) {
  const why = byId("why", HTMLDivElement);
  why.hidden = !view.why && !view.card;
  why.replaceChildren(...((view.card ?? view.why)?.lines ?? []).map(paragraph));

  byId("stepper", HTMLDivElement).hidden = !exchange;
  // The sentences are about the position before the exchange.
  byId("side", HTMLElement).classList.toggle("stepping", Boolean(exchange?.step));
  byId("caption", HTMLParagraphElement).textContent = view.caption;
  if (exchange) {
    enable("back", exchange.step > 0);
    enable("next", exchange.step < view.captures[exchange.capture].steps);
  }
}

/** @param {string} message Empty when all is well. */
export function showError(message) {
  byId("error", HTMLParagraphElement).textContent = message;
  byId("typed", HTMLTextAreaElement).ariaInvalid = String(message !== "");
}
