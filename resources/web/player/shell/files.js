// A page holds its pictures and cuts. A site has them in files, which are fetched when needed and then kept.
/** @import { Level } from "../types.js" */
import { make, pack } from "./page.js";

/** The cache that the service worker uses when there is no network. It needs HTTPS. */
const offlineStore = pack.isSite && location.protocol !== "file:" && "serviceWorker" in navigator
  ? navigator.serviceWorker.register("worker.js").then(({ scope }) => caches.open(scope)).catch(() => null) : null;

/** Files are named by their content, so a cached one is never stale. @param {string} address */
async function keepOffline(address) {
  const store = await offlineStore;
  await (store && !(await store.match(address)) && store.add(address).catch(() => null));
}

/** Caches the page itself, and deletes the cached files of earlier exports. */
export async function prepareOffline() {
  const store = await offlineStore;
  const levels = pack.levels.flatMap((level) => [level, ...(level.choices ?? [])]);
  const names = [...pack.pictures, ...levels.flatMap((level) => level.file ?? [])];
  const current = new Set(["index.html", ...names].map((name) => store && new URL(name, location.href).href));
  await store?.add("index.html").catch(() => null);
  (await store?.keys())?.forEach((request) => current.has(request.url) || store?.delete(request));
}

/** @param {number} picture */
export function pictureElement(picture) {
  const image = Object.assign(make("img"), { src: pack.pictures[picture], alt: "" });
  image.addEventListener("load", () => keepOffline(image.src));
  return image;
}

/** @param {HTMLElement} element */
const loaded = (element) => new Promise((onload, onerror) => Object.assign(element, { onload, onerror }));

/** Loads a level's cut and picture. The cut is a script, as file: URLs refuse JSON. @param {Level} level */
export async function fetchLevel(level) {
  const image = level.kind === "sokoban" ? make("img") : pictureElement(level.picture);
  const script = level.file && !("outlines" in level) ? Object.assign(make("script"), { src: level.file }) : null;
  await Promise.all([image.src && loaded(image), script && loaded(document.head.appendChild(script))]);
  if (script) {
    Object.assign(level, Reflect.get(script, "fields"));
    script.remove();
    keepOffline(script.src);
  }
  return image;
}
