// Where the player is in its recording, and the ways to move.

import { clamp } from "../canvas.js";
import { commas } from "../text.js";

/** @typedef {import("./recording.js").Recording} Recording */
/** @typedef {(step: number) => Promise<Recording>} Recorder gives a recording that holds any step of the search */

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 1000];
/** How many earlier steps are fetched when the reader goes back past the first that is held. */
const LEAD = 100;

export class Playback {
  /** Whether the outcome of the step is still hidden. */
  asking = false;
  /** @type {boolean | undefined} whether the guess about this step was right, if there was one */
  guessed;
  speed = 1;
  playing = false;
  /** How the fetching of a step is going, if there is anything to say. */
  news = "";
  #timer = 0;

  /**
   * @param {Recording} recording
   * @param {() => void} changed is called after every change
   * @param {Recorder} [recorder] where the host can run the search
   */
  constructor(recording, changed, recorder) {
    this.recorder = recorder;
    this.recording = recording;
    this.index = recording.open;
    this.changed = changed;
    this.predicting = recording.predict;
  }

  frame() {
    return this.asking ? this.recording.question(this.index) : this.recording.frame(this.index);
  }

  get finished() {
    return this.index === this.recording.last && !this.asking;
  }

  /** The numbers of the steps just outside the recording, where they can be fetched. */
  get beyond() {
    const { recorder, recording } = this;
    return { before: recorder && recording.first > 0 ? recording.first - 1 : undefined, after: recorder && recording.missingAt(recording.last) };
  }

  /**
   * Goes to any step of the search, in a recording that starts no later than from.
   * @param {number} step
   */
  async reach(step, from = step) {
    const waiting = (this.news = `Running the search to step ${commas(step)}…`);
    this.pause();
    try {
      const recording = await this.recorder?.(from);
      if (!recording || this.news !== waiting) return; // the reader has moved on
      this.recording = recording;
      this.#go(recording.indexOf(step), false);
    } catch (error) {
      if (this.news === waiting) this.news = `Step ${commas(step)} cannot be shown: ${error instanceof Error ? error.message : error}`;
    }
    this.changed();
  }

  /** @type {(index: number, asking: boolean) => void} */
  #go(index, asking) {
    this.index = clamp(index, 0, this.recording.last);
    this.asking = asking && this.predicting && this.recording.askable(index);
    this.guessed = undefined;
    this.news = "";
  }

  #advance() {
    if (this.asking) this.#go(this.index, false);
    else this.#go(this.index + 1, true);
  }

  /** @param {number | undefined} index none for a step that is not held */
  jump(index) {
    if (index === undefined) return;
    this.#go(index, false);
    this.pause();
  }

  rewind() {
    if (this.beyond.before === undefined) this.jump(0);
    else void this.reach(0);
  }

  forward() {
    const { after } = this.beyond;
    if (this.finished && after !== undefined) return void this.reach(after);
    this.#advance();
    this.pause();
  }

  back() {
    const { before } = this.beyond;
    if (this.index === 0 && before !== undefined) return void this.reach(before, Math.max(before - LEAD, 0));
    if (!this.asking && this.predicting && this.recording.askable(this.index)) this.#go(this.index, true);
    else this.#go(this.index - 1, false);
    this.pause();
  }

  /** @param {boolean} allowed */
  guess(allowed) {
    if (!this.asking || this.recording.source) return;
    this.#advance();
    this.guessed = (this.recording.steps[this.index].kind === "place") === allowed;
    this.pause();
  }

  togglePredict() {
    this.predicting = !this.predicting;
    this.jump(this.index - Number(this.asking));
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.changed();
  }

  play() {
    if (this.finished) this.#go(0, false);
    this.playing = true;
    let last = performance.now();
    let owed = 1;
    const tick = () => {
      const now = performance.now();
      // A tab that was hidden or busy does not race to catch up.
      owed += (Math.min(now - last, 250) * this.speed) / 1000;
      last = now;
      const due = owed >= 1;
      for (; owed >= 1 && this.playing; owed--) {
        this.#advance();
        this.playing = !this.finished && !this.asking && !this.recording.notes.has(this.index) && this.recording.missingAt(this.index) === undefined;
      }
      if (this.playing) this.#timer = requestAnimationFrame(tick);
      if (due) this.changed();
    };
    tick();
  }

  pause() {
    cancelAnimationFrame(this.#timer);
    this.playing = false;
    this.changed();
  }
}
