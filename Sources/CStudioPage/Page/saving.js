// Keeps the recipe and its file in step, and never lets one overwrite the other unasked.
/** @import { Recipe } from "./recipe.js" */
import { ask, Refusal } from "./api.js";
import { answerOf, find } from "./dom.js";
import { notify, report } from "./notices.js";

export class RecipeFile {
  /** What the file held when it was last read or written. */
  #stored;
  #isSaving = false;
  #recipe;

  /**
   * @param {Recipe} recipe
   * @param {StoredRecipe} stored
   */
  constructor(recipe, stored) {
    this.#recipe = recipe;
    this.#stored = stored;
    recipe.addEventListener("change", () => this.#showState());
    find("save", HTMLElement).onclick = () => this.#saveOnce();
    addEventListener("beforeunload", (event) => this.#isChanged && event.preventDefault());
    this.#showState();
  }

  get #isChanged() {
    return this.#recipe.text !== this.#stored.text;
  }

  /**
   * Follows a change that an editor has made, unless the page has changes of its own.
   * @param {string | undefined} version What the file holds now.
   */
  async notice(version) {
    if (version === undefined && this.#stored.version !== undefined && !this.#isSaving) await this.#confirmDeletion();
    const known = this.#stored;
    const isOutdated = version !== undefined && version !== known.version && !this.#isSaving;
    find("outdated", HTMLElement).hidden = !(isOutdated && this.#isChanged);
    if (!isOutdated || this.#isChanged) return;
    /** @type {StoredRecipe} */
    const stored = await ask("recipe");
    if (this.#stored === known && !this.#isChanged) this.#adopt(stored);
  }

  /** Once the file is gone, the page has the only copy. */
  async #confirmDeletion() {
    const known = this.#stored;
    /** @type {StoredRecipe} */
    const stored = await ask("recipe");
    if (stored.version === undefined && this.#stored === known) this.#stored = stored;
    this.#showState();
  }

  /** @param {StoredRecipe} stored */
  #adopt(stored) {
    this.#stored = stored;
    this.#recipe.replace(stored.text);
    this.#showState();
  }

  async #saveOnce() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    await this.#save().catch(report);
    this.#isSaving = false;
  }

  async #save() {
    const newName = this.#stored.name === undefined ? await this.#askForName() : undefined;
    if (newName === "") return;
    const { text } = this.#recipe;
    /** @type {(version: string | undefined) => Promise<StoredRecipe>} */
    const write = (version) => ask("recipe", { text, version, newName });
    try {
      this.#stored = await write(this.#stored.version);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 409) throw error;
      /** @type {StoredRecipe} */
      const theirs = await ask("recipe");
      find("their-name", HTMLElement).textContent = theirs.name ?? "";
      find("their-text", HTMLElement).textContent = theirs.text;
      const answer = await answerOf(find("conflict", HTMLDialogElement));
      if (answer === "theirs") this.#adopt(theirs);
      if (answer !== "mine") return;
      this.#stored = await write(theirs.version);
    }
    this.#showState();
    notify(`Saved ${this.#stored.name}`);
  }

  /** @returns {Promise<string>} Empty if none is given. */
  async #askForName() {
    const answer = await answerOf(find("naming", HTMLDialogElement));
    return answer === "save" ? find("new-name", HTMLInputElement).value.trim() : "";
  }

  #showState() {
    const name = this.#stored.name ?? "New recipe";
    find("recipe-name", HTMLElement).textContent = name;
    find("unsaved", HTMLElement).hidden = !this.#isChanged;
    if (!this.#isChanged) find("outdated", HTMLElement).hidden = true;
    document.title = `${this.#isChanged ? "• " : ""}${name} – imgdsl studio`;
  }
}
