// Searches all stories with Pagefind. Where that cannot load, as from a folder, filters the edition.
"use strict";
(() => {
  const PAGE_SIZE = 20;
  const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });
  const form = document.getElementById("search");
  const status = document.getElementById("search-status");
  const results = document.getElementById("results");
  const more = document.getElementById("more-results");
  const edition = document.getElementById("edition-stories");
  const root = new URL(form.dataset.root, location);
  const idle = status.textContent;
  const stories = (count) => `${count || "No"} ${count === 1 ? "story" : "stories"}`;
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let engine;
  let asked = 0;
  let waiting = [];

  async function loadPagefind() {
    const [first, ...others] = form.dataset.indexes.split(" ").map((folder) => new URL(folder, root).pathname);
    const pagefind = await import(`${first}pagefind.js`);
    await pagefind.options({ basePath: first, noWorker: true, excerptLength: 26 });
    await pagefind.init();
    await Promise.all(others.map((folder) => pagefind.mergeIndex(folder)));
    return pagefind;
  }

  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wordsOf = (text) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];

  function filter(query) {
    const wanted = wordsOf(query);
    let count = 0;
    for (const item of edition.children) {
      const text = ` ${wordsOf(`${item.textContent} ${item.dataset.text}`).join(" ")}`;
      item.hidden = !wanted.every((word) => text.includes(` ${word}`));
      count += !item.hidden;
    }
    results.hidden = more.hidden = true;
    edition.hidden = false;
    status.textContent = query ? `${stories(count)} in this edition.` : idle;
  }

  // Pagefind's excerpt starts and ends in mid-sentence, but it shows which words were found.
  const foundWords = (found) => wordsOf(found.excerpt.match(/(?<=<mark>).*?(?=<\/mark>)/g)?.join(" ") ?? "");

  function excerptOf(found) {
    const marked = new Set(foundWords(found));
    const sentences = (found.meta.summary ?? "").split("\t");
    const hits = sentences.map((sentence) => new Set(wordsOf(sentence).filter((word) => marked.has(word))).size);
    return sentences[hits.indexOf(Math.max(...hits))]
      .split(/([\p{L}\p{M}\p{N}]+)/u)
      .map((textContent) => (marked.has(plain(textContent)) ? element("mark", { textContent }) : textContent));
  }

  function resultOf(found) {
    const link = element("a", { href: new URL(`.${found.raw_url}`, root), textContent: found.meta.title });
    const excerpt = element("p", { className: "excerpt" });
    excerpt.append(...excerptOf(found));
    link.dataset.words = excerpt.dataset.words = "";
    const item = element("li");
    Object.assign(item.dataset, { mutable: "", outlets: found.meta.outlets ?? "" });
    item.append(link, excerpt, element("p", { className: "meta", textContent: DATES.format(new Date(found.meta.date)) }));
    return item;
  }

  const fetchPage = (hits) => Promise.all(hits.splice(0, PAGE_SIZE).map((hit) => hit.data()));

  function append(found) {
    results.append(...found.map(resultOf));
    more.hidden = !waiting.length;
    document.dispatchEvent(new Event("results"));
  }

  async function search() {
    const turn = ++asked;
    const query = form.elements.q.value.trim();
    if (!query || location.protocol === "file:" || !form.dataset.indexes) return filter(query);
    try {
      const hits = [...(await (await (engine ??= loadPagefind())).search(query)).results];
      const count = hits.length;
      const found = await fetchPage(hits);
      if (turn !== asked) return;
      waiting = hits;
      results.replaceChildren();
      append(found);
      results.hidden = false;
      edition.hidden = true;
      status.textContent = `${stories(count)} in all editions.`;
    } catch {
      if (turn !== asked) return;
      filter(query);
      status.textContent += " The index of earlier editions did not load.";
    }
  }

  more.addEventListener("click", async () => {
    const turn = asked;
    const found = await fetchPage(waiting);
    if (turn === asked) append(found);
  });
  form.addEventListener("input", search);
  // The words go into the address when the reader is done, so that Back finds them again.
  form.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.elements.q.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, form.elements.q.maxLength);
  search();
})();
