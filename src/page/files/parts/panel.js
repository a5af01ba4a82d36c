// The sentences beside the board: the report, the line that is being stepped through, and the answer to a question.

import { closeCard, closeLine, edit, go, openLine, solve, step, tryAgain } from "../model/actions.js";
import { drawingOf, focusBoard, targets } from "./board.js";
import { byId, enable, fill, label, make, makeButton, onClicks, picture, say } from "../dom.js";
import { cardOf, findingsOf } from "../model/search.js";
import { isEmpty, isSecret, state, update } from "../model/state.js";

/** @import { Block, Line, View } from "../model/types.js" */

/** How much of a card must be on the screen for it to be noticed. */
const GLIMPSE = 60;
const WELCOME = "Drag pieces onto the board, or paste a position.";

const coarse = matchMedia("(pointer: coarse)");
const [reading, report, card] = ["reading", "report", "card"].map((id) => byId(id));
const more = byId("more", HTMLDetailsElement);

/** @type {{view?: View, line?: string, question?: string, notice?: string}} */
let drawn = {};

/** @param {string} sentence */
const paragraph = (sentence) => make("p", sentence.startsWith(" ") ? "indented" : "", sentence.trim());

/**
 * @param {Line} line
 * @param {string} subject
 */
function lineButton({ name, side, label: moves, result, is_winning, sequence }, subject) {
  const outcome = make("span", is_winning ? "wins" : "", result);
  const text = make("span", "", make("b", "", moves), " ", outcome, " ", make("small", "", sequence));
  const button = makeButton("line", () => openLine(subject, name), make("span", `disc ${side}`), text);
  button.dataset.line = name;
  button.ariaLabel = `${side} ${moves} ${result} ${sequence}`.trim() + ". Step through it.";
  return button;
}

/**
 * @param {Block} block
 * @param {string} subject
 */
function blockElement({ topic, is_folded, sentences, lines }, subject) {
  const heading = topic === "exchanges" ? [make("h2", "", is_folded ? "Losing captures" : "Exchanges")] : [];
  return make("div", topic, ...heading, ...sentences.map(paragraph), ...lines.map((line) => lineButton(line, subject)));
}

/**
 * Until the search has answered, the last report stays, faded, so that the panel does not flicker.
 * @param {View} view
 */
function drawReport(view) {
  const findings = findingsOf(view);
  report.hidden = state.line !== undefined || isSecret(view) || view.contest?.phase === "over";
  byId("judgement").hidden = report.hidden;
  for (const part of [report, byId("judgement")]) label(part, "aria-busy", String(!findings));
  more.open = state.isUnfolded;
  byId("solve").hidden = !findings?.can_solve || state.solving !== undefined;
  byId("solving").hidden = !state.solving;
  byId("progress", HTMLProgressElement).value = 1 - (state.solving?.left ?? 1);
  if (!findings) return;

  say("verdict", findings.verdict?.text);
  label(byId("verdict"), "data-sign", findings.verdict?.sign);
  const better = view.mode === "play" ? findings.verdict?.better : undefined;
  const instead = (/** @type {{uci: string, san: string}} */ { uci, san }) =>
    Object.assign(makeButton("", () => edit({ play: uci }), `Play ${san} instead`), { id: "instead" });
  const retry = () => Object.assign(makeButton("primary", tryAgain, "Try again"), { id: "try-again" });
  fill(byId("better"), better, () => (better ? [retry(), instead(better)] : []));
  const folded = findings.blocks.filter((block) => block.is_folded);
  const elements = (/** @type {Block[]} */ blocks) => blocks.map((block) => blockElement(block, view.subject));
  fill(byId("leading"), findings, () => elements(findings.blocks.filter((block) => !block.is_folded)));
  fill(byId("folded"), findings, () => elements(folded));
  more.hidden = folded.length === 0;
  /** @type {Record<string, string>} */
  const names = { exchanges: "losing captures", forbidden: "captures that are not allowed", checks: "checks" };
  say("summary", `More: ${folded.map((block) => names[block.topic] ?? block.topic).join(", ")}`);
}

/** @param {View} view */
function drawStepper(view) {
  const { stepper } = view;
  byId("stepper").hidden = !stepper;
  if (!stepper) return;
  const steps = byId("steps");
  const buttons = () => stepper.moves.map((san, index) => makeButton("move", () => go(index + 1), san));
  fill(steps, stepper.moves.join(), buttons);
  for (const [index, button] of [...steps.children].entries()) {
    label(button, "aria-current", index + 1 === stepper.step ? "step" : undefined);
  }
  const sequel = stepper.is_cut_short ? (findingsOf(view)?.blocks ?? []) : [];
  const threats = sequel.filter(({ topic }) => topic === "best" || topic === "danger");
  const caption = [...stepper.caption, ...threats.flatMap((block) => block.sentences)];
  fill(byId("caption"), caption.join(), () => caption.map(paragraph));
  enable("back", stepper.step > 0);
  enable("next", stepper.step < stepper.moves.length);
}

/** @param {View} view */
function drawCard(view) {
  if (!state.question && card.contains(document.activeElement)) focusBoard();
  card.hidden = !state.question;
  const answer = state.question ? cardOf(view) : undefined;
  label(card, "aria-busy", String(!answer));
  const groups = new Set(targets(view).values());
  for (const sign of byId("dots").querySelectorAll("span")) sign.hidden = !groups.has(sign.dataset.target ?? "");
  const content = () => [
    ...(answer?.lines ?? ["…"]).map(paragraph),
    ...(answer?.exchanges ?? []).map((line) => lineButton(line, view.subject)),
    ...(answer?.details ?? []).map(paragraph),
    ...(answer?.notation ? [make("pre", "", answer.notation.trimEnd())] : []),
    ...(answer?.diagram ? [picture(answer.diagram)] : []),
  ];
  if (fill(byId("answer"), answer, content)) card.scrollTop = 0;
}

/** @param {View} view */
function hint(view) {
  const [verb, stop] = coarse.matches ? ["Tap", "Tap its button again"] : ["Click", "Press Escape"];
  if (state.tool === "erase") return `${verb} pieces to take them off. ${stop} to stop.`;
  if (state.tool) return `${verb} empty squares to place a ${state.tool}. ${stop} to stop.`;
  if (view.mode !== "setup" || state.practice) return "";
  if (isSecret(view)) return "An edit ends your game against the program. Play goes on with it.";
  if (view.status === "illegal") return "In Set up the turn does not pass. Switch turn gives it to the other side.";
  return isEmpty(view) ? WELCOME : "";
}

/**
 * Brings what has just opened into view, and gives the focus back when a line closes.
 * @param {View} view
 */
function followChanges(view) {
  const before = drawn;
  drawn = { view, line: state.line?.name, question: state.question, notice: state.notice };
  if (view.subject !== before.view?.subject || drawn.notice !== before.notice) byId("sentences").scrollTop = 0;
  const isBoardCut = () => byId("stage").getBoundingClientRect().top < 0;
  if (view.effect !== before.view?.effect && view.effect.is_new_board && isBoardCut()) scrollTo(0, 0);
  placeNotice();
  if (drawn.line && !before.line) {
    byId("next").focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (before.line && !drawn.line && [document.body, byId("stepper")].includes(focusedPart())) {
    const opener = [...report.querySelectorAll("button")].find((button) => button.dataset.line === before.line);
    if (opener && findingsOf(view)) opener.focus();
    else focusBoard();
  }
  if (drawn.question && drawn.question !== before.question) {
    const { top } = card.getBoundingClientRect();
    if (top < 0 || top > innerHeight - GLIMPSE) reading.scrollIntoView({ block: "nearest" });
  }
}

/** Scrolling to a notice would take the control that caused it from under the pointer, so the notice comes instead. */
function placeNotice() {
  byId("notice").classList.toggle("floating", state.notice !== undefined && reading.getBoundingClientRect().top < 0);
}

/** @returns {HTMLElement} */
const focusedPart = () => document.activeElement?.closest("#stepper, form, #squares, header") ?? document.body;

/**
 * @param {View} view
 * @param {View} real The same, unless a line is open.
 */
export function drawPanel(view, real) {
  say("notice", state.notice ?? hint(view));
  say("players", view.players);
  say("outcome", view.outcome);
  say("headline", (view.contest || isEmpty(view)) && view.status === "safe" ? "" : view.headline);
  say("last-move", view.contest?.news && view.ply > 0 ? "" : view.spoken);
  label(byId("headline"), "data-status", view.status);
  drawReport(real);
  drawStepper(view);
  drawCard(view);
  const key = view.has_marks ? drawingOf(view).key : [];
  fill(byId("key"), key.join(), () => key.map(([svg, meaning]) => make("span", "", picture(svg), meaning)));
  followChanges(view);
}

export function connectPanel() {
  onClicks({ back: () => step(-1), next: () => step(1), close: closeLine, "close-card": closeCard, solve });
  addEventListener("scroll", placeNotice);
  byId("summary").addEventListener("click", (event) => {
    event.preventDefault();
    update({ isUnfolded: !state.isUnfolded });
  });
}
