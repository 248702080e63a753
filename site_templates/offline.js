// Starts the worker that saves the newest edition, and says when a newer one is out.
// Browsers offer workers only over HTTPS or on the machine itself.
if (location.protocol.startsWith("http")) {
  const root = new URL(".", document.currentScript.src);
  // From a folder, a browser reports a manifest as an error.
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: `${root}app.webmanifest` }));
  const workers = navigator.serviceWorker;
  const note = document.getElementById("newer-note");
  workers?.addEventListener("message", ({ data }) => {
    if (note && Date.parse(data.edition) > Date.parse(note.dataset.edition)) note.hidden = false;
  });
  workers?.startMessages();
  workers?.register(`${root}worker.js`).then((registration) => {
    const check = () => document.hidden || registration?.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    window.addEventListener("online", check);
  }, () => {});
}
