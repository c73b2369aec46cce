import { isCancellation } from "./api.js";
import { report } from "./notices.js";

/** Quick work is finished although it is out of date, so that a moving slider shows motion. Slower work is dropped. */
const patienceMilliseconds = 250;

/** Does one kind of work at a time, and of what waits only the newest. */
export class Latest {
  /** @type {((signal: AbortSignal) => Promise<void>) | undefined} */
  #waiting;
  /** @type {{controller: AbortController, started: number} | undefined} */
  #running;
  #timer = 0;

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {boolean} [isUrgent] False lets the present work finish, however long it takes.
   */
  run(work, isUrgent = true) {
    this.#waiting = work;
    const running = this.#running;
    if (!running) return void this.#drain();
    const delay = running.started + patienceMilliseconds - performance.now();
    if (isUrgent) setTimeout(() => running === this.#running && running.controller.abort(), delay);
  }

  /**
   * Starts the work after a pause, unless it is cancelled by then.
   * @param {number} milliseconds
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  runAfter(milliseconds, work) {
    this.cancel();
    this.#timer = setTimeout(() => this.run(work), milliseconds);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
    this.#running?.controller.abort();
  }

  async #drain() {
    for (let work = this.#waiting; work; work = this.#waiting) {
      this.#waiting = undefined;
      this.#running = { controller: new AbortController(), started: performance.now() };
      await work(this.#running.controller.signal).catch((error) => isCancellation(error) || report(error));
    }
    this.#running = undefined;
  }
}
