// Runs on every page: keeps the page that is being read, and works the button that keeps the whole site.
import { keep } from "./keep.js";

const PYTHON_FIRST_MS = 15000;

const root = new URL("../../", import.meta.url);
const box = document.querySelector(".keep");
const [button, bar, status] = box.children;
const words = JSON.parse(box.dataset.words);

function show(state) {
  box.dataset.state = state;
  button.ariaDisabled = state === "keeping" || state === "whole"; // Not `disabled`, which would drop the focus.
  bar.hidden = state !== "keeping";
  status.textContent = words[state];
}

// The words grow downwards, past the foot of the screen.
function reply(state) {
  show(state);
  if (box.getBoundingClientRect().top < innerHeight) status.scrollIntoView({ block: "nearest" });
}

button.onclick = async () => {
  if (button.ariaDisabled === "true") return;
  reply("keeping");
  navigator.storage?.persist?.().catch(() => {});
  const outcome = await keep(root, undefined, (share) => {
    if (share === 0 || share > bar.value) bar.value = share;
  });
  reply(outcome === "kept" ? "full" : outcome); // If all was stored and some is gone, the browser made room.
};
box.hidden = false;

async function keepThisPage() {
  const outcome = await keep(root, []);
  box.dataset.page = outcome;
  if (outcome === "whole") show(outcome);
}

// Where Python is loading, it gets the network first.
const python = document.querySelector(".tf-mount, .tf-check") && !navigator.serviceWorker?.controller;
setTimeout(keepThisPage, python ? PYTHON_FIRST_MS : 0);
