// A card for each step and `param`.
/** @import { Widget } from "./controls.js" */
/** @import { Recipe } from "./recipe.js" */
/** @import { Tuner } from "./tuner.js" */
import { ask } from "./api.js";
import { widgetFor } from "./controls.js";
import { find, iconButton, make } from "./dom.js";
import { report } from "./notices.js";

/** @typedef {{element: HTMLElement, code: HTMLElement, widgets: Widget[]}} Card */

const mostCards = 200;

/**
 * What the cards' elements depend on, as against the values in them.
 * @param {Step[]} steps
 * @returns {string}
 */
function shapeOf(steps) {
  const shape = (/** @type {Control} */ { label, form, words, sliders }) => [label, form, words, sliders.length];
  return JSON.stringify(steps.map(({ title, isOn, controls }) => [title, isOn, controls.map(shape)]));
}

/** It sends a `change` event for new steps, and when another card is in use. */
export class StepPanel extends EventTarget {
  /** @type {Step[]} */
  steps = [];
  /** @type {number | undefined} */
  selected;
  #list = find("steps", HTMLElement);
  /** @type {Map<number, Card>} */
  #cards = new Map();
  /** @type {{text: string, step?: number, part: string} | undefined} */
  #nextFocus;
  #recipe;
  #tuner;

  /**
   * @param {Recipe} recipe
   * @param {Tuner} tuner
   */
  constructor(recipe, tuner) {
    super();
    this.#recipe = recipe;
    this.#tuner = tuner;
    recipe.addEventListener("change", () => Object.assign(this.#list, { ariaBusy: String(!tuner.isCurrent) }));
  }

  /** @param {Step[]} steps Of the recipe's present text. */
  show(steps) {
    const isAlike = shapeOf(steps) === shapeOf(this.steps);
    this.steps = steps;
    this.#tuner.learn(steps);
    this.#list.ariaBusy = "false";
    if (!isAlike) this.#rebuild();
    for (const [step, { code, widgets }] of this.#cards) {
      code.textContent = steps[step].text;
      for (const [control, widget] of widgets.entries()) widget.update(steps[step].controls[control]);
    }
    if (this.#nextFocus?.text === this.#recipe.text) this.#focus(this.#nextFocus.step, this.#nextFocus.part);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Has the server change the steps.
   * @param {object} change
   * @param {number | undefined} step Where the focus goes then. Nothing means the step that is new.
   * @param {string} part
   */
  async change(change, step, part) {
    const before = this.#recipe.text;
    try {
      /** @type {{text: string}} */
      const { text } = await ask("steps", { text: before, ...change });
      if (before !== this.#recipe.text) return;
      this.#nextFocus = { text, step, part };
      this.#recipe.replace(text);
    } catch (error) {
      report(error);
    }
  }

  #rebuild() {
    const shown = [...this.steps.entries()].filter(([, step]) => step.isStage || step.controls.length > 0);
    const stages = shown.filter(([, step]) => step.isStage).map(([index]) => index);
    const held = [...this.#cards].find(([, card]) => card.element.contains(document.activeElement));
    const position = held && [...held[1].element.querySelectorAll("*")].findIndex((part) => part.matches(":focus"));
    this.#cards = new Map(shown.slice(0, mostCards).map(([index]) => [index, this.#card(index, stages)]));
    this.#list.replaceChildren(...[...this.#cards.values()].map((card) => card.element));
    if (shown.length > mostCards) this.#list.append(make("li", {}, `Only the first ${mostCards} steps have cards.`));
    this.#select(this.#cards.has(this.selected ?? -1) ? this.selected : undefined);
    const same = held && this.#cards.get(held[0])?.element.querySelectorAll("*")[position ?? 0];
    if (same instanceof HTMLElement) same.focus();
  }

  /**
   * @param {number} index
   * @param {number[]} stages
   * @returns {Card}
   */
  #card(index, stages) {
    const { title, summary = "", isStage, isOn, controls } = this.steps[index];
    const code = make("code");
    const header = make("header", {}, make("h3", { title: summary }, title), code);
    if (isStage) this.#addButtons(header, index, stages);
    const widgets = controls.map((control, position) =>
      widgetFor(control, (literal) => this.#tuner.set({ step: index, control: position }, literal)),
    );
    const element = make("li", { className: isOn ? "card" : "card off", ariaLabel: title }, header);
    element.append(...widgets.map((widget) => widget.element));
    for (const event of ["focusin", "pointerdown"]) element.addEventListener(event, () => this.#select(index));
    return { element, code, widgets };
  }

  /**
   * @param {HTMLElement} header
   * @param {number} index
   * @param {number[]} stages
   */
  #addButtons(header, index, stages) {
    const { title, isOn } = this.steps[index];
    const [earlier, later] = [-1, 1].map((way) => stages[stages.indexOf(index) + way]);
    /** @type {(change: object, step: number | undefined, part: string) => void} */
    const change = (change, step, part) => {
      if (this.#tuner.isCurrent) this.change({ index, ...change }, step, part);
    };
    const toggle = make("input", { type: "checkbox", role: "switch", checked: isOn, ariaLabel: `Use ${title}` });
    toggle.onclick = (event) => {
      event.preventDefault();
      change({ action: isOn ? "off" : "on" }, index, "header input");
    };
    const up = iconButton("up", `Move ${title} up`, () => change({ action: "move", to: earlier }, earlier, ".up"));
    const down = iconButton("down", `Move ${title} down`, () => change({ action: "move", to: later }, later, ".down"));
    const remove = iconButton("close", `Remove ${title}`, () =>
      change({ action: "remove" }, later === undefined ? earlier : later - 1, "header input"),
    );
    [up.disabled, down.disabled] = [earlier === undefined, later === undefined];
    header.prepend(toggle);
    header.append(up, down, remove);
  }

  /** @param {number | undefined} index */
  #select(index) {
    const isAnother = index !== this.selected;
    this.selected = index;
    for (const [step, { element }] of this.#cards) element.classList.toggle("selected", step === index);
    if (isAnother) this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {number | undefined} step
   * @param {string} part
   */
  #focus(step, part) {
    this.#nextFocus = undefined;
    const card = this.#cards.get(step ?? this.steps.findLastIndex(({ isStage, isOn }) => isStage && isOn))?.element;
    const target = card?.querySelector(`${part}:enabled`) ?? card?.querySelector("input");
    (target instanceof HTMLElement ? target : find("add", HTMLElement)).focus();
    card?.scrollIntoView({ block: "nearest" });
  }
}
