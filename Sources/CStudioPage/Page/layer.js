// One picture on the stage: a preview of all of it, and sharper tiles of the part that is in view.
import { askForPixels, isCancellation, Refusal } from "./api.js";
import { Latest } from "./latest.js";

/** `scale` is the screen's pixels for each of the picture's, and `x` and `y` are its corner on the screen. */
/** @typedef {{x: number, y: number, scale: number, screen: Size, room: Size}} Viewport */
/** Tiles that came together share a bitmap. `part` is this one's part of that, and `box` its place in the picture. */
/** @typedef {{source: Source, level: number, box: Box, part: Box, bitmap?: ImageBitmap}} Tile */

const tileSide = 128;
/** Along each side of one request. */
const mostTilesAsked = 16;
const mostTilesKept = 4800;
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

/** It sends `change` when there is more to draw, `rest` when it has nothing left to fetch, and `failure` when
 * that has changed. */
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
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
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
    const { level, keys } = this.#tilesInView();
    if (keys.length === 0) return;
    const coarser = [...this.#tiles.values()].filter(
      (tile) => tile.level === level + 1 && tile.source === this.#source,
    );
    for (const tile of [...coarser, ...keys.map(({ key }) => this.#tiles.get(key))]) {
      if (tile?.bitmap) place(tile.bitmap, tile.part, tile.box);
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
    if (source === this.wanted)
      this.#report(error instanceof Refusal ? error : new Refusal(0, { message: `${error}` }));
    this.#source = source === this.#good ? undefined : this.#good;
    if (this.#source || this.preview?.source === source) return;
    // What is on show is of another picture.
    this.preview = undefined;
    this.#dropTiles(() => true);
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
    const { level, keys } = this.#tilesInView();
    const missing = keys.filter(({ key }) => this.#tiles.get(key)?.source !== source);
    if (missing.length > 0) return this.#fetchTiles(source, level, missing, signal);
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
   * Fetches the same preview in place of a draft, or at another size. It waits for the hand to rest, and gives way to any change.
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

  /** @returns {{level: number, keys: {key: string, column: number, row: number}[]}} */
  #tilesInView() {
    if (!this.preview) return { level: 0, keys: [] };
    const { whole, bitmap } = this.preview;
    const { x, y, scale, screen, room } = this.#viewport(whole);
    const fitting = Math.min(room.width / whole.width, room.height / whole.height);
    if (isSameSize(bitmap, whole) || scale <= fitting * 1.001) return { level: 0, keys: [] };
    const level = Math.max(Math.floor(-Math.log2(scale) + 1e-9), 0);
    const side = tileSide * 2 ** level;
    /** @type {(start: number, length: number, whole: number) => number[]} */
    const across = (start, length, whole) => {
      const first = Math.floor(Math.max(-start / scale, 0) / side);
      const count = Math.ceil(Math.min((length - start) / scale, whole) / side) - first;
      return Array.from({ length: count }, (_, index) => first + index);
    };
    const columns = across(x, screen.width, whole.width);
    const keys = across(y, screen.height, whole.height).flatMap((row) =>
      columns.map((column) => ({ key: `${level} ${column} ${row}`, column, row })),
    );
    return { level, keys };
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
    this.#dropTiles((tile) => isResized || tile.source !== source);
    this.preview?.bitmap.close();
    this.preview = { source, room, whole, isLossy, bitmap };
  }

  /**
   * Neighbours are asked for together, since they share the work along their edges.
   * @param {Source} source
   * @param {number} level
   * @param {{key: string, column: number, row: number}[]} missing In rows from the top.
   * @param {AbortSignal} signal
   */
  async #fetchTiles(source, level, missing, signal) {
    const [first] = missing;
    /** @type {(distance: number) => boolean} */
    const isNear = (distance) => distance >= 0 && distance < mostTilesAsked;
    const firstRow = missing.filter(({ row, column }) => row === first.row && isNear(column - first.column));
    const asked = missing.filter(
      ({ row, column }) => isNear(row - first.row) && firstRow.some((tile) => tile.column === column),
    );
    const region = {
      x: first.column * tileSide,
      y: first.row * tileSide,
      width: (firstRow[firstRow.length - 1].column - first.column + 1) * tileSide,
      height: (asked[asked.length - 1].row - first.row + 1) * tileSide,
    };
    const { bitmap, whole } = await askForPixels("region", { source, level, region, view: this.#id }, signal);
    if (!this.preview || !isSameSize(whole, this.preview.whole)) {
      return this.#fetchPreview(source, this.#viewport(whole).room, signal);
    }
    const [factor, replaced] = [2 ** level, new Set(asked.map(({ key }) => this.#tiles.get(key)))];
    this.#dropTiles((tile) => replaced.has(tile));
    for (const { key, column, row } of asked) {
      const [x, y] = [column * tileSide - region.x, row * tileSide - region.y];
      const width = Math.min((bitmap?.width ?? 0) - x, tileSide);
      const height = Math.min((bitmap?.height ?? 0) - y, tileSide);
      const side = tileSide * factor;
      const box = { x: column * side, y: row * side, width: width * factor, height: height * factor };
      // Rounding can leave the last tile of a shrunk picture empty.
      const isEmpty = width <= 0 || height <= 0;
      this.#tiles.set(key, { source, level, box, part: { x, y, width, height }, bitmap: isEmpty ? undefined : bitmap });
    }
    if (this.#tiles.size <= mostTilesKept) return;
    const inView = new Set(this.#tilesInView().keys.map(({ key }) => this.#tiles.get(key)));
    this.#dropTiles((tile) => !inView.has(tile));
  }

  /** @param {(tile: Tile) => boolean} isDropped */
  #dropTiles(isDropped) {
    const unused = new Set([...this.#tiles.values()].map(({ bitmap }) => bitmap));
    for (const [key, tile] of this.#tiles) {
      if (isDropped(tile)) this.#tiles.delete(key);
      else unused.delete(tile.bitmap);
    }
    for (const bitmap of unused) bitmap?.close();
  }
}
