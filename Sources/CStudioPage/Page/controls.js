// The sliders, pickers and menus for one argument.
import { clamp, make } from "./dom.js";
import { numberLiteral } from "./tuner.js";

/** @typedef {{element: HTMLElement, update: (control: Control) => void}} Widget */
/** @typedef {(literal: string) => void} Setter */

let lastID = 0;

/**
 * @param {string} label
 * @param {HTMLElement} main
 * @param {...HTMLElement} rest
 * @returns {HTMLElement}
 */
function row(label, main, ...rest) {
  lastID += 1;
  main.id = `control-${lastID}`;
  return make("div", { className: "row" }, make("label", { htmlFor: main.id }, label), main, ...rest);
}

/**
 * @param {string} label
 * @param {() => void} changed
 * @returns {{element: HTMLElement, literal: () => string, update: (slider: Slider) => void}}
 */
function sliderRow(label, changed) {
  const track = make("input", { type: "range" });
  const field = make("input", { type: "number", step: "any", ariaLabel: `${label}, exactly` });
  const unit = make("span");
  /** @type {Slider} */
  let now;
  /** @type {[number, number]} */
  let reach;
  const fill = () => {
    const share = (/** @type {number} */ value) =>
      `${(100 * (value - Number(track.min))) / (Number(track.max) - Number(track.min))}%`;
    // The colour runs from 0 to the value, whichever side that is on.
    track.style.setProperty("--from", share(Math.min(now.value, 0)));
    track.style.setProperty("--to", share(Math.max(now.value, 0)));
    track.ariaValueText = numberLiteral(now.value, now);
  };
  /** @param {number} value */
  const take = (value) => {
    if (!Number.isFinite(value)) return;
    now = { ...now, value };
    fill();
    changed();
  };
  track.oninput = () => {
    take(clamp(track.valueAsNumber, ...reach));
    field.value = String(Number(now.value.toPrecision(6)));
  };
  field.oninput = () => {
    if (field.value !== "") track.value = field.value;
    take(field.valueAsNumber);
  };
  return {
    element: row(label, track, make("span", { className: "amount" }, field, unit)),
    literal: () => numberLiteral(now.value, now),
    update(slider) {
      // A range that follows the value would run away from the hand that holds it.
      const isHeld = document.activeElement === track && slider.unit === now.unit;
      if (!isHeld || slider.value !== clamp(slider.value, ...reach)) {
        const { minimum, maximum, step } = slider;
        // The track counts its steps from its start, which must therefore be a round number.
        const [min, max] = [Math.floor(minimum / step + 1e-9), Math.ceil(maximum / step - 1e-9)].map((steps) =>
          (steps * step).toPrecision(12),
        );
        Object.assign(track, { min, max, step });
        reach = [minimum, maximum];
      }
      now = slider;
      track.value = String(slider.value);
      if (field.valueAsNumber !== slider.value) field.value = String(Number(slider.value.toPrecision(6)));
      unit.textContent = slider.unit;
      fill();
    },
  };
}

/** @type {(control: Control, set: Setter) => Widget} */
function numbers(control, set) {
  const changed = () => {
    const literals = rows.map((part) => part.literal()).join(", ");
    set(control.form === "list" ? `[${literals}]` : literals);
  };
  /** @type {ReturnType<typeof sliderRow>[]} */
  const rows = control.sliders.map(({ label }) => sliderRow(label, changed));
  return {
    element: make("div", {}, ...rows.map((part) => part.element)),
    update({ sliders }) {
      for (const [index, part] of rows.entries()) part.update(sliders[index]);
    },
  };
}

/** @type {(control: Control, set: Setter) => Widget} */
function color({ label }, set) {
  const picker = make("input", { type: "color" });
  const opacity = make("input", { type: "range", max: "255", ariaLabel: `${label}, opacity`, title: "Opacity" });
  const hex = make("code");
  const show = () => {
    const alpha = opacity.valueAsNumber;
    hex.textContent = picker.value + (alpha < 255 ? alpha.toString(16).padStart(2, "0") : "");
    opacity.style.setProperty("--color", picker.value);
    return hex.textContent;
  };
  opacity.oninput = () => set(show());
  picker.oninput = () => {
    // Whoever picks a colour wants to see it.
    if (opacity.value === "0") opacity.value = "255";
    set(show());
  };
  const element = row(label, picker, opacity, hex);
  element.classList.add("color");
  return {
    element,
    update({ value }) {
      picker.value = value.slice(0, 7);
      opacity.value = String(Number.parseInt(value.slice(7) || "ff", 16));
      show();
    },
  };
}

/** @type {(control: Control, set: Setter) => Widget} */
function choice({ label, words }, set) {
  const options = words.map((word) => make("option", { value: word }, word.replaceAll("_", " ")));
  const menu = make("select", { onchange: () => set(menu.value) }, ...options);
  return { element: row(label, menu), update: ({ value }) => Object.assign(menu, { value }) };
}

/** @type {(control: Control, set: Setter) => Widget} */
function flag({ label }, set) {
  const box = make("input", { type: "checkbox", role: "switch", onchange: () => set(String(box.checked)) });
  return { element: row(label, box), update: ({ value }) => Object.assign(box, { checked: value === "true" }) };
}

/** @type {(control: Control, set: Setter) => Widget} */
function text({ label }, set) {
  const field = make("input", { type: "text", oninput: () => set(`"${field.value.replace(/["\\]/g, "\\$&")}"`) });
  return {
    element: row(label, field),
    update: ({ value }) => field.value === value || Object.assign(field, { value }),
  };
}

/**
 * @param {Control} control
 * @param {Setter} set
 * @returns {Widget}
 */
export function widgetFor(control, set) {
  const widget = { number: numbers, list: numbers, color, choice, flag, text }[control.form](control, set);
  widget.element.title = control.summary ?? "";
  widget.update(control);
  return widget;
}
