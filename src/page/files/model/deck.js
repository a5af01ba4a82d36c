// The deck's lines in the browser's storage. Each is added on its own, so that two tabs never overwrite each other.

import { update } from "./state.js";

const STORE = "lines";

/**
 * The lines that could not be stored. They last as long as the page does.
 * @type {string[]}
 */
const unkept = [];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  if (!database) {
    const request = indexedDB.open("enprise-deck");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { autoIncrement: true });
    database = outcome(request);
  }
  return (await database).transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
}

/** All the lines, without a header. */
export async function readDeck() {
  /** @type {string[]} */
  const kept = await openStore("readonly").then((store) => outcome(store.getAll())).catch(() => {
    update({ keepsNothing: true });
    return [];
  });
  return [...kept, ...unkept].map((line) => `${line}\n`).join("");
}

/**
 * What has failed before is tried again.
 * @param {string[]} lines
 */
export async function addToDeck(lines) {
  const waiting = [...unkept.splice(0), ...lines];
  try {
    const store = await openStore("readwrite");
    for (const line of waiting) store.add(line);
    await new Promise((resolve, reject) => Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }));
    update({ keepsNothing: false });
  } catch {
    unkept.push(...waiting);
    update({ keepsNothing: true });
  }
}
