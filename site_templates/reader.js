// The reader's own: muted words and outlets, marks of what was read, the theme and the keyboard.
"use strict";
(() => {
  const { root, all, element, load, mutes, words } = nightdesk;
  // Two sites on one host keep their preferences apart.
  const KEY = `nightdesk:${root.pathname}`;
  const DEFAULTS = { version: 1, words: "", outlets: "", theme: "", keys: true, read: [] };
  const MARKS_KEPT = 3000;
  const dialog = document.getElementById("preferences");
  let preferences = stored();

  function stored() {
    try {
      const found = Object.entries(JSON.parse(localStorage.getItem(KEY)) ?? {});
      const sound = found.filter(([name, value]) => value?.constructor === DEFAULTS[name]?.constructor);
      return { ...DEFAULTS, ...Object.fromEntries(sound) };
    } catch {
      return { ...DEFAULTS };
    }
  }

  function save(change) {
    preferences = { ...preferences, ...change };
    try {
      localStorage.setItem(KEY, JSON.stringify(preferences));
    } catch {
      document.getElementById("preferences-kept").textContent = words.unkept;
    }
  }

  // Mutes

  const entries = (text) => text.split(/[,;\n]/).filter((entry) => entry.trim());
  const outletList = document.getElementById("outlets");

  // Muted ones first. One that no kept edition has stays in the list, so that it can be unticked.
  async function listOutlets() {
    const known = (await load("outlets.js")) ?? [];
    const muted = new Set(entries(preferences.outlets).map(mutes.outletKey));
    const names = new Map([...entries(preferences.outlets), ...known].map((name) => [mutes.outletKey(name), name]));
    const order = ([a], [b]) => muted.has(b) - muted.has(a) || a.localeCompare(b);
    outletList.replaceChildren(...[...names].sort(order).map(([key, name]) => {
      const label = element("label");
      label.append(element("input", { type: "checkbox", value: name.replace(/[,;]/g, " "), checked: muted.has(key) }), " ", name);
      return label;
    }));
    filterOutlets();
  }

  function filterOutlets() {
    const typed = mutes.outletKey(document.getElementById("find-outlet").value);
    for (const label of outletList.children) label.hidden = !mutes.outletKey(label.textContent).includes(typed);
  }

  // Marks. Each is a story's id and the time of its last report, so that news unmarks it
  // and each telling of a story has a mark of its own.

  const markOf = (item) => `${item.dataset.story}@${item.dataset.latest}`;

  function setRead(item, read) {
    const others = preferences.read.filter((mark) => mark !== markOf(item));
    save({ read: read ? [...others, markOf(item)].slice(-MARKS_KEPT) : others });
    showMarks();
  }

  const toggleRead = (item) => setRead(item, !item.classList.contains("read"));

  function showMarks() {
    const marks = new Set(preferences.read);
    for (const item of all("[data-story]")) {
      const read = item.classList.toggle("read", marks.has(markOf(item)));
      item.querySelector(".mark")?.setAttribute("aria-pressed", read);
    }
  }

  function addMarkButton(byline) {
    const button = element("button", { type: "button", className: "mark" });
    button.title = button.ariaLabel = words.mark;
    button.addEventListener("click", () => toggleRead(byline.closest("[data-story]")));
    byline.append(button);
  }

  // Keyboard

  const ITEMS = ".panel, li[data-story], li[data-article], .results > li, .editions > li";
  const linkOf = (item) => item.querySelector("a[href]");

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
    if (!preferences.keys || typing || event.ctrlKey || event.metaKey || event.altKey) return;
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
    for (const field of all("[name]:not(button)", dialog)) field[valueOf(field)] = preferences[field.name];
    listOutlets();
    dialog.showModal();
  }

  function edit({ target }) {
    if (target.type === "search") return filterOutlets();
    if (target.name) save({ [target.name]: target[valueOf(target)] });
    else save({ outlets: all(":checked", outletList).map((box) => box.value).join("\n") });
    obey();
  }

  function show() {
    mutes.apply();
    showMarks();
  }

  function obey() {
    document.documentElement.dataset.theme = preferences.theme;
    mutes.set(entries(preferences.words), entries(preferences.outlets));
    show();
  }

  function reload() {
    preferences = stored();
    obey();
  }

  // A publisher may move a linked picture, or refuse it to other sites. The text takes its room.
  function doWithout(image) {
    const panel = image.closest(".pictured");
    image.classList.add("unloaded");
    image.src = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
    panel?.classList.replace("lead", "banner");
    panel?.classList.remove("pictured");
  }

  document.addEventListener("error", ({ target }) => target.matches("img:not(.unloaded)") && doWithout(target), true);
  all("img[src]").filter((image) => image.complete && image.currentSrc && !image.naturalWidth).forEach(doWithout);
  document.getElementById("open-preferences").addEventListener("click", openPreferences);
  dialog.addEventListener("input", edit);
  dialog.querySelector("[name=forget]").addEventListener("click", () => {
    save({ read: [] });
    showMarks();
  });
  dialog.querySelector("[name=done]").addEventListener("click", () => dialog.close());
  document.addEventListener("keydown", press);
  // A script that has added to the page says so with this event.
  document.addEventListener("results", show);
  addEventListener("storage", reload);
  addEventListener("pageshow", (event) => event.persisted && reload());

  all("[data-story] .byline").forEach(addMarkButton);
  // On a phone the menu is one row that scrolls, and this page's entry may be out of sight.
  const here = document.querySelector(".sections [aria-current]");
  here?.parentElement.scrollBy(here.getBoundingClientRect().right - innerWidth * 0.75, 0);
  const opened = document.querySelector(".story");
  if (opened) setRead(opened, true);
  obey();
})();
