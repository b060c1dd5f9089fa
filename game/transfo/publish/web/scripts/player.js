// What the page does round the lesson player: the address, whose work this tab has open, and reading aloud.
import { eraseFromLite } from "./lite-copies.js";

const AWAY_MS = 10 * 60 * 1000; // As `AWAY_SECONDS` in presence.py.

function remembered(key) {
  const load = () => JSON.parse(sessionStorage.getItem(key));
  const save = (value) => (value ? sessionStorage.setItem(key, JSON.stringify(value)) : sessionStorage.removeItem(key));
  // Storage may be turned off, and the lesson works without.
  const tried = (act) => (value) => {
    try {
      return act(value);
    } catch {
      return null;
    }
  };
  return { load: tried(load), save: tried(save) };
}

const isTeachersLink = () => location.hash.startsWith("#set=");

export class PlayerPage {
  constructor(element, lesson, root) {
    this.element = element;
    this.root = root;
    this.visit = remembered(`transfo ${root.pathname} visit ${lesson}`);
    this.typed = remembered(`transfo ${root.pathname} names ${lesson}`);
    const { owner, at } = this.visit.load() ?? {};
    this.resumes = Date.now() - at < AWAY_MS && !isTeachersLink() ? owner : null;
    const [first, ...later] = document.querySelectorAll(".whole-lesson > section");
    this.firstStep = first.dataset.step;
    this.linked = later.find((section) => `#${section.dataset.step}` === location.hash);
    // The first screen can be filled in while Python loads. Of any other, there are only the words.
    this.startsAtOnce = !this.linked && this.resumes === null;
    if (!this.startsAtOnce) this.showWordsOnly();
    this.lastTouch = Date.now();
    for (const type of ["click", "input"]) element.addEventListener(type, () => (this.lastTouch = Date.now()), true);
    element.addEventListener("input", () => this.typed.save(this.nameFields().map((field) => field.value)));
    element.addEventListener("click", ({ target }) => target.closest("[data-read-aloud]") && this.readAloud());
    addEventListener("hashchange", () => this.followAddress());
    globalThis.speechSynthesis?.addEventListener("voiceschanged", () => this.findVoice());
    addEventListener("pagehide", () => globalThis.speechSynthesis?.cancel());
    this.findVoice();
  }

  showWordsOnly() {
    const words = this.linked?.querySelectorAll("h2, .whole-lesson__text") ?? [];
    const picture = this.element.querySelector(".tf-mount-picture");
    picture.replaceChildren(...[...words].map((part) => part.cloneNode(true)));
    for (const part of picture.querySelectorAll("[id]")) part.removeAttribute("id");
    picture.classList.add("tf-padded");
  }

  nameFields() {
    return [...this.element.querySelectorAll("input[name=new]")];
  }

  /** Runs `replace`, which swaps the page's own copy of the first screen for the client's. */
  keepTypingThrough(replace) {
    const before = this.nameFields();
    const focused = before.indexOf(document.activeElement);
    const values = before.some((field) => field.value) ? before.map((field) => field.value) : (this.typed.load() ?? []);
    replace();
    const after = this.nameFields();
    after.forEach((field, place) => (field.value = values[place] ?? ""));
    after[focused]?.focus();
  }

  followAddress() {
    const step = location.hash.slice(1) || this.firstStep;
    if (step !== this.step && document.querySelector(`.whole-lesson > [data-step="${CSS.escape(step)}"]`)) {
      const detail = { action: "go", values: { step } };
      this.element.querySelector(".tf-stage")?.dispatchEvent(new CustomEvent("tf-request", { detail }));
    }
  }

  /** After each message from Python. */
  heard(message) {
    if (message.erased) eraseFromLite(this.root, message.erased);
    const { anchor, owner } = this.element.querySelector(".tf-player")?.dataset ?? {};
    this.visit.save(owner === undefined ? null : { owner, at: this.lastTouch });
    if (!this.nameFields().some((field) => field.value)) this.typed.save(null);
    // Not body:has(), which the browser would check again at every change on the board.
    document.documentElement.classList.toggle("shows-game", !!this.element.querySelector(".tf-player-game"));
    const screen = this.element.querySelector(".tf-player-screen")?.id;
    if (this.screen && screen !== this.screen) {
      globalThis.speechSynthesis?.cancel();
      scrollTo(0, 0);
    }
    this.screen = screen;
    if (anchor && anchor !== this.step) this.writeAddress(anchor);
    this.step = anchor;
    dispatchEvent(new Event("tf-drawn"));
  }

  // A teacher's link stays in the address until the lesson is under way, and then goes, so that it sets no other class.
  writeAddress(anchor) {
    if (location.hash === `#${anchor}` || (anchor === this.firstStep && (isTeachersLink() || !location.hash))) return;
    history[this.step && !isTeachersLink() ? "pushState" : "replaceState"](null, "", `#${anchor}`);
  }

  // Only a voice on the device itself: any other would send the words, and a student's answer, to its maker.
  findVoice() {
    const voices = globalThis.speechSynthesis?.getVoices() ?? [];
    this.voice = voices.find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === document.documentElement.lang);
    document.documentElement.classList.toggle("tf-can-speak", !!this.voice);
  }

  readAloud() {
    if (speechSynthesis.speaking) return speechSynthesis.cancel();
    const parts = this.element.querySelectorAll(".tf-player-title, .tf-player-text, .tf-lesson:not(.tf-lesson-start), .tf-step");
    const words = new SpeechSynthesisUtterance([...parts].map((part) => part.innerText).join("\n"));
    speechSynthesis.speak(Object.assign(words, { voice: this.voice, lang: this.voice.lang }));
  }
}
