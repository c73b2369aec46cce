// Suggestions under the caret, and the signature of the call that it is in.
/** @import { Editor } from "./editor.js" */
/** @import { Recipe } from "./recipe.js" */
import { ask } from "./api.js";
import { clamp, find, make } from "./dom.js";
import { Latest } from "./latest.js";
import { edited } from "./recipe.js";

export class Completion {
  #list = find("suggestions", HTMLElement);
  #signature = find("signature", HTMLElement);
  #requests = new Latest();
  #isWanted = false;
  /** @type {(Assistance & {text: string}) | undefined} */
  #offer;
  #chosen = 0;
  #editor;
  #recipe;

  /**
   * @param {Editor} editor
   * @param {Recipe} recipe
   */
  constructor(editor, recipe) {
    this.#editor = editor;
    this.#recipe = recipe;
    const { input } = editor;
    input.addEventListener("input", (event) => {
      const typed = event instanceof InputEvent && event.inputType === "insertText" ? (event.data ?? "") : "";
      const isDeleting = event instanceof InputEvent && event.inputType.startsWith("delete");
      this.#request(/[\p{L}_./"]$/u.test(typed) || (this.#offer !== undefined && isDeleting));
    });
    input.addEventListener("keydown", (event) => this.#handle(event));
    input.addEventListener("keyup", (event) => {
      const isInList = this.#offer && /Up|Down/.test(event.key);
      if (/^Arrow|^Home|^End/.test(event.key) && !isInList) this.#request(false);
    });
    input.addEventListener("click", () => this.#request(false));
    input.addEventListener("blur", () => {
      this.#close();
      this.#signature.replaceChildren();
    });
    // The text area keeps the focus.
    this.#list.addEventListener("pointerdown", (event) => event.preventDefault());
  }

  /** @param {boolean} suggests */
  #request(suggests) {
    if (suggests) this.#isWanted = true;
    else this.#close();
    this.#requests.run(async (signal) => {
      const { input } = this.#editor;
      const [text, offset] = [this.#recipe.text, input.selectionEnd];
      /** @type {Assistance} */
      const answer = await ask("assistance", { text, offset }, signal);
      if (text !== this.#recipe.text || document.activeElement !== input) return;
      this.#showSignature(answer.signature);
      const typed = text.slice(answer.replacing.start, answer.replacing.end);
      const isDone = answer.suggestions.every(({ insertion }) => insertion === typed);
      if (this.#isWanted && !isDone) this.#open({ ...answer, text }, typed);
      else this.#close();
    });
  }

  /** @param {Assistance["signature"]} signature */
  #showSignature(signature) {
    if (!signature) return this.#signature.replaceChildren();
    const { label, active = { start: 0, end: 0 }, summary = "" } = signature;
    const parts = [label.slice(0, active.start), make("b", {}, label.slice(active.start, active.end))];
    this.#signature.replaceChildren(make("code", {}, ...parts, label.slice(active.end)), make("span", {}, summary));
  }

  /**
   * @param {Assistance & {text: string}} offer
   * @param {string} typed
   */
  #open(offer, typed) {
    this.#offer = offer;
    const rows = offer.suggestions.map(({ label, kind, detail, summary }, index) =>
      make(
        "div",
        { id: `suggestion-${index}`, role: "option", title: detail ?? "", onclick: () => this.#accept(index) },
        make("code", { className: kind }, label),
        make("span", {}, summary || detail || ""),
      ),
    );
    this.#list.replaceChildren(...rows);
    this.#list.hidden = false;
    const { left, top, bottom } = this.#editor.rectangleAt(offer.replacing.start);
    const { offsetWidth, offsetHeight } = this.#list;
    this.#list.style.left = `${clamp(left - 10, 4, innerWidth - offsetWidth - 4)}px`;
    this.#list.style.top = `${bottom + offsetHeight + 8 > innerHeight ? top - offsetHeight - 4 : bottom + 4}px`;
    const exact = offer.suggestions.findIndex(({ insertion }) => insertion === typed);
    // Enter must not turn `white` into `white_balance`.
    if (exact >= 0 || !offer.isFinished) this.#choose(Math.max(exact, 0));
    else this.#chosen = -1;
  }

  #close() {
    this.#offer = undefined;
    this.#isWanted = false;
    this.#list.hidden = true;
    this.#editor.input.removeAttribute("aria-activedescendant");
  }

  /** @param {number} index */
  #choose(index) {
    const rows = [...this.#list.children];
    this.#chosen = (index + rows.length) % rows.length;
    for (const row of rows) row.ariaSelected = String(row === rows[this.#chosen]);
    rows[this.#chosen].scrollIntoView({ block: "nearest" });
    this.#editor.input.setAttribute("aria-activedescendant", rows[this.#chosen].id);
  }

  /**
   * @param {number} index
   * @returns {boolean} False if it changed nothing.
   */
  #accept(index) {
    const offer = this.#offer;
    this.#close();
    if (offer?.text !== this.#recipe.text) return false;
    const text = offer.suggestions[index].insertion;
    const caret = offer.replacing.start + text.length;
    this.#recipe.replace(edited(offer.text, [{ ...offer.replacing, text }]));
    this.#editor.select({ start: caret, end: caret });
    this.#request(/(: |\/)$/.test(text));
    return offer.text !== this.#recipe.text;
  }

  /** @param {KeyboardEvent} event */
  #handle(event) {
    if (event.key === " " && event.ctrlKey) this.#request(true);
    else if (!this.#offer || event.isComposing) return;
    else if (event.key === "Escape") this.#close();
    else if (event.key === "ArrowDown") this.#choose(this.#chosen + 1);
    else if (event.key === "ArrowUp") this.#choose(Math.max(this.#chosen, 0) - 1);
    else if (event.key !== "Tab" && (event.key !== "Enter" || this.#chosen < 0)) return;
    else if (!this.#accept(Math.max(this.#chosen, 0))) return;
    event.preventDefault();
  }
}
