/** @import { RecipeFile } from "./saving.js" */
import { ask, Refusal } from "./api.js";
import { find } from "./dom.js";

const pauseMilliseconds = 1000;

/**
 * Follows what other programs do to the recipe, the picture and the files that the recipe reads. It never returns.
 * @param {RecipeFile} file
 * @param {(picture: Picture | undefined) => void} filesChanged
 */
export async function watch(file, filesChanged) {
  let seen;
  for (;;) {
    try {
      /** @type {{recipe?: string, files: number, picture?: Picture}} */
      const now = await ask("changes");
      find("offline", HTMLElement).hidden = true;
      if (seen !== undefined && seen !== now.files) filesChanged(now.picture);
      seen = now.files;
      await file.notice(now.recipe);
    } catch (error) {
      find("offline", HTMLElement).hidden = !(error instanceof Refusal && [0, 403].includes(error.status));
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMilliseconds));
  }
}
