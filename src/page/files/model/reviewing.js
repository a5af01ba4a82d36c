// The review of a file: takes it apart, and has one game after another judged while the page goes on.

import { save } from "../dom.js";
import { Refusal, Silence, ask } from "./core.js";
import { visit } from "./places.js";
import { remember } from "./search.js";
import { onUpdate, state, update } from "./state.js";

/** @import { Listing } from "./types.js" */
/** @import { Review } from "./state.js" */

const LARGEST_FILE = 8 << 20;
export const EVERYONE = -1;

let isAtWork = false;

/** @param {Partial<Review>} changes */
function change(changes) {
  if (state.review) update({ review: { ...state.review, ...changes } });
}

/**
 * The core reads the bytes, as the command does.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
const inBase64 = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
  reader.onerror = () => reject(new Refusal({ error: "It could not be read." }));
  reader.readAsDataURL(new Blob([file]));
});

/**
 * Whoever is in every game of several has downloaded their own.
 * @param {Listing} listing
 */
function evidentPlayer({ games, players }) {
  if (players.length === 0) return EVERYONE;
  const inAll = players.filter((player) => player.games === games.length);
  return games.length > 1 && inAll.length === 1 ? players.indexOf(inAll[0]) : undefined;
}

/**
 * A file that is refused leaves the last review as it is.
 * @param {File} file
 */
export async function openFile(file) {
  if (state.screen !== "review") visit("mode=review");
  const upload = { message: `Reading ${file.name}…`, isFault: false };
  update({ upload });
  try {
    if (file.size > LARGEST_FILE) {
      throw new Refusal({ error: "The page takes up to 8 MiB. Download fewer games, or use 'enprise review'." });
    }
    const listing = await ask("games", "", { name: file.name, base64: await inBase64(file) });
    if (state.upload !== upload) return;
    update({ upload: undefined, review: { name: file.name, listing, games: [], done: [], isStopped: false } });
    choosePlayer(evidentPlayer(listing));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Silence)) throw error;
    const message = `${file.name}: ${error.message || "It could not be read. Try again."}`;
    if (state.upload === upload) update({ upload: { message, isFault: true } });
  }
}

/** @param {string} text */
export const openText = (text) => openFile(new File([text], "Pasted text"));

/** @param {number | undefined} player A place among the file's players. */
export function choosePlayer(player) {
  const isWanted = (/** @type {Listing["games"][number]} */ { players }) =>
    player === EVERYONE || (player !== undefined && players.includes(player));
  const games = state.review?.listing.games.filter(isWanted) ?? [];
  change({ player, games, done: [], summary: undefined, sheet: undefined, isStopped: false });
}

/** @param {Review} review */
export const isFinished = ({ games, done }) => done.length === games.length;

export const toggleStop = () => change({ isStopped: !state.review?.isStopped });

/** @param {Review} review */
async function reviewNext({ name, player, games, done }) {
  const { pgn, line, is_partial, players } = games[done.length];
  const sides = ["white", "black"].filter((_, index) => players[index] === player);
  const side = sides.length === 1 ? sides[0] : undefined;
  const game = await ask("review", "", { pgn, name, side, line: `${line}`, is_partial: `${is_partial}` });
  const counted = [...done, game].map(({ digest }) => ({ ...digest, exercises: [] }));
  const summary = await ask("summary", "", { digests: JSON.stringify(counted) });
  if (state.review?.done === done) change({ done: [...done, game], summary });
}

async function work() {
  const { review } = state;
  if (isAtWork || state.isOffline || !review || review.isStopped || isFinished(review)) return;
  isAtWork = true;
  try {
    await reviewNext(review);
  } catch (error) {
    // Silence may pass, and the review then goes on.
    if (!(error instanceof Silence)) {
      change({ isStopped: true });
      update({ upload: { message: `The review has stopped. ${error}`, isFault: true } });
    }
  }
  isAtWork = false;
  update();
}

/**
 * @param {Review["done"][number]} game
 * @param {number} ply
 */
export function openGame({ address, judged }, ply) {
  remember(judged);
  visit(`${address}&go=${ply}`);
}

/** Their addresses. */
export const gamesWithMistakes = () =>
  state.review?.done.filter((game) => game.mistakes.length > 0).map((game) => game.address) ?? [];

/** Of the games so far. */
export async function saveWorksheet() {
  const { review } = state;
  if (!review) return;
  const digests = JSON.stringify(review.done.map(({ digest }) => digest));
  const player = review.listing.players[review.player ?? EVERYONE]?.name;
  change({ sheet: "making" });
  try {
    const page = await ask("worksheet", "", { digests, player, stopped: isFinished(review) ? undefined : "1" });
    save("worksheet.html", "text/html", page);
    change({ sheet: "saved" });
  } catch (error) {
    change({ sheet: undefined });
    if (!(error instanceof Silence)) throw error;
  }
}

export function startReviewing() {
  onUpdate(work);
}
