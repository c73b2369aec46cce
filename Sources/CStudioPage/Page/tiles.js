// The squares in which a zoomed picture is fetched and kept. At level n, the picture is halved n times.
/** @import { Viewport } from "./layer.js" */

/** Tiles that came together share a bitmap. `part` is this one's part of that, and `box` its place in the picture. */
/** @typedef {{source: Source, level: number, box: Box, part: Box, bitmap?: ImageBitmap}} Tile */
/** @typedef {{key: string, level: number, column: number, row: number}} Cell */

const side = 128;
/** Along each side of one request. */
const mostAsked = 16;
const mostKept = 4800;

/**
 * @param {Size} whole
 * @param {Viewport} viewport
 * @returns {Cell[]} In rows from the top.
 */
export function cellsInView(whole, { x, y, scale, screen }) {
  const level = Math.max(Math.floor(-Math.log2(scale) + 1e-9), 0);
  const reach = side * 2 ** level;
  /** @type {(start: number, length: number, whole: number) => number[]} */
  const across = (start, length, whole) => {
    const first = Math.floor(Math.max(-start / scale, 0) / reach);
    const count = Math.ceil(Math.min((length - start) / scale, whole) / reach) - first;
    return Array.from({ length: count }, (_, index) => first + index);
  };
  const columns = across(x, screen.width, whole.width);
  return across(y, screen.height, whole.height).flatMap((row) =>
    columns.map((column) => ({ key: `${level} ${column} ${row}`, level, column, row })),
  );
}

/**
 * Neighbours are asked for together, since they share the work along their edges.
 * @param {Cell[]} missing
 * @returns {{cells: Cell[], level: number, region: Box}}
 */
export function firstBatch(missing) {
  const [first] = missing;
  /** @type {(distance: number) => boolean} */
  const isNear = (distance) => distance >= 0 && distance < mostAsked;
  const top = missing.filter(({ row, column }) => row === first.row && isNear(column - first.column));
  const cells = missing.filter(
    ({ row, column }) => isNear(row - first.row) && top.some((cell) => cell.column === column),
  );
  const region = {
    x: first.column * side,
    y: first.row * side,
    width: (top[top.length - 1].column - first.column + 1) * side,
    height: (cells[cells.length - 1].row - first.row + 1) * side,
  };
  return { cells, level: first.level, region };
}

export class Tiles {
  /** @type {Map<string, Tile>} */
  #tiles = new Map();

  /**
   * @param {Cell[]} cells
   * @param {Source} source
   * @returns {Cell[]}
   */
  missing(cells, source) {
    return cells.filter(({ key }) => this.#tiles.get(key)?.source !== source);
  }

  /**
   * What there is to draw in these cells, coarser tiles first. An outdated tile stays until its successor comes.
   * @param {Cell[]} cells
   * @param {Source | undefined} source
   * @returns {Tile[]}
   */
  covering(cells, source) {
    const coarser = [...this.#tiles.values()].filter(
      (tile) => tile.level === cells[0]?.level + 1 && tile.source === source,
    );
    return [...coarser, ...cells.flatMap(({ key }) => this.#tiles.get(key) ?? [])];
  }

  /**
   * @param {ReturnType<typeof firstBatch>} batch
   * @param {Source} source
   * @param {ImageBitmap | undefined} bitmap What there is of the batch's region.
   * @param {Cell[]} inView These stay when there are too many.
   */
  store({ cells, level, region }, source, bitmap, inView) {
    const [replaced, needed] = [cells, inView].map((some) => new Set(some.map(({ key }) => this.#tiles.get(key))));
    const isFull = this.#tiles.size > mostKept;
    this.drop((tile) => replaced.has(tile) || (isFull && !needed.has(tile)));
    const factor = 2 ** level;
    for (const { key, column, row } of cells) {
      const [x, y] = [column * side - region.x, row * side - region.y];
      const [width, height] = [Math.min((bitmap?.width ?? 0) - x, side), Math.min((bitmap?.height ?? 0) - y, side)];
      const box = { x: column * side * factor, y: row * side * factor, width: width * factor, height: height * factor };
      // Rounding can leave the last tile of a shrunk picture empty.
      const isEmpty = width <= 0 || height <= 0;
      this.#tiles.set(key, { source, level, box, part: { x, y, width, height }, bitmap: isEmpty ? undefined : bitmap });
    }
  }

  /** @param {(tile: Tile) => boolean} isDropped */
  drop(isDropped) {
    const unused = new Set([...this.#tiles.values()].map(({ bitmap }) => bitmap));
    for (const [key, tile] of this.#tiles) {
      if (isDropped(tile)) this.#tiles.delete(key);
      else unused.delete(tile.bitmap);
    }
    for (const bitmap of unused) bitmap?.close();
  }
}
