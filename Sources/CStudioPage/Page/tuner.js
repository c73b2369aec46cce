/** @import { Recipe } from "./recipe.js" */
import { edited } from "./recipe.js";

/** @typedef {{step: number, control: number}} Address */
/** @typedef {Pick<Control, "place" | "before" | "after">} Slot */

/**
 * A number as a recipe writes it.
 * @param {number} value
 * @param {Slider} slider
 * @returns {string}
 */
export function numberLiteral(value, slider) {
  return `${Number(value.toPrecision(12))}${slider.unit}`;
}

/**
 * @param {Stretch} place
 * @param {number} distance
 * @returns {Stretch}
 */
export function moved({ start, end }, distance) {
  return { start: start + distance, end: end + distance };
}

/**
 * Where a slot is once another has been filled. Nothing if it was written over.
 * @param {Slot} slot
 * @param {Slot} filled
 * @param {Stretch} value Where the new value stands.
 * @returns {Slot | undefined}
 */
function slotAfter(slot, filled, value) {
  if (slot === filled) return { place: value, before: "", after: "" };
  if (slot.before !== "" && filled.before !== "" && slot.place.start === filled.place.start) {
    // Both were missing from one call, which now has its parentheses.
    return { place: { start: value.end, end: value.end }, before: slot.before.replace(/^\(/, ", "), after: "" };
  }
  if (slot.place.end <= filled.place.start) return slot;
  if (slot.place.start < filled.place.end) return undefined;
  return { ...slot, place: moved(slot.place, value.end + filled.after.length - filled.place.end) };
}

/**
 * Writes the controls' values into the recipe. The server says where each goes. This follows those places through its
 * own edits, so that no move has to wait for the server.
 */
export class Tuner {
  /** @type {string | undefined} */
  #text;
  /** @type {(Slot | undefined)[][]} */
  #slots = [];
  /** Moves are undone together for as long as this stays the same. */
  #gesture = {};
  #recipe;

  /** @param {Recipe} recipe */
  constructor(recipe) {
    this.#recipe = recipe;
    for (const event of ["pointerdown", "focusin"]) addEventListener(event, () => this.#startGesture(), true);
  }

  /** False from when something else changes the text until the server has described it. */
  get isCurrent() {
    return this.#text === this.#recipe.text;
  }

  /** @param {Step[]} steps Of the recipe's present text. */
  learn(steps) {
    this.#text = this.#recipe.text;
    this.#slots = steps.map(({ controls }) => controls);
  }

  /**
   * @param {Address} address
   * @param {string} literal
   */
  set({ step, control }, literal) {
    const filled = this.#slots[step]?.[control];
    if (!filled || !this.isCurrent) return;
    const start = filled.place.start + filled.before.length;
    const value = { start, end: start + literal.length };
    this.#slots = this.#slots.map((slots) => slots.map((slot) => slot && slotAfter(slot, filled, value)));
    this.#text = edited(this.#recipe.text, [{ ...filled.place, text: filled.before + literal + filled.after }]);
    this.#recipe.replace(this.#text, this.#gesture);
  }

  #startGesture() {
    this.#gesture = {};
  }
}
