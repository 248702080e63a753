// What the site's scripts share: words, plurals, and the loading of data.
"use strict";
const nightdesk = (() => {
  const root = new URL(".", document.currentScript.src);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // Initials are one word. The search index is made with the same pattern.
  const WORD = /\p{L}(?:\.\p{L}(?![\p{L}\p{N}]))+|[\p{L}\p{N}\u0300-\u036f]+/gu;
  const folded = (text) => text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f.]/g, "");
  const wordsOf = (text) =>
    [...text.matchAll(WORD)].map(({ 0: raw, index }) => ({ raw, index, plain: folded(raw) }));

  // In any case and with any accents, but "U.S." is not "us".
  const isWord = (typed, word) =>
    typed.plain === word.plain && (!typed.raw.includes(".") || word.raw.includes(".") || word.raw === word.raw.toUpperCase());

  // The runs of `words` that spell a phrase. Both come from `wordsOf`.
  const runsOf = (phrase, words, same = isWord) =>
    words.flatMap((_, at) =>
      phrase.every((typed, n) => words[at + n] && same(typed, words[at + n])) ? [words.slice(at, at + phrase.length)] : []);

  const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  // `forms` has a phrase for each plural category of the language that `nightdesk.words` is in.
  function counted(forms, n) {
    const form = forms[new Intl.PluralRules(nightdesk.words.language).select(n)] ?? forms.other;
    return filled(form, { n: n.toLocaleString(document.documentElement.lang) });
  }

  // Data comes as scripts, because a page that is opened from a folder may fetch nothing else.
  const loaded = new Map();
  function load(path) {
    if (!loaded.has(path)) {
      loaded.set(path, new Promise((resolve) => {
        const script = element("script", { src: new URL(path, root) });
        script.onload = script.onerror = () => {
          if (!script.data) loaded.delete(path);
          script.remove();
          resolve(script.data ?? null);
        };
        document.head.append(script);
      }));
    }
    return loaded.get(path);
  }

  // The query keeps a browser from using the data of an earlier night with tonight's page.
  const loadStory = (page, version = "") => load(`${page.replace(/index\.html$/, "story.js")}?${version}`);

  return { root, all, element, wordsOf, isWord, runsOf, filled, counted, load, loadStory };
})();
