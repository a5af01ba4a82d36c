// Takes the page's requests to the core as WebAssembly. In the static build, this replaces the way to the server.

const NO_CONNECTION = "The page cannot load its core. Check the connection.";
const FORBIDDEN = "The page may not run its core. Either WebAssembly is off in this browser, or the web server's " +
  "Content-Security-Policy lacks 'wasm-unsafe-eval' in script-src. It also needs data: in img-src.";
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/**
 * One for each lane, so that a move never waits for a search, nor a search for a review.
 * @type {Map<string, Worker>}
 */
const workers = new Map();

export const trouble = { message: NO_CONNECTION, command: "", retryMs: 3000 };

/** Compiling from the stream would need a media type that not every web server knows. */
async function compile() {
  // A core that may not run is not worth its download.
  trouble.message = FORBIDDEN;
  await WebAssembly.compile(EMPTY_MODULE);
  trouble.message = NO_CONNECTION;
  const response = await fetch(new URL("../enprise_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  // Only a page that works is kept for use offline. Over plain HTTP, and in some private windows, none can be.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  return module;
}

/**
 * @param {string} path
 * @param {string} query
 * @param {string} lane
 * @returns {Promise<{status: number, body: string}>}
 */
export async function send(path, query, lane) {
  const module = await (compiled ??= compile()).catch((error) => {
    compiled = undefined;
    throw error;
  });
  const worker = workers.get(lane) ?? new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
  workers.set(lane, worker);
  const { port1, port2 } = new MessageChannel();
  const listening = new AbortController();
  const failure = new Promise((_, reject) => worker.addEventListener("error", reject, { signal: listening.signal }));
  const answer = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  try {
    worker.postMessage({ module, path: `/${path}`, query }, [port2]);
    return await Promise.race([failure, answer]);
  } catch (error) {
    // The next request starts afresh.
    worker.terminate();
    workers.delete(lane);
    throw error;
  } finally {
    listening.abort();
    port1.close();
  }
}
