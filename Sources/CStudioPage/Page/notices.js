// Short messages at the foot of the page.
import { Refusal } from "./api.js";
import { find, iconButton, make } from "./dom.js";

const notices = find("notices", HTMLElement);

/**
 * @param {string} message
 * @param {{hint?: string, isError?: boolean}} [options]
 */
export function notify(message, { hint, isError = false } = {}) {
  const notice = make(
    "div",
    { className: isError ? "notice error" : "notice" },
    make("p", {}, message, hint ? make("small", {}, hint) : ""),
    iconButton("close", "Dismiss", () => notice.remove()),
  );
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), isError || hint ? 12000 : 4000);
}

/** @param {unknown} error */
export function report(error) {
  const message = error instanceof Error ? error.message : String(error);
  notify(message, { hint: error instanceof Refusal ? error.hint : undefined, isError: true });
}
