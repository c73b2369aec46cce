// Joins the parts of the page. A change of the recipe's text is what makes all of them follow.
import { ask, isCancellation, Refusal } from "./api.js";
import { Completion } from "./completion.js";
import { find, make } from "./dom.js";
import { Editor } from "./editor.js";
import { copyAsSwift, exportPicture } from "./exporting.js";
import { Frames } from "./frames.js";
import { Gallery } from "./gallery.js";
import { Handles } from "./handles.js";
import { Histogram } from "./histogram.js";
import { listenForKeys } from "./keys.js";
import { Latest } from "./latest.js";
import { report } from "./notices.js";
import { describePicture, listenForFiles } from "./opening.js";
import { Outputs } from "./outputs.js";
import { showProblems } from "./problems.js";
import { Recipe } from "./recipe.js";
import { RecipeFile } from "./saving.js";
import { Stage } from "./stage.js";
import { StepPanel } from "./steps.js";
import { Tuner } from "./tuner.js";

const watchMilliseconds = 1000;

/** @type {Session} */
const session = await ask("session").catch((error) => {
  report(error);
  throw error;
});
const recipe = new Recipe(session.recipe.text);
const file = new RecipeFile(recipe, session.recipe);
const editor = new Editor(recipe);
const tuner = new Tuner(recipe);
const panel = new StepPanel(recipe, tuner);
const stage = new Stage();
const handles = new Handles(stage, panel, tuner);
const histogram = new Histogram(stage.after);
const frames = new Frames(stage.after, () => refresh());
const outputs = new Outputs(() => refresh());
const gallery = new Gallery(({ family, name }) =>
  panel.change({ action: "add", look: { family, name } }, undefined, ".row :is(input, select)"),
);
const [analyses, outlines] = [new Latest(), new Latest()];
/** What reading the text found wrong, and what running it did. */
const found = {
  read: { text: "", problems: /** @type {Problem[]} */ ([]) },
  run: { text: "", problems: /** @type {Problem[]} */ ([]) },
};

/** @returns {Source} */
function source() {
  return { text: recipe.text, frame: frames.frame, output: outputs.chosen?.name };
}

/** @param {boolean} [isNewInput] */
function refresh(isNewInput = false) {
  histogram.pause();
  outputs.pause();
  if (session.picture) stage.show(source(), isNewInput);
  if (isNewInput || found.read.text !== recipe.text) analyses.run(analyze);
  outlines.run(outline);
  find("undo", HTMLButtonElement).disabled = !recipe.canUndo;
  find("redo", HTMLButtonElement).disabled = !recipe.canRedo;
}

/** @param {AbortSignal} signal */
async function analyze(signal) {
  const { text } = recipe;
  /** @type {Analysis} */
  const { tokens, problems } = await ask("analysis", { text }, signal);
  if (text !== recipe.text) return;
  found.read = { text, problems };
  editor.color(tokens);
  listProblems();
}

/** @param {AbortSignal} signal */
async function outline(signal) {
  const asked = source();
  const { text } = asked;
  try {
    /** @type {Outline} */
    const answer = await ask("outline", { source: asked }, signal);
    found.run = { text, problems: answer.problems };
    panel.show(text, answer.steps);
    handles.update(text === recipe.text);
    frames.show(answer);
    outputs.show(answer.outputs, session.picture && asked);
    tuner.learn(text, answer.steps);
  } catch (error) {
    if (!(error instanceof Refusal) || isCancellation(error)) throw error;
    const { problems, message, hint } = error;
    found.run = { text, problems: problems.length > 0 ? problems : [{ isError: true, message, hint, fixes: [] }] };
    if (text === recipe.text) panel.suspend();
  }
  listProblems();
}

function listProblems() {
  const [read, run] = [found.read, found.run].map(({ text, problems }) =>
    text === recipe.text ? problems : undefined,
  );
  if (!read) return;
  const isUnreadable = read.some(({ isError }) => isError);
  if (!run && !isUnreadable) return;
  const isNew = (/** @type {Problem} */ { message }) => !read.some((known) => known.message === message);
  const problems = isUnreadable ? read : [...read, ...(run ?? []).filter(isNew)];
  showProblems(problems, recipe, editor);
  find("stale", HTMLElement).hidden = !stage.after.preview || !problems.some(({ isError }) => isError);
}

/** The editor shows what is wrong with the recipe, and the stage anything else. */
function showFailure() {
  const { failure } = stage.after;
  const banner = find("failure", HTMLElement);
  banner.hidden = !failure || failure.problems.length > 0;
  if (failure) banner.replaceChildren(failure.message, make("small", {}, failure.hint ?? ""));
}

/** Follows what other programs do to the recipe, the picture and the files that the recipe reads. */
async function watch() {
  let seen;
  for (;;) {
    try {
      /** @type {{recipe?: string, files: number, picture?: Picture}} */
      const now = await ask("changes");
      find("offline", HTMLElement).hidden = true;
      if (seen !== undefined && seen !== now.files) showPicture(now.picture);
      seen = now.files;
      await file.notice(now.recipe);
    } catch (error) {
      find("offline", HTMLElement).hidden = !(error instanceof Refusal && [0, 403].includes(error.status));
    }
    await new Promise((resolve) => setTimeout(resolve, watchMilliseconds));
  }
}

/** @param {Picture | undefined} picture */
function showPicture(picture) {
  session.picture = picture;
  describePicture(picture);
  refresh(true);
}

new Completion(editor, recipe);
listenForKeys();
listenForFiles(recipe, (picture) => {
  stage.fit();
  showPicture(picture);
});
recipe.addEventListener("change", () => refresh());
stage.after.addEventListener("change", showFailure);
stage.after.addEventListener("failure", showFailure);
find("add", HTMLElement).onpointerenter = () => gallery.prepare();
find("undo", HTMLElement).onclick = () => recipe.undo();
find("redo", HTMLElement).onclick = () => recipe.redo();
find("add", HTMLElement).onclick = () => {
  histogram.pause();
  gallery.open(session.picture && { ...source(), output: undefined });
};
find("copy-swift", HTMLElement).onclick = () => copyAsSwift(recipe.text).catch(report);
find("export", HTMLElement).onclick = () =>
  exportPicture({
    ...session,
    picture: session.picture,
    source: source(),
    format: outputs.chosen?.format,
    frameCount: frames.count,
  });
showPicture(session.picture);
watch();
