// Asks the core, which has all the rules and all the sentences.

import { state, update } from "./state.js";
import { send } from "./transport.js";

/** @import { Answers, Lane } from "./types.js" */

export const LONGEST_TEXT = 64 * 1024;

/** @type {Partial<Record<keyof Answers, Lane>>} */
const LANES = { view: "board", games: "board", review: "review", summary: "review" };

/** The core understood the request and said no. */
export class Refusal extends Error {
  /** @param {{error: string, hint?: string | null, size?: string | null}} answer */
  constructor({ error, hint, size }) {
    super([error, hint].filter(Boolean).join("\n"));
    /** The size at which the text could be read. */
    this.size = size ?? undefined;
  }
}

/** The core could not be reached, which the page's banner tells. */
export class Silence extends Error {}

/**
 * @template {keyof Answers} K
 * @param {K} kind
 * @param {string} query
 * @param {Record<string, string | undefined>} extra These overrule the query's own parameters.
 * @returns {Promise<Answers[K]>}
 */
export async function ask(kind, query, extra = {}) {
  const parameters = new URLSearchParams(query);
  for (const [name, value] of Object.entries(extra)) {
    if (value !== undefined) parameters.set(name, value);
  }
  if (kind === "view" && `${parameters}`.length > LONGEST_TEXT) {
    throw new Refusal({ error: "The text is over the limit of 64 KiB." });
  }

  const answer = await send(`page/${kind}`, `${parameters}`, LANES[kind] ?? "search")
    .then(({ status, body }) => ({ status, value: JSON.parse(body) }))
    .catch(() => undefined);
  if (state.isOffline !== !answer) update({ isOffline: !answer });
  if (!answer) throw new Silence();
  if (answer.status !== 200) throw new Refusal(answer.value);
  return answer.value;
}
