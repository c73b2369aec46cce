// Each shortcut presses a button, so the two cannot differ.
import { find } from "./dom.js";

/** @type {Record<string, string>} */
const withControl = { s: "save", o: "open", e: "export", k: "add", z: "undo", y: "redo", "shift z": "redo" };
/** @type {Record<string, string>} */
const alone = { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit", 1: "actual", b: "compare", h: "levels" };

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const isTyping = document.activeElement?.matches("textarea, select, [type=text], [type=number]");
    const key = event.key.toLowerCase();
    const hasControl = event.ctrlKey || event.metaKey;
    const id = hasControl ? withControl[(event.shiftKey ? "shift " : "") + key] : !isTyping && alone[key];
    if (!id) return;
    event.preventDefault();
    find(id, HTMLElement).click();
  });
}
