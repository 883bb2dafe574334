// Browser features that some browsers lack. `src/browser/platform.rs` calls these.
var waymarkPlatform = (() => {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let wantsAwake = false;

  /** @param {() => void} ready */
  async function watchForUpdates(ready) {
    try {
      const workers = navigator.serviceWorker;
      let controlled = Boolean(workers.controller);
      // Every tab reloads, since the build that it is running is about to leave the cache.
      workers.addEventListener("controllerchange", () => (controlled ? location.reload() : (controlled = true)));
      registration = await workers.register("sw.js", { updateViaCache: "none" });
      const check = () => registration?.waiting && workers.controller && ready();
      const follow = () => registration?.installing?.addEventListener("statechange", check);
      registration.addEventListener("updatefound", follow);
      follow();
      check();
      // An installed app may stay open for weeks.
      document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
    } catch {
      // Without HTTPS, or with storage blocked, there is no service worker. The app still runs online.
    }
  }

  /** @param {boolean} wanted */
  function keepAwake(wanted) {
    wantsAwake = wanted;
    lock?.then((held) => held?.release());
    lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }

  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", () => keepAwake(wantsAwake));

  return {
    watchForUpdates,
    keepAwake,
    acceptUpdate: () => registration?.waiting?.postMessage("accept"),
    persist: () => void navigator.storage?.persist?.().catch(() => {}),
    needsInstalling: () => navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches,
    canShare: () => "share" in navigator,
    /** @type {(title: string, url: string) => void} */
    share: (title, url) => void navigator.share({ title, url }).catch(() => {}),
    /** @type {(text: string) => Promise<void>} */
    copy: async (text) => navigator.clipboard.writeText(text),
  };
})();
