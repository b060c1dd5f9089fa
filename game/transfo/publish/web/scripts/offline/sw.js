// The offline copy. The build puts FILES in front: each path, with its hash, its size and its group.
// A group is a language, FRAME (what every page needs) or PYTHON.
// A file is kept under its path and hash, so a release downloads only what changed, and is whole before it takes over.
/* global FILES, FRAME, PYTHON */

const SLOW_MS = 3000;
const AT_ONCE = 4;

const root = registration.scope;
const paths = Object.keys(FILES);
const languages = [...new Set(paths.map((path) => FILES[path].group))].filter((group) => ![FRAME, PYTHON].includes(group));
const openCache = () => caches.open(`transfo ${root}`);
const keyOf = (path) => new URL(`${path}?${FILES[path].hash}`, root).href;
const pathOf = (url) => url.slice(root.length).split(/[?#]/)[0].replace(/(^|\/)$/, "$1index.html");
const wishFor = (lang) => `${root}?keep=${lang}`;
const heldIn = async (cache) => new Set((await cache.keys()).map(({ url }) => url));
// These have their content's hash in their folder's name.
const neverChanges = (path) => /^(app|runtime)\//.test(path);
const inAnyLanguage = (path) => (path.startsWith(`${FILES[path].group}/`) ? path.slice(path.indexOf("/") + 1) : path);

async function digest(bytes) {
  return Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function store(cache, path, count) {
  // The page has just loaded the big ones, so they come from the browser's own cache.
  const response = await fetch(new URL(path, root), { cache: neverChanges(path) ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, stream) {
      count(piece.length);
      stream.enqueue(piece);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  // Python's files are never fetched again, so a wrong one must not be kept. Hosts may rewrite pages and scripts.
  if (/\.(bin|whl)$/.test(path) && !(await digest(bytes)).startsWith(FILES[path].hash)) throw new Error(`${path} is not ours`);
  // A new response, because one that was redirected cannot answer a navigation.
  await cache.put(keyOf(path), new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") } }));
}

/** Keeps these languages whole, with Python, and the files at the addresses in `read` in every language. */
async function keep(langs, read, progress = () => {}) {
  const cache = await openCache();
  const held = await heldIn(cache);
  const groups = [FRAME, ...langs, ...(langs.length ? [PYTHON] : [])];
  const pages = read.map(pathOf).filter((path) => languages.includes(FILES[path]?.group)).map(inAnyLanguage);
  const wanted = paths.filter((path) => groups.includes(FILES[path].group) || pages.includes(inAnyLanguage(path)));
  const missing = wanted.filter((path) => !held.has(keyOf(path)));
  const total = missing.reduce((sum, path) => sum + FILES[path].size, 0);
  let received = 0;
  const fetchSome = async () => {
    for (let path; (path = missing.pop()); ) {
      // Another tab may have asked for it meanwhile.
      if (!(await cache.match(keyOf(path)))) await store(cache, path, (bytes) => progress((received += bytes) / total));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome)).finally(() => (missing.length = 0));
  for (const lang of langs) await cache.put(wishFor(lang), new Response());
}

async function renew() {
  const held = await heldIn(await openCache());
  if (held.size) await keep(languages.filter((lang) => held.has(wishFor(lang))), [...held]);
  await skipWaiting();
}

async function dropOldRelease() {
  const cache = await openCache();
  const current = new Set([...paths.map(keyOf), ...languages.map(wishFor)]);
  for (const url of await heldIn(cache)) if (!current.has(url)) await cache.delete(url);
  await clients.claim();
}

async function respond(request, path) {
  const kept = await openCache().then((cache) => cache.match(keyOf(path))).catch(() => null);
  if (!kept) return fetch(request);
  if (neverChanges(path)) return kept;
  // The network first, so that a release shows at once, but a poor network is not waited for.
  const fresh = fetch(request).then((response) => (response.status >= 400 ? kept : response), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, SLOW_MS, kept))]);
}

/** Tells the page each share that has arrived, and then how it ended. */
async function answer({ data: { langs = languages, read = [] }, ports: [port] }) {
  try {
    await keep(langs, read, (share) => port.postMessage({ share }));
    const held = await heldIn(await openCache());
    port.postMessage({ outcome: paths.every((path) => held.has(keyOf(path))) ? "whole" : "kept" });
  } catch (error) {
    port.postMessage({ outcome: error.name === "QuotaExceededError" ? "full" : "network" });
  }
}

addEventListener("install", (event) => event.waitUntil(renew()));
addEventListener("activate", (event) => event.waitUntil(dropOldRelease()));
addEventListener("message", (event) => event.waitUntil(answer(event)));
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method === "GET" && url.startsWith(root) && Object.hasOwn(FILES, pathOf(url))) event.respondWith(respond(event.request, pathOf(url)));
});
