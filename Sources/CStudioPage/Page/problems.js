// The list of errors and warnings under the editor.
/** @import { Editor } from "./editor.js" */
/** @import { Recipe } from "./recipe.js" */
import { find, make } from "./dom.js";
import { edited } from "./recipe.js";

const list = find("problems", HTMLElement);
let shown = "";

/**
 * @param {Problem[]} problems Of the recipe's present text.
 * @param {Recipe} recipe
 * @param {Editor} editor
 */
export function showProblems(problems, recipe, editor) {
  const { text } = recipe;
  editor.mark(problems);
  // A screen reader reads the list again whenever it is replaced.
  const description = JSON.stringify([problems.length > 0 && text, problems]);
  if (description === shown) return;
  shown = description;

  /** @param {Problem["fixes"][number]} fix */
  function fixButton({ title, edits }) {
    const onclick = () => {
      if (recipe.text === text) recipe.replace(edited(text, edits));
      editor.input.focus();
    };
    return make("button", { className: "fix", onclick }, title);
  }

  /** @param {Stretch} place */
  function lineButton(place) {
    const line = text.slice(0, place.start).split("\n").length;
    return make("button", { className: "line", onclick: () => editor.select(place) }, `Line ${line}`);
  }

  const rows = problems.map(({ place, isError, message, hint, fixes }) =>
    make(
      "li",
      { className: isError ? "error" : "warning" },
      place ? lineButton(place) : "",
      make("p", {}, message, hint ? make("small", {}, hint) : "", ...fixes.map(fixButton)),
    ),
  );
  list.replaceChildren(...rows);
}
