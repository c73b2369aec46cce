// Pictures and recipes that are chosen, dropped or pasted.
/** @import { Recipe } from "./recipe.js" */
import { ask } from "./api.js";
import { find } from "./dom.js";
import { report } from "./notices.js";

/** @param {Picture | undefined} picture */
export function describePicture(picture) {
  document.body.classList.toggle("empty", !picture);
  find("picture-name", HTMLElement).textContent = picture?.name ?? "No picture";
  find("picture-facts", HTMLElement).textContent = picture?.facts.join(" · ") ?? "";
}

/**
 * @param {Recipe} recipe
 * @param {(picture: Picture) => void} opened
 */
export function listenForFiles(recipe, opened) {
  /** @param {File} file */
  async function open(file) {
    const query = `?name=${encodeURIComponent(file.name)}`;
    if (!/\.fx$/i.test(file.name)) return opened(await ask(`picture${query}`, file));
    /** @type {{text: string}} */
    const { text } = await ask(`recipe-text${query}`, file);
    recipe.replace(text);
  }

  /** @param {FileList | null | undefined} files */
  async function openAll(files) {
    const all = [...(files ?? [])];
    const firsts = [true, false].map((isRecipe) => all.find(({ name }) => /\.fx$/i.test(name) === isRecipe));
    for (const file of firsts) if (file) await open(file).catch(report);
  }

  const chooser = find("chooser", HTMLInputElement);
  for (const id of ["open", "choose"]) find(id, HTMLElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    await openAll(chooser.files);
    chooser.value = "";
  };
  addEventListener("paste", (event) => openAll(event.clipboardData?.files));
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openAll(event.dataTransfer.files);
  });
}
