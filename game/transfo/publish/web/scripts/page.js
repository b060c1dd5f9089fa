// Runs on every page, and loads more only where there is something to bring to life.

const root = new URL("../../", import.meta.url);

for (const link of document.querySelectorAll("[data-notebook]")) {
  const path = link.dataset.notebook;
  link.href = new URL(`lite/lab-${path.split("/")[0]}/index.html?path=${path}`, root);
  // JupyterLite's kernel reaches its files only through a service worker.
  if (link.nextElementSibling) link.nextElementSibling.hidden = "serviceWorker" in navigator;
}

// The whole lesson on one page is only read, and needs no Python.
if (document.querySelector(":root:not(.shows-whole-lesson) .tf-mount")) import("./mounts.js").then(({ start }) => start(root));
if (document.querySelector("[data-tick]")) import("./ticks.js").then(({ start }) => start(root));
if (document.querySelector(".tf-check")) import("./check.js").then(({ start }) => start(root));
