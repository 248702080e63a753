// Searches every kept edition. The index names the items that have all the words, and each
// item's own text then decides, so that phrases and mutes hold.
"use strict";
(() => {
  const { root, element, wordsOf, isWord, runsOf, filled, counted, load, loadStory, mutes } = nightdesk;
  // The index is made with the same two numbers.
  const SHARDS = 32;
  const ITEMS_A_FILE = 20;
  const PAGE_SIZE = 20;
  const SHORTEST_STEM = 4;
  const PAUSE_MS = 150;
  const LANGUAGES = new Intl.DisplayNames(nightdesk.words.language, { type: "language" });
  const form = document.getElementById("search");
  const status = document.getElementById("search-status");
  const results = document.getElementById("results");
  const more = document.getElementById("more-results");
  const editions = form.dataset.indexes.split(" ").map((query) => Object.fromEntries(new URLSearchParams(query)));
  let current;
  let pause;

  // The query. A phrase is what stands in quotation marks, or is written as one: "covid-19".

  function phrasesOf(query) {
    const parts = [...query.matchAll(/["“„«]([^"“”»]*)["“”»]?|[^\s"“„«]+/g)];
    return parts
      .map(([part, quoted]) => wordsOf(quoted ?? part.replace(/['’]s$/i, "")).map((word) => ({ ...word, exact: quoted !== undefined })))
      .filter((phrase) => phrase.length);
  }

  // A word with a capital may be a name, and "Harris" shares its stem with "Harry".
  function isForm(typed, word) {
    if (typed.plain === word.plain || !typed.forms.has(word.plain)) return isWord(typed, word);
    return word.raw === word.raw.toLowerCase() || word.plain.startsWith(typed.plain) || typed.plain.startsWith(word.plain);
  }

  // The index

  async function fileOf(search, edition, name) {
    const data = await load(`${edition.folder}${name}.js?${edition.version}`);
    search.failed ||= !data;
    return data;
  }

  function shardOf({ plain }) {
    const [first = 0, second = 0] = [...plain].map((letter) => letter.codePointAt(0));
    return (first * 7 + second) % SHARDS;
  }

  // The word's stem is in the index if any edition has the word. If none has, an ending is tried.
  function formsOf({ plain, exact, raw }, shards) {
    if (exact || raw.includes(".")) return new Set([plain]);
    const words = shards.flatMap((shard) => shard?.words ?? []);
    const stems = new Set(words.filter(([form]) => form === plain).map(([form, stem]) => stem || form));
    if (!stems.size) {
      stems.add(plain);
      for (const ending of shards.flatMap((shard) => shard?.endings ?? [])) {
        if (plain.endsWith(ending) && plain.length - ending.length >= SHORTEST_STEM) stems.add(plain.slice(0, -ending.length));
      }
    }
    return new Set(words.filter(([form, stem]) => stems.has(stem || form)).map(([form]) => form));
  }

  async function candidatesOf(search) {
    const words = search.phrases.flat();
    const shards = await Promise.all(words.map((word) =>
      Promise.all(editions.map((edition) => fileOf(search, edition, `words-${shardOf(word)}`)))));
    words.forEach((word, n) => (word.forms = formsOf(word, shards[n])));
    const found = editions.flatMap((edition, day) => {
      const [first, ...others] = words.map(({ forms }, n) =>
        new Set(shards[n][day]?.words.flatMap(([form, , holders]) => (forms.has(form) ? holders : []))));
      const numbers = [...first].filter((number) => others.every((holders) => holders.has(number)));
      return numbers.sort((a, b) => a - b).map((number) => ({ edition, number, lone: number >= shards[0][day].stories }));
    });
    return found.sort((a, b) => a.lone - b.lone);
  }

  async function itemOf(search, { edition, number, lone }) {
    const item = (await fileOf(search, edition, `items-${Math.floor(number / ITEMS_A_FILE)}`))?.[number % ITEMS_A_FILE];
    if (!item?.page || lone) return item;
    if (search.told.has(item.id)) return null;
    const story = await loadStory(item.page, edition.version);
    search.failed ||= !story;
    return story;
  }

  // Results

  const foundIn = (text, phrases) => phrases.map((phrase) => runsOf(phrase, wordsOf(text), isForm).flat());
  const hasAll = (texts, phrases) => phrases.every((phrase) => texts.some((text) => foundIn(text, [phrase])[0].length));

  function excerptOf(pieces, phrases) {
    const scores = pieces.map(({ text }) => foundIn(text, phrases).filter((words) => words.length).length);
    const { text, lang } = pieces[scores.indexOf(Math.max(...scores))] ?? { text: "", lang: "" };
    const excerpt = element("p", { className: "excerpt", lang });
    let done = 0;
    for (const { raw, index } of foundIn(text, phrases).flat().sort((a, b) => a.index - b.index)) {
      if (index >= done) excerpt.append(text.slice(done, index), element("mark", { textContent: raw }));
      done = index + raw.length;
    }
    excerpt.append(text.slice(done));
    return excerpt;
  }

  function resultOf(link, excerpt, note, data) {
    const item = element("li");
    Object.assign(item.dataset, data);
    const foreign = [link.lang, excerpt.lang].find((lang) => lang && lang !== document.documentElement.lang);
    const textContent = foreign ? `${note} · ${LANGUAGES.of(foreign)}` : note;
    item.append(link, excerpt, element("p", { className: "meta", textContent }));
    return item;
  }

  // A muted story is a result that the page hides. A muted outlet's part in another is not read.
  function storyResult(story, edition, phrases) {
    const hidden = mutes.hidesStory(story);
    const unmuted = (pieces) => pieces.filter((piece) => hidden || !mutes.hidesPiece(piece));
    const textsOf = (pieces) => unmuted(pieces).map((piece) => piece.text);
    const quoted = unmuted([...story.summary, ...story.titles.filter((title) => !title.heads)]);
    const heads = story.titles.filter((title) => title.heads);
    const rest = [...(heads.length ? textsOf(heads) : [story.headline]), story.gist, ...story.names];
    const outlets = textsOf(story.outlets.map((outlet) => ({ outlet, text: outlet })));
    if (!hasAll([...textsOf(quoted), ...rest, ...outlets], phrases)) return null;
    const link = element("a", { href: new URL(story.page, root), textContent: story.headline, lang: story.lang });
    link.dataset.headline = "";
    const data = { story: story.id, page: story.page, latest: story.latest };
    return { hidden, node: resultOf(link, excerptOf(quoted, phrases), edition.name, data) };
  }

  function articleResult({ title, text, outlet, url, lang }, edition, phrases) {
    if (!hasAll([title, text, outlet], phrases)) return null;
    const link = element("a", { textContent: title, lang, ...(url && { href: url }) });
    const data = { outlet, text: `${title}\n${text}` };
    return { hidden: mutes.hidesPiece(data), node: resultOf(link, excerptOf([{ text, lang }], phrases), `${outlet} · ${edition.name}`, data) };
  }

  // A story shows once, in the newest telling that has the words.
  async function nextPage(search) {
    const goal = search.shown + PAGE_SIZE;
    while (search.waiting.length && search.shown < goal && search === current) {
      const batch = search.waiting.splice(0, goal - search.shown);
      const items = await Promise.all(batch.map((candidate) => itemOf(search, candidate)));
      items.forEach((item, n) => {
        if (!item || search.told.has(item.id)) return;
        const result = (item.id ? storyResult : articleResult)(item, batch[n].edition, search.phrases);
        if (!result) return;
        if (item.id) search.told.add(item.id);
        search.nodes.push(result.node);
        search.shown += !result.hidden;
      });
    }
    if (search === current) draw(search);
  }

  function draw({ phrases, nodes, waiting, shown, failed }) {
    const words = nightdesk.words.search;
    const count = waiting.length ? filled(words.some, { n: shown }) : shown ? counted(words.all, shown) : words.none;
    status.textContent = phrases.length ? [count, ...(failed ? [words.failed] : [])].join(" ") : "";
    results.replaceChildren(...nodes);
    results.hidden = false;
    more.hidden = !waiting.length;
    document.getElementById("edition-stories").hidden = phrases.length > 0;
    document.dispatchEvent(new Event("results"));
  }

  async function start() {
    const search = (current = { phrases: phrasesOf(form.elements.q.value), waiting: [], nodes: [], told: new Set(), shown: 0 });
    more.hidden = true;
    if (search.phrases.length) search.waiting = await candidatesOf(search);
    await nextPage(search);
  }

  more.addEventListener("click", async () => {
    const before = current.nodes.length;
    more.hidden = true;
    await nextPage(current);
    current.nodes.slice(before).find((node) => node.checkVisibility())?.firstChild.focus();
  });
  form.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(start, PAUSE_MS);
  });
  // The words go into the address when the reader is done, so that Back finds them again.
  form.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`));
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("mutes", start);
  form.elements.q.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, form.elements.q.maxLength);
  start();
})();
