// Takes the page's requests to the core as WebAssembly. In the static build, this replaces the way to the server.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/**
 * One for the board and one for the search, so that a move never waits for a search.
 * @type {Map<boolean, Worker>}
 */
const workers = new Map();

export const trouble = { message: "The page cannot load its core. Check the connection.", command: "" };

/** Compiling from the stream would need a media type that not every web server knows. */
async function compile() {
  const response = await fetch(new URL("enprise_bg.wasm", import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {string} path
 * @param {string} query
 * @param {boolean} isSearch
 * @returns {Promise<{status: number, body: string}>}
 */
export async function send(path, query, isSearch) {
  const worker = workers.get(isSearch) ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  workers.set(isSearch, worker);
  const { port1, port2 } = new MessageChannel();
  const listening = new AbortController();
  const failure = new Promise((_, reject) => worker.addEventListener("error", reject, { signal: listening.signal }));
  const exchange = async () => {
    worker.postMessage({ module: await (compiled ??= compile()), path: `/${path}`, query }, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  };
  try {
    return await Promise.race([failure, exchange()]);
  } catch (error) {
    // The next request starts afresh.
    worker.terminate();
    workers.delete(isSearch);
    compiled = undefined;
    throw error;
  } finally {
    listening.abort();
    port1.close();
  }
}
