// Touching the hex map. Positions follow the app's own fit: the whole map, centred.
export async function hexMap(page, columns, rows) {
  const frame = page.locator(".hex-frame");
  await page.getByRole("button", { name: "Show the whole map" }).click();
  const box = await frame.boundingBox();
  const centre = (column, row) => [1.5 * column, Math.sqrt(3) * (row + (column % 2 ? 0 : 0.5))];
  const [[left, top], [right, bottom]] = [centre(1, 1), centre(columns, rows)];
  const side = Math.min((box.width - 2) / (right - left + 3), (box.height - 2) / (bottom - top + 4), 44);
  const place = ([column, row]) => {
    const [x, y] = centre(column, row);
    return {
      x: box.x + box.width / 2 + (x - (left + right) / 2) * side,
      y: box.y + box.height / 2 + (y - (top + bottom) / 2) * side,
    };
  };
  const session = await page.context().newCDPSession(page);
  // Each frame lists the hex under every finger.
  async function touch(...frames) {
    for (const [at, fingers] of frames.entries()) {
      const touchPoints = fingers.map((hex, id) => ({ ...place(hex), id }));
      await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  return { touch, place, tap: (hex) => touch([hex]) };
}

// Touching a picture from `drawMap`, which is fitted whole and centred.
export async function pictureMap(gm, { width = 900, height = 660, spacing = 60 } = {}) {
  const frame = gm.page.locator(".hex-frame").last();
  await frame.locator("canvas[width]").waitFor();
  await gm.tap("Show the whole map");
  const box = await frame.boundingBox();
  const scale = Math.min((box.width - 2) / width, (box.height - 2) / height);
  const onScreen = ([x, y]) => [
    box.x + box.width / 2 + (x - width / 2) * scale,
    box.y + box.height / 2 + (y - height / 2) * scale,
  ];
  const centre = ([column, row]) => [
    spacing * (1 + ((column - 1) * Math.sqrt(3)) / 2),
    spacing * (row + (column % 2 ? 0 : 0.5)),
  ];
  return {
    centre,
    async tap(hex) {
      await gm.pause();
      await gm.page.mouse.click(...onScreen(centre(hex)));
    },
    // Between two of the picture's pixels.
    async drag(from, to) {
      await gm.pause();
      await gm.page.mouse.move(...onScreen(from));
      await gm.page.mouse.down();
      await gm.page.mouse.move(...onScreen(to), { steps: 5 });
      await gm.page.mouse.up();
    },
  };
}

// How many pixels of a canvas or a PNG are each of `drawMap`'s sea and magenta, or tinged with it.
export async function colours(page, png) {
  const count = async (base64) => {
    const bytes = base64 && Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const image = await createImageBitmap(bytes ? new Blob([bytes]) : document.querySelector("canvas"));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const found = { sea: 0, magenta: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue, alpha] = data.subarray(at, at + 4);
      found.sea += red === 0x4a && green === 0x86 && blue === 0xc0 && alpha === 255;
      found.magenta += alpha > 0 && Math.min(red, blue) > green + 12;
    }
    return found;
  };
  if (!png) await page.locator("canvas[width]").first().waitFor();
  return page.evaluate(count, png?.toString("base64"));
}

// Taps a hex by keyboard, which starts from the middle of the frame and then from the last hex tapped.
export async function pressHex(page, ...arrows) {
  const frame = page.locator(".hex-frame").last();
  await frame.locator("canvas[width]").waitFor();
  for (const key of [...arrows.map((arrow) => `Arrow${arrow}`), "Enter"]) await frame.press(key);
}

// Taps so many hexes north of the middle of an exploring party's map, once that has settled on the party.
export async function tapNorth(gm, hexes) {
  const frame = gm.page.locator(".country .hex-frame");
  await frame.locator("canvas[width]").waitFor();
  await gm.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const { width, height } = await frame.boundingBox();
  await gm.pause();
  await frame.click({ position: { x: width / 2, y: height / 2 - hexes * 36 * Math.sqrt(3) } });
}
