// The service worker of a site. The page fills the cache; this answers from it when the host does not.
const worker = /** @type {any} */ (self);
const pageAddresses = ["", "index", "index.html"].map((name) => worker.registration.scope + name);
/** In milliseconds: before the copy of the page is shown, and before a file that has no copy is given up. */
const [pagePatience, filePatience] = [3000, 20_000];

/** @param {number} milliseconds @returns {Promise<null>} */
const nothingAfter = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds, null));

/** The host's page if all of it comes in time, since it may be newer. @param {Request} request */
async function page(request) {
  const fetched = fetch(request);
  const sound = fetched.then(async (response) => {
    await response.clone().blob();
    return response.status >= 500 || [408, 429].includes(response.status) ? null : response;
  }).catch(() => null);
  const copy = await caches.match(pageAddresses[2]);
  // A browser opens no page from a response that was redirected, as that to index.html may have been.
  return copy ? await Promise.race([sound, nothingAfter(pagePatience)]) ?? new Response(copy.body, copy) : fetched;
}

/** Files are named by their content, so a copy is never stale. @param {Request} request */
const file = async (request) => await caches.match(request.url)
  ?? await Promise.race([fetch(request), nothingAfter(filePatience)]) ?? Response.error();

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.mode === "navigate" && pageAddresses.includes(origin + pathname)) {
    event.respondWith(page(request));
  } else if (request.url.startsWith(`${worker.registration.scope}files/`)) {
    event.respondWith(file(request));
  }
});
