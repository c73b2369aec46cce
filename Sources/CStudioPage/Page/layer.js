// One picture on the stage: a preview of all of it, and sharper tiles of the part that is in view.
/** @import { Cell } from "./tiles.js" */
import { askForPixels, isCancellation, Refusal } from "./api.js";
import { Latest } from "./latest.js";
import { cellsInView, firstBatch, Tiles } from "./tiles.js";

/** `scale` is the screen's pixels for each of the picture's, and `x` and `y` are its corner on the screen. */
/** @typedef {{x: number, y: number, scale: number, screen: Size, room: Size}} Viewport */

/** Once a preview takes this long, a change is shown as a draft first: compressed, and then also at half the density. */
const slowMilliseconds = { compressed: 30, halved: 80 };
const sharpeningPauseMilliseconds = 150;

/**
 * @param {Size} first
 * @param {Size} second
 * @returns {boolean}
 */
function isSameSize(first, second) {
  return first.width === second.width && first.height === second.height;
}

/** It sends `change` for more to draw, `rest` when it has nothing left to fetch, and `failure` when that changes. */
export class Layer extends EventTarget {
  /** @type {{source: Source, room: Size, whole: Size, isLossy: boolean, bitmap: ImageBitmap} | undefined} */
  preview;
  /** @type {Refusal | undefined} */
  failure;
  isBusy = false;
  /** @type {Source | undefined} */
  wanted;
  /** @type {Source | undefined} What is being fetched: the wanted source, or if that fails the last good one. */
  #source;
  /** @type {Source} */
  #good = { text: "", frame: 0 };
  #lastMilliseconds = 0;
  #isSharpening = false;
  #tiles = new Tiles();
  #requests = new Latest();
  /** Tells the server which requests replace each other. */
  #id = crypto.randomUUID();
  #viewport;

  /** @param {(whole: Size | undefined) => Viewport} viewport */
  constructor(viewport) {
    super();
    this.#viewport = viewport;
  }

  /**
   * @param {Source | undefined} source Nothing stops the fetching.
   * @param {boolean} isNewInput Whether the last good source may now give other pixels.
   */
  show(source, isNewInput) {
    [this.wanted, this.#source] = [source, source];
    if (isNewInput) this.#good = { ...this.#good };
    if (this.#isSharpening) this.#requests.cancel();
    this.#fetch(true);
  }

  /** Fetches what a new viewport needs. */
  follow() {
    this.#fetch(false);
  }

  /** @param {CanvasRenderingContext2D} pen */
  draw(pen) {
    if (!this.preview) return;
    const { whole, bitmap } = this.preview;
    const { x, y, scale } = this.#viewport(whole);
    /** @type {(bitmap: ImageBitmap, part: Box, box: Box) => void} */
    const place = (bitmap, part, box) => {
      const [left, top] = [Math.round(x + box.x * scale), Math.round(y + box.y * scale)];
      const width = Math.max(Math.round(x + (box.x + box.width) * scale) - left, 1);
      const height = Math.max(Math.round(y + (box.y + box.height) * scale) - top, 1);
      // Enlarged pixels are shown as squares, but only if they are the true ones.
      pen.imageSmoothingEnabled = scale < 2 || part.width < box.width;
      pen.clearRect(left, top, width, height);
      pen.drawImage(bitmap, part.x, part.y, part.width, part.height, left, top, width, height);
    };
    place(bitmap, { x: 0, y: 0, width: bitmap.width, height: bitmap.height }, { x: 0, y: 0, ...whole });
    for (const tile of this.#tiles.covering(this.#cellsInView(), this.#source)) {
      if (tile.bitmap) place(tile.bitmap, tile.part, tile.box);
    }
  }

  /** @param {boolean} isUrgent */
  #fetch(isUrgent) {
    this.isBusy = true;
    this.#requests.run(async (signal) => {
      const source = this.#source;
      const request = source && this.#nextRequest(source, signal);
      if (!request) {
        this.isBusy = false;
        this.dispatchEvent(new Event("rest"));
        return;
      }
      try {
        await request;
        this.#good = source;
        if (source === this.wanted && this.failure) this.#report(undefined);
        this.dispatchEvent(new Event("change"));
      } catch (error) {
        if (!isCancellation(error)) this.#fail(source, error);
      }
      this.#fetch(false);
    }, isUrgent);
  }

  /**
   * The last good picture stays, and can still be looked into.
   * @param {Source} source
   * @param {unknown} error
   */
  #fail(source, error) {
    if (source !== this.#source) return;
    const failure = error instanceof Refusal ? error : new Refusal(0, { message: String(error) });
    if (source === this.wanted) this.#report(failure);
    this.#source = source === this.#good ? undefined : this.#good;
    if (this.#source || this.preview?.source === source) return;
    // What is on show is of another picture.
    this.preview = undefined;
    this.#tiles.drop(() => true);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Refusal | undefined} failure */
  #report(failure) {
    this.failure = failure;
    this.dispatchEvent(new Event("failure"));
  }

  /**
   * What is in view comes first.
   * @param {Source} source
   * @param {AbortSignal} signal
   * @returns {Promise<void> | undefined}
   */
  #nextRequest(source, signal) {
    const missing = this.#tiles.missing(this.#cellsInView(), source);
    if (missing.length > 0) return this.#fetchTiles(source, missing, signal);
    const { room } = this.#viewport(this.preview?.whole);
    if (this.preview?.source === source) {
      return isSameSize(this.preview.room, room) && !this.preview.isLossy
        ? undefined
        : this.#sharpen(source, room, signal);
    }
    const isHalved = this.#lastMilliseconds > slowMilliseconds.halved && devicePixelRatio >= 1.5;
    const half = { width: Math.ceil(room.width / 2), height: Math.ceil(room.height / 2) };
    return this.#fetchPreview(
      source,
      isHalved ? half : room,
      signal,
      this.#lastMilliseconds > slowMilliseconds.compressed,
    );
  }

  /**
   * Fetches the same preview in place of a draft, or at another size.
   * It waits for the hand to rest, and gives way to any change.
   * @param {Source} source
   * @param {Size} room
   * @param {AbortSignal} signal
   */
  async #sharpen(source, room, signal) {
    this.#isSharpening = true;
    try {
      await new Promise((resolve) => {
        setTimeout(resolve, sharpeningPauseMilliseconds);
        signal.addEventListener("abort", resolve);
      });
      if (isSameSize(room, this.#viewport(this.preview?.whole).room)) await this.#fetchPreview(source, room, signal);
    } finally {
      this.#isSharpening = false;
    }
  }

  /** @returns {Cell[]} None if the preview has all the detail that the screen can show. */
  #cellsInView() {
    if (!this.preview) return [];
    const { whole, bitmap } = this.preview;
    const viewport = this.#viewport(whole);
    const fitting = Math.min(viewport.room.width / whole.width, viewport.room.height / whole.height);
    return isSameSize(bitmap, whole) || viewport.scale <= fitting * 1.001 ? [] : cellsInView(whole, viewport);
  }

  /**
   * @param {Source} source
   * @param {Size} room
   * @param {AbortSignal} signal
   * @param {boolean} [isDraft]
   */
  async #fetchPreview(source, room, signal, isDraft = false) {
    const started = performance.now();
    const request = { source, size: room, view: this.#id, isDraft };
    const { bitmap, whole, isLossy } = await askForPixels("preview", request, signal);
    if (!bitmap) throw new Error("The picture is empty");
    if (!isLossy && isSameSize(room, this.#viewport(whole).room)) this.#lastMilliseconds = performance.now() - started;
    const isResized = !this.preview || !isSameSize(whole, this.preview.whole);
    this.#tiles.drop((tile) => isResized || tile.source !== source);
    this.preview?.bitmap.close();
    this.preview = { source, room, whole, isLossy, bitmap };
  }

  /**
   * @param {Source} source
   * @param {Cell[]} missing
   * @param {AbortSignal} signal
   */
  async #fetchTiles(source, missing, signal) {
    const batch = firstBatch(missing);
    const request = { source, level: batch.level, region: batch.region, view: this.#id };
    const { bitmap, whole } = await askForPixels("region", request, signal);
    if (this.preview && isSameSize(whole, this.preview.whole))
      this.#tiles.store(batch, source, bitmap, this.#cellsInView());
    else await this.#fetchPreview(source, this.#viewport(whole).room, signal);
  }
}
