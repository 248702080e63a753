// The reader's own: muted words and outlets, marks of what was read, the theme and the keyboard.
"use strict";
(() => {
  // Two sites on one host keep their preferences apart.
  const KEY = `nightdesk:${new URL(".", document.currentScript.src).pathname}`;
  const DEFAULTS = { version: 1, words: "", outlets: "", theme: "", keys: true, read: [] };
  const MARKS_KEPT = 3000;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const dialog = document.getElementById("preferences");
  const note = document.getElementById("muted-note");
  let own = load();

  function load() {
    try {
      const stored = Object.entries(JSON.parse(localStorage.getItem(KEY)) ?? {});
      const sound = stored.filter(([name, value]) => value?.constructor === DEFAULTS[name]?.constructor);
      return { ...DEFAULTS, ...Object.fromEntries(sound) };
    } catch {
      return { ...DEFAULTS };
    }
  }

  function save(change) {
    own = { ...own, ...change };
    try {
      localStorage.setItem(KEY, JSON.stringify(own));
    } catch {
      document.getElementById("preferences-kept").textContent =
        "This browser keeps nothing for this site, so they last only while the page is open.";
    }
    show();
  }

  // Muting

  // With a space on both sides of each word, so that only whole words match.
  const wordsOf = (text) =>
    ` ${(text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
  const outletOf = (text) => wordsOf(text).replace(/^ (the|www) /, " ");
  const entries = (text, plain) => text.split(/[,;\n]/).map(plain).filter((entry) => entry.trim());

  function showMutes() {
    const phrases = entries(own.words, wordsOf);
    const outlets = new Set(entries(own.outlets, outletOf));
    const mutedOutlet = (name) => outlets.has(outletOf(name));
    const isMuted = (item) =>
      (item.dataset.outlet ?? item.dataset.outlets)?.split("\t").every(mutedOutlet) ||
      all("[data-words]", item).some((part) => {
        const words = wordsOf(part.textContent);
        return phrases.some((phrase) => words.includes(phrase));
      });
    // A story that the reader opened is shown, whatever its words.
    for (const item of all("[data-story]:not(.story), [data-article], [data-outlet], [data-mutable]")) {
      item.classList.toggle("muted", Boolean((phrases.length || outlets.size) && isMuted(item)));
    }
    const count = all(".muted:not(.muted *)").length;
    note.hidden = !count;
    note.firstElementChild.textContent = `${count} ${count === 1 ? "item is" : "items are"} muted on this page.`;
  }

  // Marks. Each is a story's id and the time of its last report, so that news unmarks it.

  const markOf = (item) => `${item.dataset.story}@${item.dataset.latest}`;

  function setRead(item, read) {
    const others = own.read.filter((mark) => !String(mark).startsWith(`${item.dataset.story}@`));
    save({ read: read ? [...others, markOf(item)].slice(-MARKS_KEPT) : others });
  }

  const toggleRead = (item) => setRead(item, !item.classList.contains("read"));

  function showMarks() {
    const marks = new Set(own.read);
    for (const item of all("[data-story]")) {
      const read = item.classList.toggle("read", marks.has(markOf(item)));
      item.querySelector(".mark")?.setAttribute("aria-pressed", read);
    }
  }

  function addMarkButton(byline) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "mark" });
    button.title = button.ariaLabel = "Mark as read";
    button.addEventListener("click", () => toggleRead(byline.closest("[data-story]")));
    byline.append(button);
  }

  // Keyboard

  const ITEMS = ".teaser, li[data-story], li[data-article], .results > li, .editions > li";
  const linkOf = (item) => item.querySelector("a");

  function move(step) {
    const items = all(ITEMS).filter((item) => linkOf(item) && item.checkVisibility());
    const at = items.indexOf(document.activeElement.closest(ITEMS));
    const target = at < 0 ? items.find((item) => item.getBoundingClientRect().top >= 0) : items[at + step];
    if (!target) return;
    linkOf(target).focus({ preventScroll: true });
    target.scrollIntoView({ block: "nearest" });
  }

  function press(event) {
    const typing = event.target.closest("input, textarea, select, [contenteditable], dialog[open]");
    if (!own.keys || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const item = event.target.closest(ITEMS);
    const story = event.target.closest("[data-story]") ?? document.querySelector(".story");
    const control = all("[data-key]:not(.muted)").find((one) => one.dataset.key === event.key);
    if (event.key === "j") move(1);
    else if (event.key === "k") move(-1);
    else if (event.key === "o" && item) linkOf(item).click();
    else if (event.key === "m" && story) toggleRead(story);
    else if (control) control.click();
    else return;
    event.preventDefault();
  }

  // Preferences

  const valueOf = (field) => (field.type === "checkbox" ? "checked" : "value");

  function openPreferences() {
    for (const field of all("textarea, select, input", dialog)) field[valueOf(field)] = own[field.name];
    dialog.showModal();
  }

  function show() {
    document.documentElement.dataset.theme = own.theme;
    showMutes();
    showMarks();
  }

  function reload() {
    own = load();
    show();
  }

  document.getElementById("open-preferences").addEventListener("click", openPreferences);
  dialog.addEventListener("input", ({ target }) => save({ [target.name]: target[valueOf(target)] }));
  dialog.querySelector("[name=forget]").addEventListener("click", () => save({ read: [] }));
  dialog.querySelector("[name=done]").addEventListener("click", () => dialog.close());
  note.lastElementChild.addEventListener("click", ({ target }) => {
    target.textContent = document.body.classList.toggle("unmuted") ? "Hide" : "Show";
  });
  document.addEventListener("keydown", press);
  document.addEventListener("results", show);
  addEventListener("storage", reload);
  addEventListener("pageshow", (event) => event.persisted && reload());

  all("[data-story] .byline").forEach(addMarkButton);
  const opened = document.querySelector(".story");
  if (opened) setRead(opened, true);
  else show();
})();
