// The page's end of its one worker.
import { databaseOf } from "./indexed-db-store.js";

/** Why Python cannot start here at all, as a key of the page's words, or nothing. */
export function obstacle() {
  return globalThis.WebAssembly && globalThis.Worker && globalThis.DecompressionStream ? null : "browser";
}

/**
 * Starts Python for these activities, and returns `send(place, message)`, which may be called at once.
 * `on` has `progress(share)`, `message(place, message)`, `saved(boolean)` and `failed(reason)`.
 */
export function startPython(root, specs, on) {
  if (obstacle()) {
    on.failed(obstacle());
    return () => {};
  }
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const fail = (reason) => {
    worker.terminate();
    on.failed(reason);
  };
  // A script that did not arrive gives an event with no message. One that the browser cannot read gives a message.
  worker.onerror = (event) => fail(event.message ? "browser" : "network");
  worker.onmessage = ({ data }) => {
    if (data.failed) return fail(data.failed);
    if (data.progress !== undefined) return on.progress(data.progress);
    for (const [place, message] of JSON.parse(data.replies)) on.message(place, message);
    on.saved(data.saved);
  };
  const whereabouts = { site: root.href, address: location.href };
  worker.postMessage({ database: databaseOf(root), specs: specs.map((spec) => ({ ...spec, ...whereabouts })) });
  return (place, message) => worker.postMessage({ place, message: JSON.stringify(message) });
}
