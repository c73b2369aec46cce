const historyLength = 500;

/**
 * The one stretch of `before` that `after` replaces.
 * @param {string} before
 * @param {string} after
 * @returns {Edit}
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/**
 * @param {string} text
 * @param {Edit[]} edits
 * @returns {string}
 */
export function edited(text, edits) {
  return edits
    .toSorted((first, second) => second.start - first.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

/** The recipe's text, which is all the state that there is to undo. It sends `change` events. */
export class Recipe extends EventTarget {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {unknown} */
  #lastCause;

  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {string} text
   * @param {unknown} [cause] Changes in a row that have the same cause are undone together.
   */
  replace(text, cause) {
    if (text === this.text) return;
    if (cause === undefined || cause !== this.#lastCause) this.#past = [...this.#past, this.text].slice(-historyLength);
    this.#future = [];
    this.#set(text, cause);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#set(text, undefined);
  }

  /**
   * @param {string} text
   * @param {unknown} cause
   */
  #set(text, cause) {
    this.text = text;
    this.#lastCause = cause;
    this.dispatchEvent(new Event("change"));
  }
}
