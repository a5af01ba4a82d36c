// Draws the review of a file: the choice of a player, the progress, the summary, and each game's mistakes.

import { byId, enable, fill, label, make, makeButton, makeTable, onClicks, onFile, say } from "../dom.js";
import {
  EVERYONE, choosePlayer, gamesWithMistakes, isFinished, openFile, openGame, openText, saveWorksheet, toggleStop,
} from "../model/reviewing.js";
import { practiseGames } from "../model/sitting.js";
import { state } from "../model/state.js";

/** @import { Listing, Reviewed } from "../model/types.js" */
/** @import { Review } from "../model/state.js" */

const MOST_FAULTS = 20;

const chooser = byId("games-file", HTMLInputElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const players = byId("player", HTMLSelectElement);
const list = byId("games");

/**
 * The button that has opened a game, to which the focus comes back.
 * @type {HTMLElement | undefined}
 */
let opener;

/** @param {number} count */
const inGames = (count) => `${count} ${count === 1 ? "game" : "games"}`;

/** @param {Listing} listing */
function options(listing) {
  const commonest = [...listing.players.entries()].sort(([, one], [, other]) => other.games - one.games);
  return [
    Object.assign(new Option("Choose a player…", ""), { disabled: true }),
    ...commonest.map(([place, { name, games }]) => new Option(`${name} (${inGames(games)})`, `${place}`)),
    new Option(`Everyone (${inGames(listing.games.length)})`, `${EVERYONE}`),
  ];
}

/** @param {string[]} faults */
function faultElements(faults) {
  const heading = `${inGames(faults.length)} could not be read to the end. This costs no other game.`;
  const more = faults.length > MOST_FAULTS ? [`And ${faults.length - MOST_FAULTS} more.`] : [];
  return [make("summary", "", heading), ...[...faults.slice(0, MOST_FAULTS), ...more].map((it) => make("p", "", it))];
}

/**
 * Its last column names a line of the file, and the list below has the examples themselves.
 * @param {string[][]} rows
 */
const tableOfCounts = (rows) => makeTable(rows.map((cells) => cells.slice(0, -1)));

/** @param {Reviewed} game */
function gameElement(game) {
  /** @type {(className: string, ply: number, text: string) => HTMLElement} */
  const link = (className, ply, text) => {
    const button = makeButton(className, () => {
      opener = button;
      openGame(game, ply);
    }, text);
    return button;
  };
  const heading = make("h3", "", link("title", 0, game.title || "A game"));
  const mistakes = game.mistakes.map(({ ply, text }) => link("mistake", ply, text));
  return make("li", "", heading, ...mistakes, ...(game.remark ? [make("p", "", game.remark)] : []));
}

/** @param {Review} review */
function drawProgress(review) {
  const { games, done, isStopped } = review;
  const count = `${done.length} of ${inGames(games.length)}`;
  const hadFocus = byId("stop") === document.activeElement;
  byId("working").hidden = isFinished(review);
  label(byId("reviewed"), "aria-busy", String(!isFinished(review) && !isStopped));
  Object.assign(byId("review-progress", HTMLProgressElement), { max: games.length || 1, value: done.length });
  say("review-count", isStopped ? `Stopped after ${count}` : `Reviewed ${count}…`);
  say("stop", isStopped ? "Go on" : "Stop");
  if (hadFocus && isFinished(review)) byId("practise-games").focus({ preventScroll: true });
}

/** @param {Review} review */
function drawResults({ games, done, summary, sheet }) {
  say("review-headline", summary?.headline);
  say("review-advice", summary?.advice);
  fill(byId("review-tables"), summary, () => summary?.tables.map(tableOfCounts) ?? []);
  byId("recurring").hidden = !summary?.tables.length;
  enable("practise-games", gamesWithMistakes().length > 0);
  enable("worksheet", sheet !== "making" && done.some((game) => game.digest.exercises.length > 0));
  say("worksheet", sheet === "making" ? "Making it…" : "Worksheet to print");
  say("saved", sheet === "saved" ? "worksheet.html is among your downloads. Open it, and print it." : "");
  fill(list, games, () => []);
  list.append(...done.slice(list.childElementCount).map(gameElement));
}

export function drawReview() {
  const { review, upload } = state;
  byId("resume").hidden = !state.practice?.overview || gamesWithMistakes().length === 0;
  say("resume", `Go on with the mistakes of ${review?.name}`);
  if (state.screen !== "review") return;
  say("upload", upload?.message);
  byId("upload").classList.toggle("fault", upload?.isFault === true);
  byId("review").classList.toggle("has-file", review !== undefined);
  say("choose", review ? "Another file" : "Choose a PGN file");
  byId("whose").hidden = !review;
  byId("faults").hidden = !review?.listing.faults.length;
  byId("reviewed").hidden = review?.player === undefined;
  if (!review) return;
  say("file-name", review.name);
  fill(byId("faults"), review.listing, () => faultElements(review.listing.faults));
  const isNew = fill(players, review.listing, () => options(review.listing));
  if (players.value !== `${review.player ?? ""}`) players.value = `${review.player ?? ""}`;
  if (isNew) players.focus();
  drawProgress(review);
  drawResults(review);
}

/** Whether the list has been come back to, and has taken the focus to where it was left. */
export function returnToList() {
  opener?.scrollIntoView({ block: "center" });
  opener?.focus({ preventScroll: true });
  return opener?.isConnected ?? false;
}

function practise() {
  const games = gamesWithMistakes();
  if (games.length > 0) practiseGames(games);
}

/** A file that is dropped anywhere is reviewed, and does not take the page's place. */
function takeDrops() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
}

export function connectReview() {
  onClicks({
    choose: () => chooser.click(),
    stop: toggleStop,
    worksheet: () => byId("worksheet").ariaDisabled !== "true" && saveWorksheet(),
    "practise-games": practise,
    resume: practise,
  });
  onFile(chooser, openFile);
  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    openText(pasted.value);
  });
  players.addEventListener("change", () => choosePlayer(Number(players.value)));
  takeDrops();
}
