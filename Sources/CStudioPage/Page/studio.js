// Joins the parts of the page. A change of the recipe's text is what makes all of them follow.
import { ask } from "./api.js";
import { Completion } from "./completion.js";
import { find, make } from "./dom.js";
import { Editor } from "./editor.js";
import { copyAsSwift, exportPicture } from "./exporting.js";
import { Frames } from "./frames.js";
import { Gallery } from "./gallery.js";
import { Handles } from "./handles.js";
import { Histogram } from "./histogram.js";
import { listenForKeys } from "./keys.js";
import { report } from "./notices.js";
import { describePicture, listenForFiles } from "./opening.js";
import { Outliner } from "./outliner.js";
import { Outputs } from "./outputs.js";
import { Recipe } from "./recipe.js";
import { RecipeFile } from "./saving.js";
import { Stage } from "./stage.js";
import { StepPanel } from "./steps.js";
import { Tuner } from "./tuner.js";
import { watch } from "./watching.js";

/** @type {Session} */
const session = await ask("session").catch((error) => {
  report(error);
  throw error;
});
const recipe = new Recipe(session.recipe.text);
// This comes first, so that the server renders while the rest of the page is drawn.
recipe.addEventListener("change", () => refresh());
const file = new RecipeFile(recipe, session.recipe);
const editor = new Editor(recipe);
const tuner = new Tuner(recipe);
const panel = new StepPanel(recipe, tuner);
const stage = new Stage();
const histogram = new Histogram(stage.after);
const frames = new Frames(stage.after, () => refresh());
const outputs = new Outputs(() => refresh());
const gallery = new Gallery(({ family, name }) =>
  panel.change({ action: "add", look: { family, name } }, undefined, ".row :is(input, select)"),
);
const outliner = new Outliner(recipe, editor, {
  outlined(outline) {
    panel.show(outline.steps);
    frames.show(outline);
    outputs.show(outline.outputs, session.picture && source());
  },
  // The control that caused an error stays as it is, so that it can mend it.
  broken: (steps) => tuner.isCurrent || panel.show(steps),
  judged: () => Object.assign(find("stale", HTMLElement), { hidden: !session.picture || !outliner.hasErrors }),
});

/** @returns {Source} */
function source() {
  return { text: recipe.text, frame: frames.frame, output: outputs.chosen?.name };
}

/** @param {boolean} [haveFilesChanged] */
function refresh(haveFilesChanged = false) {
  histogram.pause();
  outputs.pause();
  if (session.picture) stage.show(source(), haveFilesChanged);
  outliner.update(source(), haveFilesChanged);
  find("undo", HTMLButtonElement).disabled = !recipe.canUndo;
  find("redo", HTMLButtonElement).disabled = !recipe.canRedo;
}

/** The editor shows what is wrong with the recipe, and the stage anything else. */
function showFailure() {
  const { failure, wanted } = stage.after;
  const banner = find("failure", HTMLElement);
  banner.hidden = !failure || failure.problems.length > 0;
  if (failure) banner.replaceChildren(failure.message, make("small", {}, failure.hint ?? ""));
  if (wanted) outliner.note("rendering", wanted.text, failure?.problems ?? []);
}

/** @param {Picture | undefined} picture */
function showPicture(picture) {
  session.picture = picture;
  describePicture(picture);
  refresh(true);
}

function openGallery() {
  const text = outliner.hasErrors ? (stage.after.preview?.source.text ?? "") : recipe.text;
  histogram.pause();
  gallery.open(session.picture && { text, frame: frames.frame });
}

new Completion(editor, recipe);
new Handles(stage, panel, tuner);
listenForKeys();
listenForFiles(recipe, (picture) => {
  stage.fit();
  showPicture(picture);
});
stage.after.addEventListener("failure", showFailure);
find("undo", HTMLElement).onclick = () => recipe.undo();
find("redo", HTMLElement).onclick = () => recipe.redo();
find("add", HTMLElement).onpointerenter = () => gallery.prepare();
find("add", HTMLElement).onclick = openGallery;
find("copy-swift", HTMLElement).onclick = () => copyAsSwift(recipe.text).catch(report);
find("export", HTMLElement).onclick = () => {
  const { picture, formats } = session;
  exportPicture({ picture, formats, source: source(), format: outputs.chosen?.format, frameCount: frames.count });
};
showPicture(session.picture);
watch(file, showPicture);
