// Reads the game off its canvas, as an eye would.

/** The display as rows of `#` and `.`, judged by the middle of each of its pixels. */
export function readCanvas(page, { selector = ".room canvas", columns } = {}) {
  return page.locator(selector).first().evaluate((canvas, columns) => {
    columns ??= Number(getComputedStyle(canvas).getPropertyValue("--columns"));
    const scale = canvas.width / columns;
    // A copy, since reading the game's own canvas often would change how it is drawn.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const middle = (index) => Math.floor((index + 0.45) * scale);
    const pixel = (x, y) => {
      const at = 4 * (middle(y) * canvas.width + middle(x));
      return Math.max(...data.subarray(at, at + 3)) > 160 ? "#" : ".";
    };
    const row = (y) => Array.from({ length: columns }, (_, x) => pixel(x, y)).join("");
    return Array.from({ length: canvas.height / scale }, (_, y) => row(y)).join("\n");
  }, columns);
}

/** Where `art` is lit, as `x,y` words. */
export const litIn = (art) =>
  art.split("\n").flatMap((row, y) => [...row].flatMap((pixel, x) => (pixel === "#" ? `${x},${y}` : [])));
