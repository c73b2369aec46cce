/** @import { Viewport } from "./layer.js" */
import { clamp } from "./dom.js";

const greatestScale = 32;
/** Between a fitted picture and the stage's edge, in CSS pixels. */
const margin = 20;
/** What the server renders at most. */
const longestPreviewSide = 4096;

/** Which part of a picture the stage shows. Its measures are in the screen's own pixels. */
export class Camera {
  screen = { width: 1, height: 1 };
  /** @type {number | undefined} Nothing fits the whole picture in. */
  #scale;
  /** In shares of the picture's sides, so that it outlasts a change of size. */
  #center = [0.5, 0.5];

  get isFitted() {
    return this.#scale === undefined;
  }

  fit() {
    this.#scale = undefined;
    this.#center = [0.5, 0.5];
  }

  /**
   * @param {Size} [whole]
   * @returns {Viewport}
   */
  viewport(whole = { width: 1, height: 1 }) {
    const { screen } = this;
    const scale = this.#scale ?? this.#fitting(whole);
    const [x, y] = this.#centerWithin(whole, scale);
    return {
      x: Math.round(screen.width / 2 - x * whole.width * scale),
      y: Math.round(screen.height / 2 - y * whole.height * scale),
      scale,
      screen,
      room: this.#room(),
    };
  }

  /**
   * @param {Size} whole
   * @param {number} wanted
   * @param {number[]} [anchor] The place on the screen that stays still.
   */
  zoom(whole, wanted, anchor = [this.screen.width / 2, this.screen.height / 2]) {
    const before = this.viewport(whole).scale;
    const scale = clamp(wanted, Math.min(this.#fitting(whole), 1), greatestScale);
    if (scale === this.#fitting(whole)) return this.fit();
    const [x, y] = this.#centerWithin(whole, before);
    const shift = 1 / before - 1 / scale;
    this.#scale = scale;
    this.#center = [
      x + ((anchor[0] - this.screen.width / 2) * shift) / whole.width,
      y + ((anchor[1] - this.screen.height / 2) * shift) / whole.height,
    ];
  }

  /**
   * Moves the picture.
   * @param {Size} whole
   * @param {number} right
   * @param {number} down
   */
  pan(whole, right, down) {
    const { scale } = this.viewport(whole);
    const [x, y] = this.#centerWithin(whole, scale);
    this.#center = [x - right / scale / whole.width, y - down / scale / whole.height];
  }

  /** @returns {Size} */
  #room() {
    const side = (/** @type {number} */ length) =>
      clamp(Math.round(length - 2 * margin * devicePixelRatio), 1, longestPreviewSide);
    return { width: side(this.screen.width), height: side(this.screen.height) };
  }

  /**
   * A small picture is enlarged by a whole number, which keeps it crisp.
   * @param {Size} whole
   * @returns {number}
   */
  #fitting(whole) {
    const room = this.#room();
    const scale = Math.min(room.width / whole.width, room.height / whole.height);
    return scale > 1 ? Math.min(Math.floor(scale), 8) : scale;
  }

  /**
   * @param {Size} whole
   * @param {number} scale
   * @returns {number[]}
   */
  #centerWithin(whole, scale) {
    return [this.screen.width / whole.width, this.screen.height / whole.height].map((share, axis) => {
      const half = Math.min(share / scale / 2, 0.5);
      return clamp(this.#center[axis], half, 1 - half);
    });
  }
}
