/** @import { Recipe } from "./recipe.js" */
import { edited } from "./recipe.js";

/** @typedef {{step: number, control: number}} Address */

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
 * Writes a control's value into the recipe. The server says where, and a control that keeps moving goes on
 * from what it said first, without waiting for it again.
 */
export class Tuner {
  /** @type {{text: string, steps: Step[]} | undefined} */
  #outline;
  /** @type {{address: Address, base: string, control: Control, result: string} | undefined} */
  #gesture;
  /** @type {{address: Address, literal: string, text: string} | undefined} */
  #waiting;
  #recipe;

  /** @param {Recipe} recipe */
  constructor(recipe) {
    this.#recipe = recipe;
    // Each drag is undone by itself. After a value that was refused, only the gesture knows its place.
    addEventListener("pointerdown", () => this.#restart(), true);
    addEventListener("focusin", () => this.#restart(), true);
  }

  /**
   * The control that made the recipe's present text, if one did.
   * @returns {Address | undefined}
   */
  get active() {
    return this.#gesture?.result === this.#recipe.text ? this.#gesture.address : undefined;
  }

  /**
   * @param {Address} address
   * @returns {boolean}
   */
  isActive({ step, control }) {
    return this.active?.step === step && this.active.control === control;
  }

  /**
   * @param {string} text
   * @param {Step[]} steps
   */
  learn(text, steps) {
    this.#outline = { text, steps };
    const waiting = this.#waiting;
    if (text !== this.#recipe.text) return;
    this.#waiting = undefined;
    if (waiting?.text === text) this.set(waiting.address, waiting.literal);
  }

  /**
   * @param {Address} address
   * @param {string} literal
   */
  set(address, literal) {
    const { text } = this.#recipe;
    if (!this.#gesture || !this.isActive(address)) {
      const control = this.#outline?.text === text && this.#outline.steps[address.step]?.controls[address.control];
      if (!control) {
        this.#waiting = { address, literal, text };
        return;
      }
      this.#gesture = { address, base: text, control, result: text };
    }
    const { base, control } = this.#gesture;
    this.#gesture.result = edited(base, [{ ...control.place, text: control.before + literal + control.after }]);
    this.#recipe.replace(this.#gesture.result, this.#gesture);
  }

  #restart() {
    this.#gesture &&= { ...this.#gesture };
  }
}
