// What is wrong with the fit of the Travel screen. These run in the page.

// Controls and headings that are off the screen, cut off or under something else.
export function outOfSight() {
  const wanted =
    "header :is(button, a), .chips button, .prompt :is(h2, .actions button, .answers button, .keypad button), .which-way :is(h2, .headings button), .astray, .card";
  const isHidden = (it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    const corners = [
      [left + 8, top + 8],
      [right - 8, bottom - 8],
    ];
    return corners.some(([x, y]) => !it.contains(document.elementFromPoint(x, y)));
  };
  const shown = [...document.querySelectorAll(wanted)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  return shown.filter(isHidden).map((it) => it.ariaLabel ?? it.textContent.slice(0, 30));
}

// The story keeps its earlier lines above, to scroll back to.
export function scrolling() {
  const boxes = [
    document.documentElement,
    ...document.querySelectorAll(".panel, .leg .scrolls, .question .scrolls, .card"),
  ];
  return boxes
    .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
    .map((it) => `${it.className} ${it.scrollHeight}/${it.clientHeight}`);
}
