// A made-up map as a picture file, for the tests and the bench: sea to the west, then grass, then wooded ground.

/**
 * @typedef {object} MapDrawing
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [spacing] From centre to centre of its flat-topped hexes. Hex 0101 is at `spacing`, `spacing`.
 * @property {boolean} [hasGrid]
 * @property {string} [type]
 * @property {[number, number][]} [spared] If given, every hex but these is painted over in magenta.
 */

/**
 * Runs in a page.
 * @param {MapDrawing} drawing
 * @returns {string} A data URL.
 */
export function drawInPage({ width = 900, height = 660, spacing = 60, hasGrid = true, type = "image/png", spared }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [across, side] = [(spacing * Math.sqrt(3)) / 2, spacing / Math.sqrt(3)];
  const columns = Math.ceil(width / across);
  const kept = new Path2D();
  context.lineWidth = Math.max(1, spacing / 40);
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let column = -1; column <= columns; column++) {
    for (let row = -1; row <= height / spacing; row++) {
      const [x, y] = [spacing + (column - 1) * across, (row + (column % 2 ? 0 : 0.5)) * spacing];
      const hex = new Path2D();
      for (let corner = 0; corner <= 6; corner++) {
        hex.lineTo(x + side * Math.cos((corner * Math.PI) / 3), y + side * Math.sin((corner * Math.PI) / 3));
      }
      const band = Math.max(0, Math.min(2, Math.floor((3 * column) / columns)));
      context.strokeStyle = context.fillStyle = ["#4a86c0", "#b9cf7c", "#4d8a55"][band];
      context.fill(hex);
      if (hasGrid) context.strokeStyle = "#333";
      context.stroke(hex);
      context.fillStyle = "#1d4428";
      for (let tree = 0; tree < (band === 2 ? 5 : 0); tree++) {
        context.fillRect(x + (random() - 0.6) * side, y + (random() - 0.6) * side, side / 6, side / 5);
      }
      if (spared?.some((it) => it[0] === column && it[1] === row)) kept.addPath(hex);
    }
  }
  if (spared) {
    kept.rect(0, 0, width, height);
    context.fillStyle = "#f0f";
    context.fill(kept, "evenodd");
  }
  return canvas.toDataURL(type);
}

/** @type {(page: import("@playwright/test").Page, drawing?: MapDrawing) => Promise<Buffer>} */
export const drawMap = async (page, drawing = {}) =>
  Buffer.from((await page.evaluate(drawInPage, drawing)).split(",")[1], "base64");
