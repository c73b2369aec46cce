// Asks the server what the recipe is made of, and what is wrong with it.
/** @import { Editor } from "./editor.js" */
/** @import { Recipe } from "./recipe.js" */
import { ask, isCancellation, Refusal } from "./api.js";
import { Latest } from "./latest.js";
import { showProblems } from "./problems.js";
import { moved } from "./tuner.js";

/** @typedef {"reading" | "running" | "rendering"} Finder */

/**
 * A recipe with an error has no controls, so its steps keep those that they had, if their text is the same.
 * @param {string} text
 * @param {Step[]} steps
 * @param {{text: string, steps: Step[]}} good
 * @returns {Step[]}
 */
function withKnownControls(text, steps, good) {
  const known = new Map(good.steps.map((step) => [good.text.slice(step.place.start, step.place.end), step]));
  return steps.map((step) => {
    const twin = known.get(text.slice(step.place.start, step.place.end));
    if (!twin) return step;
    const distance = step.place.start - twin.place.start;
    const controls = twin.controls.map((old) => ({ ...old, place: moved(old.place, distance), placement: undefined }));
    return { ...twin, place: step.place, controls };
  });
}

export class Outliner {
  hasErrors = false;
  #analyses = new Latest();
  #outlines = new Latest();
  /** @type {Map<Finder, {text: string, problems: Problem[]}>} */
  #found = new Map();
  /** @type {{text: string, steps: Step[]}} */
  #good = { text: "", steps: [] };
  #recipe;
  #editor;
  #listener;

  /**
   * @param {Recipe} recipe
   * @param {Editor} editor
   * @param {{outlined: (outline: Outline) => void, broken: (steps: Step[]) => void, judged: () => void}} listener
   *   Is told only of the recipe's present text.
   */
  constructor(recipe, editor, listener) {
    this.#recipe = recipe;
    this.#editor = editor;
    this.#listener = listener;
  }

  /**
   * @param {Source} source
   * @param {boolean} haveFilesChanged
   */
  update(source, haveFilesChanged) {
    if (haveFilesChanged || !this.#foundBy("reading")) this.#analyses.run((signal) => this.#analyze(source, signal));
    this.#outlines.run((signal) => this.#outline(source, signal));
  }

  /**
   * @param {Finder} finder
   * @param {string} text
   * @param {Problem[]} problems
   */
  note(finder, text, problems) {
    this.#found.set(finder, { text, problems });
    const [read, run] = [this.#foundBy("reading"), this.#foundBy("running")];
    const isUnreadable = read?.some(({ isError }) => isError);
    if (!read || !(run || isUnreadable)) return;
    const all = isUnreadable ? [...read] : [...read, ...(run ?? []), ...(this.#foundBy("rendering") ?? [])];
    const distinct = all.filter(
      ({ message }, index) => index < read.length || all.findIndex((other) => other.message === message) === index,
    );
    showProblems(distinct, this.#recipe, this.#editor);
    this.hasErrors = distinct.some(({ isError }) => isError);
    this.#listener.judged();
  }

  /**
   * @param {Finder} finder
   * @returns {Problem[] | undefined}
   */
  #foundBy(finder) {
    const found = this.#found.get(finder);
    return found?.text === this.#recipe.text ? found.problems : undefined;
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  async #analyze({ text }, signal) {
    /** @type {Analysis} */
    const { tokens, problems } = await ask("analysis", { text }, signal);
    if (text !== this.#recipe.text) return;
    this.#editor.color(tokens);
    this.note("reading", text, problems);
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  async #outline(source, signal) {
    const { text } = source;
    try {
      /** @type {Outline} */
      const outline = await ask("outline", { source }, signal);
      if (text !== this.#recipe.text) return;
      this.#good = { text, steps: outline.steps };
      this.#listener.outlined(outline);
      this.note("running", text, outline.problems);
    } catch (error) {
      if (!(error instanceof Refusal) || isCancellation(error)) throw error;
      if (text !== this.#recipe.text) return;
      const { problems, steps, message, hint } = error;
      if (steps) this.#listener.broken(withKnownControls(text, steps, this.#good));
      this.note("running", text, problems.length > 0 ? problems : [{ isError: true, message, hint, fixes: [] }]);
    }
  }
}
