// Draws practice: the overview of the deck and the course, a lesson's opening, and an exercise.

import { byId, fill, label, make, makeButton, makeTable, onClicks, onFile, say } from "../dom.js";
import { visit } from "../model/places.js";
import { beginPractice, exportDeck, gameBehind, importDeck, nextItem, respond } from "../model/sitting.js";
import { state } from "../model/state.js";

/** @import { Overview } from "../model/types.js" */
/** @import { Practice } from "../model/state.js" */

const KEPT = "The deck is kept in this browser. Clearing the browser's data clears it, so export it now and then.";
const NOT_KEPT = "This browser stores nothing, so the deck is gone when the page closes. Export it to keep it.";

const file = byId("deck-file", HTMLInputElement);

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
  fill(byId("tables"), overview, () => overview.tables.map(makeTable));
  say("keeping", state.keepsNothing ? NOT_KEPT : KEPT);
}

/** @param {Practice["items"]} items */
const exercisesIn = (items) => items.filter((item) => "exercise" in item).length;

/** @param {Practice} practice */
function drawItem({ address, items, games, place, drill, chosen }) {
  const item = items.at(place);
  byId("item").hidden = !item;
  if (!item) return;
  const opening = "opening" in item ? item.opening : undefined;
  const [number, count] = [exercisesIn(items.slice(0, place + 1)), exercisesIn(items)];
  const isSecondTry = gameBehind(address) !== undefined;
  const heading = isSecondTry ? "Try again." : `Exercise ${number}${games ? "" : ` of ${count}`}.`;
  say("origin-line", opening ? "" : `${heading} ${drill?.origin ?? ""}`);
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
  const onwards = place + 1 < items.length || games?.length ? "Next exercise" : "Finish";
  say("onwards", opening ? "Begin" : isSecondTry ? "Back to the game" : onwards);
  if (hadFocus && !isOpen) byId("onwards").focus({ preventScroll: true });
  say("unkept", state.keepsNothing ? "This browser stores nothing, so your answers are not kept." : "");
}

export function drawPractice() {
  const { practice } = state;
  byId("practice").hidden = !practice;
  if (!practice) return;
  drawOverview(practice);
  drawItem(practice);
}

function goOn() {
  const game = gameBehind(state.practice?.address ?? "");
  if (game) visit(game);
  else nextItem();
}

export function connectPractice() {
  onClicks({
    begin: () => beginPractice("mode=solve&due=1"),
    check: () => respond(state.practice?.chosen.join(" ") || "none"),
    clue: () => respond("hint"),
    "give-up": () => respond("answer"),
    skip: goOn,
    onwards: goOn,
    export: exportDeck,
    import: () => file.click(),
  });
  onFile(file, importDeck);
}
