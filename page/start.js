// The Start screen, which is in `index.html` so that it can be read and tapped while the wasm is on its way.
// `src/screens/start.rs` answers it.
var waymarkStart = (() => {
  const screen = /** @type {HTMLElement} */ (document.getElementById("start"));
  const modes = [...screen.querySelectorAll(".modes button")];
  /** @type {((choice: string) => void) | undefined} */
  let listener;
  /** @type {HTMLElement | undefined} A button that was tapped before the app could answer. */
  let early;

  /** @param {HTMLElement} button */
  function choose(button) {
    early?.removeAttribute("aria-busy");
    early = listener ? undefined : button;
    early?.setAttribute("aria-busy", "true");
    listener?.(button.dataset.start ?? "");
  }

  screen.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.start) choose(button);
    else if (button) for (const mode of modes) mode.setAttribute("aria-pressed", String(mode === button));
  });

  // Any other address may be a player's link, and a GM with a campaign goes back to that.
  screen.hidden = waymarkRecovery.hasCampaigns() || !["", "#/start", "#/travel"].includes(location.hash);

  return {
    /** @type {(isShown: boolean) => void} */
    setShown: (isShown) => void (screen.hidden = !isShown),
    /** @type {() => string} */
    modeName: () => screen.querySelector(".modes [aria-pressed=true] b")?.textContent ?? "",
    /** @param {(choice: string) => void} heard */
    listen(heard) {
      listener = heard;
      screen.hidden = true;
      if (early) choose(early);
    },
  };
})();
