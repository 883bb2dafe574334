// Browser features that some browsers lack. `src/browser/platform.rs` calls these.
var waymarkPlatform = (() => {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let request;
  let wantsAwake = false;

  async function stayAwake() {
    const last = request;
    const lock = await last;
    const isHeld = lock && !lock.released;
    if (isHeld || request !== last || !wantsAwake || document.hidden) return;
    request = navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  /** @param {boolean} wanted */
  function keepAwake(wanted) {
    wantsAwake = wanted;
    if (wanted) return void stayAwake();
    request?.then((lock) => lock?.release());
    request = undefined;
  }

  // The browser drops the lock whenever the page is hidden, and WebKit grants one only after a gesture.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, stayAwake, true);

  return {
    keepAwake,
    persist: () => void navigator.storage?.persist?.().catch(() => {}),
    needsInstalling: () => navigator.vendor.startsWith("Apple") && !waymarkFiles.isAppleHomeScreenApp(),
    canShare: () => "share" in navigator,
    /** @type {(title: string, url: string) => void} */
    share: (title, url) => void navigator.share({ title, url }).catch(() => {}),
    /** @type {(text: string) => Promise<void>} */
    copy: async (text) => navigator.clipboard.writeText(text),
    /** @type {(png: Promise<Blob>) => Promise<void>} Safari copies only during a tap, so it is handed a promise. */
    copyPicture: async (png) => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]),
  };
})();
