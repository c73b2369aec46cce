// The points of a step, which are dragged on the picture.
/** @import { Stage } from "./stage.js" */
/** @import { StepPanel } from "./steps.js" */
/** @import { Address, Tuner } from "./tuner.js" */
import { directionOf, find, follow, make } from "./dom.js";
import { numberLiteral } from "./tuner.js";

/** @typedef {{address: Address, sliders: Slider[], placement: Placement, values: number[]}} Point */

export class Handles {
  #holder = find("handles", HTMLElement);
  /** @type {Point[]} */
  #points = [];
  #stage;
  #panel;
  #tuner;

  /**
   * @param {Stage} stage
   * @param {StepPanel} panel
   * @param {Tuner} tuner
   */
  constructor(stage, panel, tuner) {
    this.#stage = stage;
    this.#panel = panel;
    this.#tuner = tuner;
    stage.addEventListener("draw", () => this.#place());
    panel.addEventListener("change", () => this.#update());
  }

  /** Shows the points of the card in use, or else of the last step that has any. */
  #update() {
    const { steps, selected } = this.#panel;
    const step = selected ?? steps.findLastIndex(({ controls }) => controls.some(({ placement }) => placement));
    const placed = [...(steps[step]?.controls ?? []).entries()].flatMap(([control, { placement, sliders, label }]) =>
      placement ? [{ address: { step, control }, sliders, placement, label }] : [],
    );
    this.#points = placed.map((point) => ({ ...point, values: point.sliders.map(({ value }) => value) }));
    if (this.#holder.children.length !== placed.length) {
      this.#holder.replaceChildren(...placed.map((_, index) => this.#handle(index)));
    }
    for (const [index, { label }] of placed.entries()) {
      const title = `${steps[step].title}: ${label}`;
      Object.assign(this.#holder.children[index], { title, ariaLabel: `${title}. The arrow keys move it.` });
    }
    this.#place();
  }

  /**
   * @param {number} index
   * @returns {HTMLElement}
   */
  #handle(index) {
    const handle = make("button", { className: "handle" });
    handle.onpointerdown = (start) =>
      follow(handle, start, (event) => {
        const [viewport, point] = [this.#stage.viewport, this.#points[index]];
        if (!viewport || !point) return;
        const { origin, scale } = point.placement;
        const corner = [viewport.x, viewport.y];
        const onPicture = this.#stage.placeOf(event).map((place, axis) => (place - corner[axis]) / viewport.scale);
        this.#move(point, (axis) => (onPicture[axis] - origin[axis]) / scale[axis]);
      });
    handle.onkeydown = (event) => {
      const [direction, point] = [directionOf(event), this.#points[index]];
      if (!direction) return;
      event.preventDefault();
      const stride = (/** @type {number} */ axis) =>
        Math.max(point.sliders[axis].step, 1) * Math.sign(point.placement.scale[axis]) * (event.shiftKey ? 10 : 1);
      this.#move(point, (axis) => point.values[axis] + direction[axis] * stride(axis));
    };
    return handle;
  }

  /**
   * @param {Point} point
   * @param {(axis: number) => number} valueAlong
   */
  #move(point, valueAlong) {
    point.values = point.sliders.map(({ unit }, axis) => Number(valueAlong(axis).toFixed(unit === "%" ? 1 : 0)));
    const literals = point.sliders.map((slider, axis) => numberLiteral(point.values[axis], slider));
    this.#tuner.set(point.address, `[${literals.join(", ")}]`);
    this.#place();
  }

  #place() {
    const { viewport, after } = this.#stage;
    this.#holder.hidden = !viewport || after.preview?.source.output !== undefined;
    if (!viewport) return;
    for (const [index, { placement, values }] of this.#points.entries()) {
      const [left, top] = [viewport.x, viewport.y].map((corner, axis) => {
        const onPicture = placement.origin[axis] + values[axis] * placement.scale[axis];
        return `${(corner + onPicture * viewport.scale) / devicePixelRatio}px`;
      });
      Object.assign(/** @type {HTMLElement} */ (this.#holder.children[index]).style, { left, top });
    }
  }
}
