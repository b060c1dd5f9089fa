// Asks the service worker for an offline copy.

const STALL_MS = 45000;

/** Keeps the game and every page in this page's language. Resolves to whether it could. */
export async function keepOffline(root) {
  const kept = ["kept", "whole"].includes(await keep(root, [document.documentElement.lang]));
  document.documentElement.dataset.offline = kept ? "ready" : "no";
  return kept;
}

/**
 * Keeps this page, and the whole of these languages, or of all if `langs` is undefined. Resolves to "kept", to "whole"
 * if nothing of the site is left to keep, or to why not: "insecure", "browser", "full" or "network".
 */
export function keep(root, langs, progress = () => {}) {
  return new Promise((resolve) => {
    if (!isSecureContext) return resolve("insecure");
    if (!navigator.serviceWorker) return resolve("browser");
    let stall;
    const hear = ({ share, outcome }) => {
      clearTimeout(stall);
      if (outcome) return resolve(outcome);
      stall = setTimeout(resolve, STALL_MS, "network");
      progress(share ?? 0);
    };
    hear({});
    newestWorker(root).then(
      (worker) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = ({ data }) => hear(data);
        const read = [location.href, ...[...document.images].map(({ src }) => src)].filter((url) => url.startsWith(root));
        worker.postMessage({ langs, read }, [channel.port2]);
      },
      (error) => resolve(error.name === "SecurityError" || error.name === "NotSupportedError" ? "browser" : "network"),
    );
  });
}

async function newestWorker(root) {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", root), { updateViaCache: "none" });
  await registration.update().catch(() => {}); // It fails when offline, and the copy that we have will do.
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (newest.state !== "activated") {
    // An older worker would mix this release's pages into its own copy.
    if (newest.state === "redundant") throw new Error("the new release did not arrive");
    await new Promise((resolve) => newest.addEventListener("statechange", resolve, { once: true }));
  }
  return newest;
}
