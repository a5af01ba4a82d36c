// Takes the page's requests to the server of `enprise gui`. The static build has its own file in place of this one.

const PATIENCE_MS = 60_000;

/** The server takes a body only from its own page, and so must be told the origin. */
const OWN = /** @type {const} */ ({ method: "POST", referrerPolicy: "origin" });

export const trouble = {
  message: "The server does not answer. Your position is safe, and the page goes on once you run",
  command: `enprise gui --no-open --port ${location.port || 80}`,
  retryMs: 1000,
};

/**
 * The server has a thread for each request, so it needs no lanes.
 * @type {(path: string, query: string, lane: string) => Promise<{status: number, body: string}>}
 */
export const send = async (path, query) => {
  const response = await fetch(path, { ...OWN, body: query, signal: AbortSignal.timeout(PATIENCE_MS) });
  return { status: response.status, body: await response.text() };
};
