// The toolbar button. Its icon is drawn here so that the extension is all source.

export function drawIcon() {
  const size = 32;
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(size, size).getContext("2d"));
  canvas.fillStyle = "#00707a";
  canvas.roundRect(0, 0, size, size, 7);
  canvas.fill();
  Object.assign(canvas, { fillStyle: "white", font: "bold 18px sans-serif", textAlign: "center", textBaseline: "middle" });
  canvas.fillText("BC", size / 2, size / 2 + 1);
  void chrome.action.setIcon({ imageData: canvas.getImageData(0, 0, size, size) });
}

/** @type {string | undefined} */
let shown;

/** @param {boolean} needed Whether the popup has something for the person to do. */
export function showAttention(needed) {
  const text = needed ? "!" : "";
  if (text === shown) return;
  shown = text;
  void chrome.action.setBadgeText({ text });
}
