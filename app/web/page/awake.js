// Keeps the screen on while someone plays. A browser allows that only on https or localhost, and in a tab that shows.

export class WakeLock {
  #isWanted = false;
  #isAsking = false;
  /** @type {WakeLockSentinel | undefined} */
  #held;

  constructor() {
    // A browser takes the lock away from a tab that is hidden.
    document.addEventListener("visibilitychange", () => this.#update());
  }

  /**
   * @param {boolean} isWanted
   * @returns {void}
   */
  want(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#update();
  }

  /** @returns {Promise<void>} */
  async #update() {
    if (this.#isAsking) return;
    if (this.#isWanted && !document.hidden && (this.#held?.released ?? true)) {
      this.#isAsking = true;
      // A phone that is saving its battery refuses, and the game does without.
      this.#held = await navigator.wakeLock?.request("screen").catch(() => undefined);
      this.#isAsking = false;
    }
    if (!this.#isWanted) {
      this.#held?.release();
      this.#held = undefined;
    }
  }
}
