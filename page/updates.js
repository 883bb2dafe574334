// The page's side of the service worker: installing for use offline, and moving on to a newer build.
// `src/browser/updates.rs` calls these.
var waymarkUpdates = (() => {
  const QUIET_MILLISECONDS = 600;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  // Another app on the origin may have deleted the cache.
  const refill = () => navigator.serviceWorker.controller?.postMessage("refill");

  /**
   * @param {() => void} offer Called once there is a newer build to accept.
   * @param {() => boolean} wouldLoseWork Whether a reload would.
   */
  async function watch(offer, wouldLoseWork) {
    try {
      const workers = navigator.serviceWorker;
      let isControlled = Boolean(workers.controller);
      // Every tab that can reloads, since the build that it is running is about to leave the cache.
      workers.addEventListener("controllerchange", () => {
        if (!isControlled) isControlled = true;
        else if (wouldLoseWork()) offer();
        else location.reload();
      });
      refill();
      addEventListener("online", refill);
      document.addEventListener("visibilitychange", refill);
      registration = await workers.register("sw.js", { updateViaCache: "none" });
      const check = () => registration?.waiting && workers.controller && offer();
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

  /** @returns {Promise<void>} Settles once no fetch has ended for a while. */
  function fetchesAreOver() {
    return new Promise((done) => {
      const finish = () => {
        observer.disconnect();
        done();
      };
      let timer = setTimeout(finish, QUIET_MILLISECONDS);
      const observer = new PerformanceObserver(() => {
        clearTimeout(timer);
        timer = setTimeout(finish, QUIET_MILLISECONDS);
      });
      observer.observe({ type: "resource" });
    });
  }

  async function accept() {
    // If no build is waiting, another tab has accepted it already.
    if (!registration?.waiting) return location.reload();
    // In Chromium, a fetch during the handover wakes the old worker, and the new one is left waiting.
    await fetchesAreOver();
    registration.waiting?.postMessage("accept");
  }

  return { accept, watch };
})();
