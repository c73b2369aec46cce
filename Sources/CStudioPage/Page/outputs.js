// A recipe's named outputs: tabs for those that are pictures, and a list of the values.
import { ask, Refusal } from "./api.js";
import { find, make } from "./dom.js";
import { Latest } from "./latest.js";

const restMilliseconds = 300;

export class Outputs {
  /** @type {Outline["outputs"][number] | undefined} Nothing means the recipe's result. */
  chosen;
  #tabs = find("outputs", HTMLElement);
  #values = find("values", HTMLElement);
  #requests = new Latest();
  #names = "";
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** A value may need every pixel, so it gives way to a picture that is about to be rendered. */
  pause() {
    this.#requests.cancel();
    this.#values.ariaBusy = "true";
  }

  /**
   * @param {Outline["outputs"]} outputs
   * @param {Source | undefined} source Nothing if there is no picture to measure.
   */
  show(outputs, source) {
    const pictures = outputs.filter(({ isImage }) => isImage);
    const before = this.chosen?.name;
    this.chosen = pictures.find(({ name }) => name === before);
    if (this.#names !== JSON.stringify(pictures)) {
      this.#names = JSON.stringify(pictures);
      this.#tabs.replaceChildren(...[undefined, ...pictures].map((output) => this.#tab(output)));
      this.#tabs.hidden = pictures.length === 0;
    }
    this.pause();
    if (source && pictures.length < outputs.length) {
      this.#requests.runAfter(restMilliseconds, (signal) => this.#list(source, signal));
    } else {
      this.#values.replaceChildren();
    }
    if (this.chosen?.name !== before) this.#changed();
  }

  /**
   * @param {Outline["outputs"][number] | undefined} output
   * @returns {HTMLElement}
   */
  #tab(output) {
    const onchange = () => {
      this.chosen = output;
      this.#changed();
    };
    const radio = make("input", {
      type: "radio",
      name: "output",
      checked: output?.name === this.chosen?.name,
      onchange,
    });
    return make("label", {}, radio, output?.name ?? "Result");
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  async #list(source, signal) {
    /** @type {{name: string, text: string}[]} */
    const values = await ask("values", { source }, signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return [{ name: "Values", text: error.message }];
    });
    const rows = values.map(({ name, text }) => make("div", {}, make("dt", {}, name), make("dd", {}, text)));
    this.#values.replaceChildren(...rows);
    this.#values.ariaBusy = "false";
  }
}
