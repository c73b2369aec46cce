// Gets the result out of the studio: as a picture file, or as Swift.
import { ask, isCancellation } from "./api.js";
import { answerOf, find, make } from "./dom.js";
import { notify, report } from "./notices.js";

const dialog = find("exporting", HTMLDialogElement);
const formatMenu = find("format", HTMLSelectElement);
const quality = find("quality", HTMLInputElement);

/**
 * @param {{source: Source, picture: Picture | undefined, formats: Format[], format?: string, frameCount: number}} job
 */
export async function exportPicture({ source, picture, formats, format, frameCount }) {
  if (!picture) return notify("There is no picture to export", { hint: "open or drop one first", isError: true });
  const wanted = format ?? (formatMenu.value || picture.format);
  const usable = formats.filter(({ holdsAnimation }) => holdsAnimation || frameCount < 2);
  formatMenu.replaceChildren(...formats.map(({ name, title }) => make("option", { value: name }, title)));
  formatMenu.value = (usable.find(({ name }) => name === wanted) ?? usable[0]).name;
  const describe = () => {
    const { takesQuality, holdsAnimation, title } = formats[formatMenu.selectedIndex];
    const frames = holdsAnimation
      ? `All ${frameCount} frames.`
      : `Only frame ${source.frame}: ${title} holds just one.`;
    quality.disabled = !takesQuality;
    find("export-note", HTMLElement).textContent = frameCount > 1 ? frames : "";
  };
  formatMenu.onchange = describe;
  describe();
  find("export-title", HTMLElement).textContent = `Export ${source.output ?? "the result"}`;
  if ((await answerOf(dialog)) !== "export") return;
  const level = quality.disabled || quality.value === "" ? undefined : quality.valueAsNumber;
  await download({ source, format: formatMenu.value, quality: level });
}

/** @param {object} request */
async function download(request) {
  const waiting = find("waiting", HTMLDialogElement);
  const controller = new AbortController();
  answerOf(waiting).then(() => controller.abort());
  try {
    /** @type {{path: string, name: string, notes: string[]}} */
    const { path, name, notes } = await ask("export", request, controller.signal);
    make("a", { href: path, download: name }).click();
    notify(`Exported ${name}`, { hint: notes.join("\n") });
  } catch (error) {
    if (!isCancellation(error)) report(error);
  }
  waiting.close();
}

/** @param {string} text */
export async function copyAsSwift(text) {
  /** @type {{text: string}} */
  const { text: code } = await ask("swift", { text });
  const [state, shown] = [find("swift-state", HTMLElement), find("swift-code", HTMLElement)];
  shown.textContent = code;
  state.textContent = await navigator.clipboard.writeText(code).then(
    () => "It is on the clipboard.",
    () => "The browser would not copy it, so select it here.",
  );
  find("swift", HTMLDialogElement).showModal();
}
