// The slider and the play button of an animation.
/** @import { Layer } from "./layer.js" */
import { find } from "./dom.js";

export class Frames {
  #bar = find("frames", HTMLElement);
  #slider = find("frame", HTMLInputElement);
  #play = find("play", HTMLButtonElement);
  #delayMilliseconds = 0;
  #lastStep = 0;
  #timer = 0;
  #changed;

  /**
   * @param {Layer} layer
   * @param {() => void} changed
   */
  constructor(layer, changed) {
    this.#changed = changed;
    this.#slider.oninput = () => this.#go(this.frame);
    this.#play.onclick = () => {
      this.#play.ariaPressed = String(!this.#isPlaying);
      this.#goOn();
    };
    // A slow recipe plays slowly, and skips nothing.
    layer.addEventListener("rest", () => this.#goOn());
    layer.addEventListener("change", () => layer.preview?.source === layer.wanted && this.#goOn());
  }

  get frame() {
    return this.#slider.valueAsNumber;
  }

  get count() {
    return Number(this.#slider.max) + 1;
  }

  get #isPlaying() {
    return this.#play.ariaPressed === "true";
  }

  /** @param {Outline} outline */
  show({ frameCount, duration }) {
    const before = this.frame;
    this.#bar.hidden = frameCount < 2;
    if (frameCount < 2) this.#play.ariaPressed = "false";
    this.#slider.max = String(frameCount - 1);
    this.#delayMilliseconds = (1000 * duration) / frameCount;
    this.#label();
    if (this.frame !== before) this.#changed();
  }

  #goOn() {
    clearTimeout(this.#timer);
    const wait = this.#lastStep + this.#delayMilliseconds - performance.now();
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#go((this.frame + 1) % this.count), wait);
  }

  /** @param {number} frame */
  #go(frame) {
    this.#lastStep = performance.now();
    this.#slider.value = String(frame);
    this.#label();
    this.#changed();
  }

  #label() {
    find("frame-number", HTMLElement).textContent = `Frame ${this.frame} of ${this.count}`;
    this.#slider.style.setProperty("--to", `${(100 * this.frame) / Math.max(this.count - 1, 1)}%`);
  }
}
