// The text area is transparent. A copy behind it shows the colours and the marks.
/** @import { Recipe } from "./recipe.js" */
import { find, make } from "./dom.js";
import { difference } from "./recipe.js";

/** A longer recipe is shown without colours, which would slow the typing. */
const longestColored = 100_000;
const typingPauseMilliseconds = 800;

/**
 * Where a stretch is after an edit.
 * @template {Stretch} Item
 * @param {Item} item
 * @param {Edit} edit
 * @returns {Item}
 */
function shifted(item, edit) {
  const newEnd = edit.start + edit.text.length;
  const start = item.start <= edit.start ? item.start : Math.max(item.start - edit.end, 0) + newEnd;
  const end = item.end < edit.start ? item.end : Math.max(item.end - edit.end, 0) + newEnd;
  return { ...item, start, end };
}

/**
 * @param {string} text
 * @param {Token[]} marks
 * @returns {HTMLElement[]}
 */
function linesOf(text, marks) {
  const kinds = new Array(text.length + 1).fill("");
  for (const { start, end, kind } of marks) {
    for (let index = start; index < Math.min(Math.max(end, start + 1), kinds.length); index += 1) {
      kinds[index] += ` ${kind}`;
    }
  }
  let offset = 0;
  return text.split("\n").map((line) => {
    const row = make("div");
    for (let start = 0, end = 1; start < line.length; end += 1) {
      if (end < line.length && kinds[offset + end] === kinds[offset + start]) continue;
      row.append(make("span", { className: kinds[offset + start] }, line.slice(start, end)));
      start = end;
    }
    const own = kinds.slice(offset, offset + line.length + 1);
    if (own.some((kind) => kind.includes("wrong"))) row.className = "has-error";
    offset += line.length + 1;
    return row;
  });
}

export class Editor {
  input = find("recipe", HTMLTextAreaElement);
  #copy = find("colored", HTMLElement);
  /** @type {Token[]} */
  #tokens = [];
  /** @type {Token[]} */
  #marks = [];
  #shown = "";

  /** @param {Recipe} recipe */
  constructor(recipe) {
    let typing = { time: Number.NEGATIVE_INFINITY };
    this.input.addEventListener("input", () => {
      if (performance.now() - typing.time > typingPauseMilliseconds) typing = { time: 0 };
      typing.time = performance.now();
      // The server leaves a pasted byte order mark out of its offsets.
      recipe.replace(this.input.value.replace(/^\uFEFF+/, ""), typing);
    });
    recipe.addEventListener("change", () => this.#show(recipe.text));
    this.#show(recipe.text);
    this.input.setSelectionRange(recipe.text.length, recipe.text.length);
  }

  /** @param {Token[]} tokens */
  color(tokens) {
    this.#tokens = tokens;
    this.#draw();
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    if (problems.length === 0 && this.#marks.length === 0) return;
    this.#marks = problems.flatMap(({ place, isError }) =>
      place ? [{ ...place, kind: isError ? "wrong" : "doubtful" }] : [],
    );
    this.#draw();
  }

  /** @param {Stretch} place */
  select(place) {
    this.input.setSelectionRange(place.start, place.end);
    this.input.focus();
  }

  /**
   * Where a character is in the window.
   * @param {number} offset
   * @returns {DOMRect}
   */
  rectangleAt(offset) {
    const lines = this.#shown.slice(0, offset).split("\n");
    const row = this.#copy.children[lines.length - 1] ?? this.#copy;
    let column = lines[lines.length - 1].length;
    for (const { firstChild } of row.children) {
      if (!(firstChild instanceof Text)) continue;
      if (column <= firstChild.length) {
        const range = new Range();
        range.setStart(firstChild, column);
        return range.getBoundingClientRect();
      }
      column -= firstChild.length;
    }
    return row.getBoundingClientRect();
  }

  /** @param {string} text */
  #show(text) {
    const edit = difference(this.#shown, text);
    this.#tokens = this.#tokens.map((token) => shifted(token, edit));
    this.#marks = this.#marks.map((mark) => shifted(mark, edit));
    this.#shown = text;
    if (this.input.value !== text) {
      const typed = difference(this.input.value, text);
      this.input.setRangeText(typed.text, typed.start, typed.end, "end");
    }
    this.#draw();
  }

  #draw() {
    const isLong = this.#shown.length > longestColored;
    const rows = isLong
      ? [make("pre", {}, `${this.#shown}\n`)]
      : linesOf(this.#shown, [...this.#tokens, ...this.#marks]);
    const all = new DocumentFragment();
    for (const row of rows) all.append(row);
    this.#copy.replaceChildren(all);
  }
}
