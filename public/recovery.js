// The page that stands until the wasm runs, and again if it panics. It must work with no wasm at all.
var waymarkRecovery = (() => {
  const PREFIX = "waymark/";

  /** @returns {Record<string, string>} Nothing, where storage is blocked. */
  function records() {
    try {
      return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
    } catch {
      return {};
    }
  }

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
    document.querySelector("dialog")?.remove();
    document.body.className = "stopped";
    element("recovery-message").textContent =
      "Waymark has stopped. Everything up to your last tap is saved. Download a copy to be safe, then reload. The file opens under Campaigns, Restore.";
    element("recovery-reason").textContent = reason;
  }

  // Before the first paint, so that a dark page never flashes.
  document.documentElement.dataset.theme = records()[`${PREFIX}theme`] ?? "";
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError && document.body.className !== "stopped") show(error.message);
  });
  addEventListener("DOMContentLoaded", () => {
    element("recovery-reload").onclick = () => location.reload();
    element("recovery-download").onclick = () =>
      download("waymark-recovered.json", JSON.stringify({ waymark: 2, records: records() }));
  });

  return { download, show, started: () => void (document.body.className ||= "started") };
})();
