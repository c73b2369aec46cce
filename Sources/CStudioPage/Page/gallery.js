// Every filter and look, each shown on the user's picture as the recipe's next step.
import { ask, askForPixels, isCancellation } from "./api.js";
import { directionOf, find, make, penOf } from "./dom.js";
import { Latest } from "./latest.js";
import { report } from "./notices.js";

const thumbnailSide = 240;

/**
 * @param {string} text
 * @returns {string}
 */
function inOneSpelling(text) {
  return text.toLowerCase().replaceAll("colour", "color").replaceAll("grey", "gray").replaceAll("centre", "center");
}

export class Gallery {
  #dialog = find("gallery", HTMLDialogElement);
  #search = find("search", HTMLInputElement);
  #shelves = find("shelves", HTMLElement);
  /** @type {Map<HTMLElement, Look>} */
  #looks = new Map();
  /** @type {Set<Element>} */
  #inSight = new Set();
  #watcher = new IntersectionObserver((entries) => this.#notice(entries), { root: this.#shelves, rootMargin: "100px" });
  #requests = new Latest();
  /** @type {Source | undefined} */
  #source;
  /** @type {Promise<void> | undefined} */
  #stocking;
  #pick;

  /** @param {(look: Look) => void} pick */
  constructor(pick) {
    this.#pick = pick;
    this.#search.oninput = () => this.#filter();
    this.#dialog.onkeydown = (event) => this.#handle(event);
    this.#dialog.onclose = () => this.#requests.cancel();
    this.#dialog.onclick = (event) => event.target === this.#dialog && this.#dialog.close();
  }

  /** @param {Source | undefined} source Nothing if there is no picture to show them on. */
  async open(source) {
    this.#source = source;
    this.#search.value = "";
    for (const button of this.#looks.keys()) button.dataset.thumbnail = "due";
    this.#dialog.showModal();
    await this.prepare();
    this.#filter();
    this.#drawNext();
  }

  /** The server tries every filter before it lists them, which takes a moment the first time. */
  prepare() {
    this.#stocking ??= this.#stock().catch((error) => {
      this.#stocking = undefined;
      if (this.#dialog.open) report(error);
    });
    return this.#stocking;
  }

  async #stock() {
    /** @type {{title: string, looks: Look[]}[]} */
    const shelves = await ask("gallery");
    const sections = shelves.map(({ title, looks }) =>
      make("section", {}, make("h3", {}, title), make("div", {}, ...looks.map((look) => this.#button(look)))),
    );
    this.#shelves.replaceChildren(...sections);
  }

  /**
   * @param {Look} look
   * @returns {HTMLElement}
   */
  #button(look) {
    const onclick = () => {
      this.#dialog.close();
      this.#pick(look);
    };
    const parts = [make("canvas"), make("b", {}, look.title), make("code", {}, look.name)];
    const button = make("button", { className: "look", title: look.summary, onclick }, ...parts);
    button.dataset.thumbnail = "due";
    this.#looks.set(button, look);
    this.#watcher.observe(button);
    return button;
  }

  /** @returns {HTMLElement[]} */
  #matches() {
    return [...this.#looks.keys()].filter((button) => !button.hidden);
  }

  #filter() {
    const words = inOneSpelling(this.#search.value).split(/\s+/);
    for (const [button, { keywords }] of this.#looks)
      button.hidden = !words.every((word) => inOneSpelling(keywords).includes(word));
    find("no-match", HTMLElement).hidden = this.#matches().length > 0 || this.#looks.size === 0;
    this.#shelves.scrollTop = 0;
  }

  /** @param {KeyboardEvent} event */
  #handle(event) {
    const matches = this.#matches();
    const direction = directionOf(event);
    const from = matches.find((button) => button === event.target);
    if (event.key === "Escape") this.#dialog.close();
    else if (event.target === this.#search && event.key === "Enter") this.prepare().then(() => this.#pickBest());
    else if (event.target === this.#search && event.key === "ArrowDown") matches[0]?.focus();
    else if (from && direction) (this.#neighbor(from, direction, matches) ?? this.#search).focus();
    else return;
    event.preventDefault();
  }

  #pickBest() {
    this.#filter();
    const matches = this.#dialog.open ? this.#matches() : [];
    const typed = this.#search.value.trim().toLowerCase();
    const names = matches.map((button) => this.#looks.get(button)?.name ?? "");
    const best = [names.indexOf(typed), names.findIndex((name) => name.startsWith(typed))].find((index) => index >= 0);
    matches[best ?? 0]?.click();
  }

  /**
   * @param {HTMLElement} from
   * @param {number[]} direction
   * @param {HTMLElement[]} matches
   * @returns {HTMLElement | undefined}
   */
  #neighbor(from, [right, down], matches) {
    if (right !== 0) return matches[matches.indexOf(from) + right] ?? from;
    const beyond = (down > 0 ? matches : matches.toReversed()).filter(
      (button) => Math.sign(button.offsetTop - from.offsetTop) === down,
    );
    const row = beyond.filter((button) => button.offsetTop === beyond[0].offsetTop);
    const distance = (/** @type {HTMLElement} */ button) => Math.abs(button.offsetLeft - from.offsetLeft);
    return row.toSorted((first, second) => distance(first) - distance(second))[0] ?? (down > 0 ? from : undefined);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #notice(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#inSight.add(target);
      else this.#inSight.delete(target);
    }
    const hasLeft = entries.some(({ target, isIntersecting }) => !isIntersecting && target.ariaBusy === "true");
    this.#drawNext(hasLeft);
  }

  /** @param {boolean} [isUrgent] */
  #drawNext(isUrgent = false) {
    this.#requests.run(async (signal) => {
      const due = [...this.#looks].find(([button]) => this.#inSight.has(button) && button.dataset.thumbnail === "due");
      if (!due || !this.#source || !this.#dialog.open) return;
      await this.#draw(...due, signal);
      this.#drawNext();
    }, isUrgent);
  }

  /**
   * @param {HTMLElement} button
   * @param {Look} look
   * @param {AbortSignal} signal
   */
  async #draw(button, { family, name }, signal) {
    const side = Math.round(thumbnailSide * devicePixelRatio);
    const request = { source: this.#source, look: { family, name }, size: { width: side, height: side } };
    button.ariaBusy = "true";
    try {
      const { bitmap, isDetail } = await askForPixels("thumbnail", request, signal);
      const canvas = /** @type {HTMLCanvasElement} */ (button.firstChild);
      Object.assign(canvas, { width: bitmap?.width ?? 0, height: bitmap?.height ?? 0 });
      if (bitmap) penOf(canvas).drawImage(bitmap, 0, 0);
      button.dataset.thumbnail = isDetail ? "detail" : "whole";
    } catch (error) {
      if (!isCancellation(error)) button.dataset.thumbnail = "failed";
    }
    button.ariaBusy = "false";
  }
}
