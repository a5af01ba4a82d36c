// Talks to the server, which has all the rules and all the sentences.

/**
 * @typedef {object} View
 * @property {string} query The position, as the address holds it.
 * @property {string} past What the address adds for the move that led to it.
 * @property {string} fen
 * @property {string} turn
 * @property {string} status
 * @property {number} width
 * @property {number} height
 * @property {{name: string, piece: string | null}[]} squares
 * @property {string} svg
 * @property {{topic: string, lines: string[]}[]} sections
 * @property {Capture[]} captures
 * @property {{square: string, lines: string[]} | null} why
 * @property {{lines: string[]} | null} card
 * @property {{flip: boolean, history: "undo" | "redo" | null}} wishes
 * @property {string | null} caption
 */

/** @typedef {{side: string, to: string, san: string, gain: number, result: string, line: string, steps: number}} Capture */

const PATIENCE_MS = 10_000;

/** The server understood the request and said no. */
export class Refusal extends Error {}

/**
 * @param {string} query
 * @param {Record<string, string | undefined>} extra
 * @returns {Promise<View>}
 */
export async function fetchView(query, extra) {
  const parameters = new URLSearchParams(query);
  for (const [name, value] of Object.entries(extra)) {
    if (value !== undefined) parameters.set(name, value);
  }
  const response = await fetch(`/page/view?${parameters}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 414) throw new Refusal("The text is over the limit of 64 KiB.");
  const body = await response.json();
  if (!response.ok) throw new Refusal([body.error, body.hint].filter(Boolean).join("\n"));
  return body;
}

let last = Promise.resolve();

/**
 * Runs tasks one at a time. Each edit then starts from the one before it, and a slow answer
 * cannot arrive after a newer one.
 * @param {() => Promise<unknown>} task
 */
export function inOrder(task) {
  last = last.then(task).then(() => {}, reportError);
}
