// The levels of the preview while the picture changes, and of every pixel once it rests.
/** @import { Layer } from "./layer.js" */
import { ask, Refusal } from "./api.js";
import { find, penOf } from "./dom.js";
import { Latest } from "./latest.js";

const restMilliseconds = 400;
const sampleSide = 300;
const colors = ["#d65454", "#54d654", "#5454d6"];

/**
 * @param {ImageBitmap} bitmap
 * @returns {number[][]}
 */
function sampledLevels(bitmap) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(sampleSide, sampleSide).getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingEnabled = false;
  pen.drawImage(bitmap, 0, 0, sampleSide, sampleSide);
  const { data } = pen.getImageData(0, 0, sampleSide, sampleSide);
  const channels = colors.map(() => new Array(256).fill(0));
  for (let start = 0; start < data.length; start += 4) {
    if (data[start + 3] === 0) continue;
    for (let channel = 0; channel < 3; channel += 1) channels[channel][data[start + channel]] += 1;
  }
  return channels;
}

export class Histogram {
  #figure = find("histogram", HTMLElement);
  #caption = find("clipping", HTMLElement);
  #requests = new Latest();
  /** @type {Source | undefined} */
  #counted;
  #layer;

  /** @param {Layer} layer */
  constructor(layer) {
    this.#layer = layer;
    const button = find("levels", HTMLButtonElement);
    button.onclick = () => {
      this.#figure.hidden = !this.#figure.hidden;
      button.ariaPressed = String(!this.#figure.hidden);
      this.pause();
      this.#update();
    };
    layer.addEventListener("change", () => this.#update());
    layer.addEventListener("rest", () => this.#update());
  }

  /** Gives way to a picture that is about to be rendered. */
  pause() {
    this.#requests.cancel();
    this.#counted = undefined;
  }

  #update() {
    const { preview } = this.#layer;
    if (this.#figure.hidden || !preview || preview.source === this.#counted) return;
    this.#counted = preview.source;
    this.#draw(sampledLevels(preview.bitmap));
    this.#caption.textContent = "Counting every pixel…";
    this.#requests.runAfter(restMilliseconds, (signal) => this.#count(preview.source, signal));
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  async #count(source, signal) {
    try {
      /** @type {{channels: number[][]}} */
      const { channels } = await ask("levels", { source }, signal);
      this.#draw(channels);
      const total = channels[0].reduce((sum, count) => sum + count, 0) || 1;
      const [black, white] = [0, 255].map((level) => (100 * Math.max(...channels.map((all) => all[level]))) / total);
      this.#caption.textContent = `${black.toFixed(1)}% at 0 · ${white.toFixed(1)}% at 255`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#caption.textContent = "From the preview";
    }
  }

  /** @param {number[][]} channels */
  #draw(channels) {
    const canvas = find("bars", HTMLCanvasElement);
    const pen = penOf(canvas);
    // A spike at either end would flatten the rest.
    const tallest = Math.max(...channels.flatMap((counts) => counts.slice(1, -1)), 1);
    pen.reset();
    pen.globalCompositeOperation = "screen";
    for (const [channel, counts] of channels.entries()) {
      pen.fillStyle = colors[channel];
      for (const [level, count] of counts.entries()) {
        pen.fillRect(
          (level * canvas.width) / 256,
          canvas.height,
          canvas.width / 256,
          (-canvas.height * count) / tallest,
        );
      }
    }
  }
}
