// One gesture is one action. The second tap of a double tap would land on whatever the first put under the finger, so
// it is dropped, on every screen. A tap elsewhere counts however soon it comes.
(() => {
  // From one tap's lifting to the next one's landing, as Android times a double tap.
  const DOUBLE_TAP_MILLISECONDS = 300;
  const SAME_SPOT_PIXELS = 24;
  // Steppers and digits are tapped quickly on purpose, and a double tap in a field selects a word.
  const REPEATABLE = "[data-repeats], input[type=text], textarea";

  /** @type {PointerEvent | undefined} */
  let landing;
  /** @type {{ landing: PointerEvent, liftedAt: number } | undefined} The last tap that counted. */
  let last;
  let isDropped = false;

  /** @type {(one: PointerEvent, other: PointerEvent) => boolean} */
  const areNear = (one, other) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_SPOT_PIXELS;

  /** @type {(event: Event) => Element | null} */
  const repeatable = ({ target }) => (target instanceof Element ? target.closest(REPEATABLE) : null);

  /** @param {PointerEvent} event */
  function isSecondTap(event) {
    if (!last || !event.isPrimary || event.timeStamp - last.liftedAt > DOUBLE_TAP_MILLISECONDS) return false;
    const isRepeat = repeatable(event) && repeatable(last.landing)?.isConnected;
    return areNear(event, last.landing) && !isRepeat;
  }

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
  const intercept = (type, listener) => addEventListener(type, listener, { capture: true, passive: false });

  intercept("pointerdown", (event) => {
    isDropped = isSecondTap(event);
    landing = event;
    if (isDropped) event.stopImmediatePropagation();
  });
  intercept("pointerup", (event) => {
    if (!isDropped) last = landing && areNear(event, landing) ? { landing, liftedAt: event.timeStamp } : undefined;
  });
  // A list drops down, and a field takes the focus, before the click.
  intercept("mousedown", (event) => isDropped && drop(event));
  intercept("click", (event) => {
    // A click from the keyboard or a screen reader has no count, and no tap of its own.
    if (isDropped && event.detail > 0) drop(event);
  });
  intercept("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) drop(event);
  });
})();
