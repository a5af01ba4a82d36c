// What can be done in practice: begin a sitting, answer its exercises, and carry the deck in and out.

import { Refusal, Silence, ask } from "./core.js";
import { addToDeck, readDeck } from "./deck.js";
import { save } from "../dom.js";
import { addEntry } from "./history.js";
import { addressOf, inOrder, state, update } from "./state.js";

/** @import { Planned } from "./types.js" */
/** @import { Practice } from "./state.js" */

/** How long a move stands on the board before its defence comes, or before it is taken back. */
const PAUSE_MS = { right: 350, other: 800 };
const LARGEST_IMPORT = 16 << 20;
const HOME = "mode=solve";
const LOOKING = "Looking for exercises…";
/** No further game is begun once a sitting has so many. */
const ENOUGH_EXERCISES = 20;

/** @type {Practice} */
const NEW_SITTING = { address: HOME, items: [], place: 0, chosen: [], answers: 0, right: 0 };

/** With the offset of the learner's own day. */
function now() {
  const offset = -new Date().getTimezoneOffset();
  const [hours, minutes] = [Math.abs(offset) / 60, Math.abs(offset) % 60].map((it) => `${it | 0}`.padStart(2, "0"));
  const local = new Date(Date.now() + offset * 60_000).toISOString();
  return local.replace("Z", `${offset < 0 ? "-" : "+"}${hours}:${minutes}`);
}

/** @param {Partial<Practice>} changes */
function change(changes) {
  if (state.practice) update({ practice: { ...state.practice, ...changes } });
}

/**
 * If the core refuses or is silent, nothing changes but the message.
 * @param {(practice: Practice) => Promise<unknown>} task
 */
function act(task) {
  inOrder(async () => {
    try {
      update({ notice: undefined });
      if (state.practice) await task(state.practice);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Silence)) throw error;
      update({ landing: undefined, notice: error instanceof Refusal ? error.message : undefined });
    }
  });
}

/** @param {string} board */
async function show(board) {
  update({ view: await ask("view", board), line: undefined, chosen: undefined, landing: undefined });
}

/**
 * An attempt that is left, or whose page is closed, is kept if something has gone wrong in it.
 * @param {Practice} practice
 */
async function leave({ drill }) {
  change({ drill: undefined });
  if (drill?.answer_line && !drill.is_over) await addToDeck([drill.answer_line]);
}

/** @param {string} [farewell] */
async function showOverview(farewell) {
  const overview = await ask("overview", "", { deck: await readDeck(), now: now() });
  if (!state.view) await show("position=startpos&mode=solve");
  update({ practice: { ...NEW_SITTING, overview, farewell }, screen: undefined });
}

/**
 * With the exercises of its next game that has any. Those that were answered before come back when they are due.
 * @param {Practice} practice
 */
async function extended(practice) {
  const { items, games = [] } = practice;
  for (const [index, game] of items.length < ENOUGH_EXERCISES ? games.entries() : []) {
    update({ notice: LOOKING });
    const found = await ask("plan", game, { mistakes: "new", deck: await readDeck(), now: now() })
      .catch((error) => (error instanceof Refusal ? null : Promise.reject(error)))
      .finally(() => update({ notice: undefined }));
    if (found) return { ...practice, items: [...items, ...found], games: games.slice(index + 1) };
  }
  return practice;
}

/**
 * @param {Practice} practice
 * @param {number} place
 */
async function goTo(practice, place) {
  await leave(practice);
  if (place === practice.items.length) practice = await extended(practice);
  const item = practice.items.at(place);
  if (!item) return showOverview(await ask("tally", `answers=${practice.answers}&right=${practice.right}`));
  if ("opening" in item) {
    await show(item.opening.board);
    return change({ place });
  }
  change({ place, items: practice.items, games: practice.games, chosen: [] });
  const drill = await ask("drill", "", { exercise: JSON.stringify(item.exercise), now: now() });
  await show(drill.board);
  change({ drill });
  const isKnown = (await readDeck()).includes(`"fen":"${drill.identity} `);
  if (!isKnown && drill.exercise_line) await addToDeck([drill.exercise_line]);
}

/**
 * Shows what an address with `mode=solve` holds. One that gives no exercise gives its reason above the overview.
 * @param {string} address
 */
export async function openPractice(address) {
  if (state.practice) await leave(state.practice);
  try {
    /** @type {Planned[] | null} */
    const items = await ask("plan", address, { deck: await readDeck(), now: now() });
    if (!items) return await showOverview();
    const practice = { ...NEW_SITTING, address, items };
    update({ practice, screen: undefined });
    await goTo(practice, 0);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { view } = state;
    if (view?.mode === "play" && gameBehind(address)) await show(`${addressOf(view)}&go=${Math.max(0, view.ply - 1)}`);
    else if (!view || state.practice?.address !== address) await showOverview();
    update({ notice: error.message });
  }
}

/**
 * The game that a second try is from.
 * @param {string} address
 */
export const gameBehind = (address) => address.match(/^mode=solve&again=1&(.*)/)?.[1];

/**
 * The browser's Back returns to what was there before.
 * @param {() => Promise<unknown>} begin
 */
function enter(begin) {
  inOrder(async () => {
    addEntry();
    update({ notice: LOOKING });
    await begin().catch((error) => error instanceof Silence || Promise.reject(error));
    if (state.notice === LOOKING) update({ notice: undefined });
  });
}

export const beginPractice = (address = HOME) => enter(() => openPractice(address));

/** @param {string[]} games Their addresses. */
export function practiseGames(games) {
  enter(async () => {
    const practice = await extended({ ...NEW_SITTING, games });
    if (practice.items.length === 0) return showOverview("These games have no exercise that is new to your deck.");
    update({ practice, screen: undefined });
    return goTo(practice, 0);
  });
}

export async function endPractice() {
  if (state.practice) await leave(state.practice);
  update({ practice: undefined });
}

export const nextItem = () => act((practice) => goTo(practice, practice.place + 1));

/** @param {string} text A move, squares, or a word such as `hint`. */
export function respond(text) {
  act(async (practice) => {
    if (!practice.drill || practice.drill.is_over) return update({ landing: undefined });
    const [exercise, standing] = [practice.drill.exercise, practice.drill.standing].map((it) => JSON.stringify(it));
    const drill = await ask("drill", "", { exercise, standing, answer: text, now: now() });
    if (drill.wish) return goTo(practice, drill.wish === "skip" ? practice.place + 1 : Infinity);
    // The answer is in the deck before the solver hears of it.
    if (drill.is_over && drill.answer_line) await addToDeck([drill.answer_line]);
    const [answers, right] = [practice.answers + Number(drill.is_over), practice.right + Number(drill.is_clean)];
    change({ drill, answers, right });
    if (drill.passing) {
      await show(drill.passing);
      await new Promise((resolve) => setTimeout(resolve, drill.grade === "right" ? PAUSE_MS.right : PAUSE_MS.other));
    }
    await show(drill.board);
  });
}

/** @param {string} square */
export function toggleSquare(square) {
  const { chosen = [], drill } = state.practice ?? {};
  if (drill?.is_over) return;
  change({ chosen: chosen.includes(square) ? chosen.filter((other) => other !== square) : [...chosen, square] });
}

export function exportDeck() {
  act(async ({ overview }) => save("deck.jsonl", "application/jsonl", `${overview?.header}\n${await readDeck()}`));
}

/** @param {File} file */
export function importDeck(file) {
  act(async () => {
    if (file.size > LARGEST_IMPORT) throw new Refusal({ error: "The page takes a deck of up to 16 MiB." });
    const overview = await ask("overview", "", { deck: await readDeck(), other: await file.text(), now: now() });
    await addToDeck(overview.imported);
    change({ overview });
    update({ notice: `Imported ${overview.imported.length} new exercises and answers. ${overview.damage ?? ""}` });
  });
}

addEventListener("pagehide", () => state.practice && leave(state.practice));
