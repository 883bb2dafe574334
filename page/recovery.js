// The page that stands until the wasm runs, and again if it panics. It must work with no wasm at all.
var waymarkRecovery = (() => {
  const PREFIX = "waymark/";

  /** @returns {string[]} None, where storage is blocked. */
  function keys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
      return [];
    }
  }

  const records = () => Object.fromEntries(keys().map((key) => [key, localStorage[key]]));
  const hasCampaigns = () => keys().some((key) => /\/head-[ab]$/.test(key));

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /**
   * @param {string} name
   * @param {string} text
   */
  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {string} reason */
  function show(reason) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    document.body.className = "stopped";
    element("recovery-message").textContent =
      "Waymark has stopped. Everything up to your last tap is saved. Download a copy to be safe, then reload. The file opens under Campaigns, Restore.";
    element("recovery-reason").textContent = reason;
  }

  /** @param {unknown} reason */
  function couldNotStart(reason) {
    if (document.readyState === "loading") return addEventListener("DOMContentLoaded", () => couldNotStart(reason));
    if (document.body.className === "stopped") return;
    document.body.className = "stopped";
    element("recovery-message").textContent =
      "Waymark could not start. It needs the network once, WebAssembly, and on an iPad or iPhone, Safari 16.4 or later.";
    element("recovery-reason").textContent = String(reason);
  }

  function started() {
    if (document.body.className !== "stopped") document.body.className = "started";
  }

  // Before the first paint, so that a dark page never flashes.
  if (keys().includes(`${PREFIX}theme`)) document.documentElement.dataset.theme = localStorage[`${PREFIX}theme`];
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError && document.body.className !== "stopped") show(error.message);
  });
  addEventListener("DOMContentLoaded", () => {
    // An ordinary start is over before this page would show.
    setTimeout(() => document.body.classList.remove("starting"), 1500);
    element("recovery-reload").onclick = () => location.reload();
    element("recovery-download").onclick = () =>
      download("waymark-recovered.json", JSON.stringify({ waymark: 2, records: records() }));
  });

  return { couldNotStart, download, hasCampaigns, show, started };
})();
