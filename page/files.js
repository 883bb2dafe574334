// Hands a file to the GM. The recovery page needs it too, so it works with no wasm. `src/browser/files.rs` calls it.
var waymarkFiles = (() => {
  /** @type {Record<string, string>} */
  const TYPES = { json: "application/json", csv: "text/csv", md: "text/markdown", png: "image/png" };

  const isAppleHomeScreenApp = () =>
    ("standalone" in navigator && navigator.standalone === true) ||
    (navigator.vendor.startsWith("Apple") && matchMedia("(display-mode: standalone)").matches);

  /** @param {File} file */
  function download(file) {
    // Under its own type, a browser may show the file in place of saving it.
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * Call it during a tap. A download link is unreliable in a Home Screen app (WebKit bugs 236943 and 275288), so there
   * the file goes to the share sheet, and a link is only the last resort.
   * @param {string} name
   * @param {string | Blob} content
   * @returns {Promise<"downloaded" | "shared" | "cancelled" | "unsure">}
   */
  async function offer(name, content) {
    const file = new File([content], name, { type: TYPES[name.replace(/.*\./, "")] });
    if (!isAppleHomeScreenApp()) {
      download(file);
      return "downloaded";
    }
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
      download(file);
      return "unsure";
    }
  }

  /** @type {(canvas: HTMLCanvasElement) => Promise<Blob>} */
  const pngOf = (canvas) => new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));

  return { isAppleHomeScreenApp, offer, pngOf };
})();
