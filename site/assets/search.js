// Material's search worker, with two changes: the index is fetched at the first query and only for the page's
// language, and words are found without their diacritics and whatever their ending.
// The build writes search/<lang>.js, which sets ADDRESSES and then loads this file.
/* global ADDRESSES, lunr */

const SETUP = 0, READY = 1, QUERY = 2, RESULT = 3; // Material's message types

// Endings cut from a query, which then matches the beginning of words. They are written without diacritics.
const ENDINGS = {
  en: { shortestStem: 4, endings: "ing ies es ed s" },
  pl: { shortestStem: 4, endings: "owac iami iach owie ami ach ego emu ymi imi ych ich owi iem em om ow ej ym im ie ia iu a e i o u y" },
  ko: { shortestStem: 2, endings: "에서는 에서도 으로는 이라는 에서 에게 에는 으로 부터 까지 보다 처럼 이란 하나요 해요 하기 하면 하는 은 는 이 가 을 를 의 에 와 과 도 만 로 란" },
};
const CUTS = Object.values(ENDINGS)
  .flatMap(({ shortestStem, endings }) => endings.split(" ").map((ending) => ({ ending, shortestStem })))
  .sort((a, b) => b.ending.length - a.ending.length);

// The small words of a question. As beginnings of words they would match nearly every page.
const SMALL_WORDS = new Set([
  "a am an and are can do does for get how i if in is it many much my not of on out s t the to we what when who with",
  "a co czy dla do dziala gdy i ile ilu jak jest jesli kiedy kto mam moge moze mozna na nie o od po sie w z za ze",
  "때 법 방법 수 어떻게 언제 할 누가 몇 얼마 얼마예요 해요 하나요 돼요 되나요 있어요 있나요 거예요 뭐예요",
].flatMap((words) => words.split(" ")));
// Beginnings of words that may stand in any question about the game.
const ABOUT_PLAYING = /^(game|play|go|have|need|transfo|gr[aeyz]|dosta|potrzeb|게임|필요)/;

const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}]+/gu);

/** The title of the rule that answers this, if it is one of the everyday questions. */
function ruleAskedFor(words, docs) {
  const isAsked = (beginnings) => {
    const own = words.filter((word) => beginnings.some((beginning) => word.startsWith(beginning)));
    return (
      beginnings.every((beginning) => own.some((word) => word.startsWith(beginning))) &&
      words.every((word) => own.includes(word) || SMALL_WORDS.has(word) || ABOUT_PLAYING.test(word))
    );
  };
  return docs.find(({ asked }) => asked?.map(wordsOf).some(isAsked))?.title;
}

function telling(words) {
  const kept = words.filter((word) => !SMALL_WORDS.has(word));
  return kept.length ? kept : words;
}

function fold(text) {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ł", "l").normalize("NFC");
}

function stem(word) {
  const cut = CUTS.find(({ ending, shortestStem }) => word.endsWith(ending) && word.length - ending.length >= shortestStem);
  return cut ? word.slice(0, -cut.ending.length) : word;
}

// Korean joins nouns without a space, so each tail of a word is indexed too: 기회비용 is found by 비용.
function indexedForms(token) {
  const word = fold(token.toString());
  const starts = /\p{sc=Hangul}/u.test(word) ? Math.max(1, word.length - 1) : 1;
  return Array.from({ length: starts }, (_, start) => token.clone(() => word.slice(start)));
}

function forward(data) {
  dispatchEvent(new MessageEvent("message", { data }));
}

async function loadIndex(setup) {
  const response = await fetch(ADDRESSES.index);
  const docs = await response.json();
  forward({ type: SETUP, data: { ...setup, docs } });
  await new Promise((resolve) => setTimeout(resolve)); // Material builds the index after an `await`
  return docs;
}

let setup, index;

addEventListener("message", async (event) => {
  if (!event.isTrusted) return; // forwarded by us, for Material
  event.stopImmediatePropagation();
  const { type, data } = event.data;
  if (type === SETUP) {
    setup = data;
    return postMessage({ type: READY });
  }
  const words = wordsOf(data);
  try {
    if (words) {
      const rule = ruleAskedFor(words, await (index ??= loadIndex(setup)));
      return forward({ type: QUERY, data: telling(rule ? wordsOf(rule) : words).map(stem).join(" ") });
    }
  } catch {
    index = undefined; // the network failed: the next key press tries again
  }
  postMessage({ type: RESULT, data: { items: [] } });
});

importScripts(ADDRESSES.material);
lunr.Pipeline.registerFunction(indexedForms, "indexedForms");
lunr.stemmer = indexedForms;
