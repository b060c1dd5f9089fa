// Small repairs to Material for MkDocs.

// The language switch keeps the reader's place. Anchors are the same in every language, and the text between them is
// not as long, so a place is a heading and a share of the way to the next.
const PLACE = "transfo reading place";

function sections() {
  const headings = [...document.querySelectorAll("article :is(h1, h2, h3, h4)[id]:not(.tf-mount *)")].filter((heading) => heading.offsetParent);
  const starts = [{ id: "", top: 0 }, ...headings.map((heading) => ({ id: heading.id, top: heading.getBoundingClientRect().top + scrollY }))];
  return starts.map(({ id, top }, at) => ({ id, top, height: Math.max(1, (starts[at + 1]?.top ?? document.body.scrollHeight) - top) }));
}

// Just under the header, and past the margin at which a link to a heading stops.
const eyeLevel = () => document.querySelector(".md-header").offsetHeight * 2;

for (const link of document.querySelectorAll(".languages a")) {
  link.addEventListener("click", () => {
    Object.assign(link, { hash: location.hash, search: location.search });
    const line = scrollY + eyeLevel();
    const { id, top, height } = sections().findLast((section) => section.top <= line);
    try {
      sessionStorage.setItem(PLACE, JSON.stringify(scrollY ? { path: link.pathname, id, share: (line - top) / height } : null));
    } catch {
      // Storage is turned off, and the anchor has to do.
    }
  });
}

try {
  const place = JSON.parse(sessionStorage.getItem(PLACE));
  sessionStorage.removeItem(PLACE);
  const goThere = () => {
    const section = sections().find(({ id }) => id === place.id);
    if (section) scrollTo(0, section.top + place.share * section.height - eyeLevel());
  };
  if (place?.path === location.pathname) {
    goThere();
    addEventListener("load", () => requestAnimationFrame(goThere)); // after the browser's own jump to the anchor
  }
} catch {
  // As above.
}

// Material searches on key presses only, which pasting and a phone's Korean keyboard do not send.
const query = document.querySelector(".md-search__input");
query.addEventListener("input", () => query.dispatchEvent(new KeyboardEvent("keyup")));
query.closest("[role=dialog]").setAttribute("aria-label", query.getAttribute("aria-label"));

// A table or a code block that scrolls sideways has to be reachable by keyboard.
const scrollers = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
  }
});
addEventListener("load", () => {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
    scrollers.observe(box);
  }
});
