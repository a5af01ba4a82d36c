// Draws practice: the overview of the deck and the course, a lesson's opening, and an exercise.

import { byId, fill, label, make, makeButton, say } from "./dom.js";
import { beginPractice, exportDeck, importDeck, nextItem, respond } from "./sitting.js";
import { state } from "./state.js";

/** @import { Overview } from "./types.js" */
/** @import { Practice } from "./state.js" */

const KEPT = "The deck is kept in this browser. Clearing the browser's data clears it, so export it now and then.";
const NOT_KEPT = "This browser stores nothing, so the deck is gone when the page closes. Export it to keep it.";

const file = byId("deck-file", HTMLInputElement);

/** @param {string[][]} rows */
function table([heading, ...rows]) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  return make("table", "", row("th", heading), ...rows.map((cells) => row("td", cells)));
}

/** @param {Overview["lessons"][number]} lesson */
function lessonButton({ name, title, solved, exercises }) {
  const progress = make("small", "", `${solved} of ${exercises}`);
  const button = makeButton("lesson", () => beginPractice(`mode=solve&lesson=${name}`), title, " ", progress);
  button.dataset.lesson = name;
  return button;
}

/** @param {Practice} practice */
function drawOverview({ overview, farewell }) {
  byId("overview").hidden = !overview;
  if (!overview) return;
  say("farewell", farewell);
  say("deck-headline", overview.headline);
  say("begin", overview.due ? `Practise the ${overview.due} due today` : "Take the next lesson");
  fill(byId("lessons"), overview, () => overview.lessons.map(lessonButton));
  fill(byId("tables"), overview, () => overview.tables.map(table));
  say("keeping", state.keepsNothing ? NOT_KEPT : KEPT);
}

/** @param {Practice["items"]} items */
const exercisesIn = (items) => items.filter((item) => "exercise" in item).length;

/** @param {Practice} practice */
function drawItem({ items, place, drill, chosen }) {
  const item = items.at(place);
  byId("item").hidden = !item;
  if (!item) return;
  const opening = "opening" in item ? item.opening : undefined;
  const [number, count] = [exercisesIn(items.slice(0, place + 1)), exercisesIn(items)];
  say("origin-line", opening ? "" : `Exercise ${number} of ${count}. ${drill?.origin ?? ""}`);
  say("task", opening?.title ?? drill?.task);
  const sentences = opening ? [opening.text, opening.sentence] : (drill?.sentences ?? []);
  fill(byId("response"), sentences.join(), () => sentences.map((sentence) => make("p", "", sentence)));
  label(byId("response"), "data-grade", drill?.grade);
  const isOpen = drill !== undefined && !drill.is_over;
  const hadFocus = byId("solving-row").contains(document.activeElement);
  byId("solving-row").hidden = !isOpen;
  byId("check").hidden = !drill?.asks_for_squares;
  say("check", chosen.length ? `Confirm ${chosen.join(" ")}` : "There are none");
  byId("onwards").hidden = isOpen;
  say("onwards", opening ? "Begin" : place + 1 < items.length ? "Next exercise" : "Finish");
  if (hadFocus && !isOpen) byId("onwards").focus({ preventScroll: true });
  say("unkept", state.keepsNothing ? "This browser stores nothing, so your answers are not kept." : "");
}

export function drawPractice() {
  const { practice } = state;
  document.body.classList.toggle("practising", practice !== undefined);
  document.body.classList.toggle("overview", practice?.overview !== undefined);
  byId("practice").hidden = !practice;
  if (!practice) return;
  drawOverview(practice);
  drawItem(practice);
}

export function connectPractice() {
  const presses = {
    practise: () => beginPractice(),
    begin: () => beginPractice("mode=solve&due=1"),
    check: () => respond(state.practice?.chosen.join(" ") || "none"),
    clue: () => respond("hint"),
    "give-up": () => respond("answer"),
    skip: nextItem,
    onwards: nextItem,
    export: exportDeck,
    import: () => file.click(),
  };
  for (const [id, press] of Object.entries(presses)) byId(id).addEventListener("click", press);
  file.addEventListener("change", () => {
    if (file.files?.[0]) importDeck(file.files[0]);
    file.value = "";
  });
}
