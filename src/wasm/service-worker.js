// Keeps one whole build of the page, so that it opens without a network.

/** On a line that neither answers nor fails, the page that is kept opens after so long. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A site may have the page in several folders, which share their caches. */
const family = `enprise ${scope} `;

/** If one file is missing, none is kept, and the last build stays in charge. */
async function install() {
  await (await caches.open(family + BUILD.folder)).addAll(BUILD.files);
  await worker.skipWaiting();
}

/** The build before this one stays, since a tab may still be running it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + BUILD.folder);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The server's page if it answers, which may be a later build's. It is not told of the position in the address. */
async function page() {
  const options = /** @type {const} */ ({ cache: "no-cache", redirect: "error" });
  const response = await fetch(scope, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (answer) => (answer.ok ? new Response(await answer.blob(), answer) : undefined))
    .catch(() => undefined);
  return response ?? new Response(BUILD.index, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {Request} request */
const file = async (request) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === scope || address === `${scope}index.html`) event.respondWith(page());
  else if (address.startsWith(`${scope}page/`)) event.respondWith(file(event.request));
});
