// The buttons for larger text, in the footer and in the lesson player. The choice holds on every page of this device.
const KEY = "transfo larger text";
const { classList } = document.documentElement;

function showChoice() {
  for (const button of document.querySelectorAll("[data-larger-text]")) {
    button.setAttribute("aria-pressed", classList.contains("larger-text"));
  }
}

addEventListener("tf-drawn", showChoice);
addEventListener("click", ({ target }) => {
  if (!target.closest("[data-larger-text]")) return;
  const larger = classList.toggle("larger-text");
  showChoice();
  try {
    localStorage.setItem(KEY, larger);
  } catch {
    // Storage is turned off, so it holds for this page only.
  }
});
try {
  classList.toggle("larger-text", localStorage.getItem(KEY) === "true");
} catch {
  // As above.
}
showChoice();
