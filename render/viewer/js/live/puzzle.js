// The puzzle behind one figure: takes changes, and keeps the figure in step with them.

import { askPatiently, askQuickly } from "./solvers.js";

/** @typedef {{problem: string, text: string, view: string, strategy?: string, limit?: number}} Origin and more that only Go reads */

/**
 * @typedef {object} Form What can be changed next. It comes from our own Go, so it needs no checking.
 * @property {Origin} origin
 * @property {unknown} key
 * @property {string} board
 * @property {"" | "click" | "type" | "join"} gesture
 * @property {boolean} oneKey a square holds one character
 * @property {string} hint
 * @property {{name: string, value: string, whole: boolean}[]} fields
 * @property {{name: string, about: string, chosen: boolean}[]} strategies
 * @property {string} magic
 */

/** @typedef {{what?: string, at?: number, with?: number, near?: number, text?: string}} Change */

/**
 * @typedef {object} Easel The figure that shows a puzzle.
 * @property {HTMLElement} figure
 * @property {(data?: unknown) => void} show draws other data in it or, given none, its own again
 * @property {() => unknown} group is the same for all the figures of its cell
 * @property {AbortSignal} signal
 */

/** Clicks often come in a burst, so the long search waits this many milliseconds for the next. */
const PAUSE = 200;

/** The views that have a strategy, as in showsOneSearch of render/live. */
const ONE_SEARCH = ["player", "filmstrip", "tree"];

/** @type {Set<Puzzle>} all that are on the page */
const puzzles = new Set();

export class Puzzle {
  /** @type {Form | undefined} */
  form;
  error = "";
  /** The size of the whole search, now and as set, in words; empty where that is unknown or the figure says it. */
  counts = { now: "", asSet: "" };
  /** Called when any of those has changed. */
  onChange = () => {};

  #easel;
  #load;
  #asSet;
  #origin;
  #changes = Promise.resolve();
  #drawing = new AbortController();
  /** The reader has touched the sketch of a player, which a better one must then not replace. */
  #played = false;

  /**
   * @param {Origin} origin
   * @param {Easel} easel
   * @param {import("./solvers.js").Load} load
   */
  constructor(origin, easel, load) {
    this.#asSet = origin;
    this.#origin = origin;
    this.#easel = easel;
    this.#load = load;
    puzzles.add(this);
    for (const type of ["pointerdown", "keydown"]) {
      easel.figure.addEventListener(type, ({ target }) => (this.#played ||= target instanceof Element && target.closest(".clew-player") !== null), { capture: true });
    }
    easel.signal.addEventListener("abort", () => puzzles.delete(this));
  }

  get edited() {
    return this.#origin.text !== this.#asSet.text || this.#origin.strategy !== this.#asSet.strategy;
  }

  /** Gets the form. A sketch that nobody sees then makes the browser compile what the first edit will run. */
  async prepare() {
    await this.#apply({});
    const [origin, { signal }] = [this.#asSet, this.#easel];
    try {
      await askQuickly(this.#load, { ask: "sketch", origin }, signal);
      this.counts.asSet ||= await this.#count(origin, signal);
      this.onChange();
    } catch {
      // The first edit will meet the same fault, and report it.
    }
  }

  /**
   * Changes the puzzle here, and in the other figures that its cell drew of it.
   * @param {Change} change
   */
  async change(change) {
    await this.#apply(change);
    const { text, strategy } = this.#origin;
    for (const other of this.error ? [] : this.#siblings()) {
      const follows = change.what === "strategy" && ONE_SEARCH.includes(other.#asSet.view);
      void other.#apply(follows ? { what: "strategy", text: strategy } : { what: "text", text });
    }
  }

  /** Resolves once every change so far has been made. */
  settled() {
    return this.#changes;
  }

  reset() {
    for (const each of [this, ...this.#siblings()]) void each.#apply({}, each.#asSet);
  }

  /**
   * Makes the data of the present player from any step on.
   * @param {number} step
   */
  async playerFrom(step) {
    const signal = AbortSignal.any([this.#easel.signal, this.#drawing.signal]);
    return (await askPatiently(this.#load, { ask: "resume", origin: this.#origin, step }, signal)).figure;
  }

  #siblings() {
    const group = this.#easel.group();
    const same = (/** @type {Origin} */ { problem, text }) => problem === this.#asSet.problem && text === this.#asSet.text;
    return [...puzzles].filter((other) => other !== this && group && other.#easel.group() === group && same(other.#asSet));
  }

  /**
   * Changes are made one after another, each to the puzzle that the last one left.
   * @param {Change} change
   * @param {Origin} [to]
   */
  #apply(change, to) {
    this.#changes = this.#changes.then(async () => {
      const before = this.#origin;
      try {
        const { form } = await askQuickly(this.#load, { ask: "edit", origin: to ?? before, change }, this.#easel.signal);
        [this.form, this.error] = [/** @type {Form} */ (form), ""];
        this.#origin = to ?? (change.what ? this.form.origin : before);
        if (!this.edited) this.#origin = this.#asSet;
      } catch (error) {
        [this.error, this.#origin] = [/** @type {Error} */ (error).message, to ?? before];
      }
      if (before.text !== this.#origin.text || before.strategy !== this.#origin.strategy) void this.#draw();
      this.onChange();
    });
    return this.#changes;
  }

  /** Shows a sketch at once, and then the figure that a cell would give, if that differs. */
  async #draw() {
    this.#drawing.abort();
    this.#drawing = new AbortController();
    const [origin, { figure, show }] = [this.#origin, this.#easel];
    const signal = AbortSignal.any([this.#easel.signal, this.#drawing.signal]);
    this.counts.now = "";
    figure.ariaBusy = String(this.edited);
    if (!this.edited) return show();
    try {
      const sketch = await askQuickly(this.#load, { ask: "sketch", origin }, signal);
      show(sketch.figure);
      this.#played = false;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      const counting = this.#count(origin, signal).then((counts) => {
        this.counts.now = counts;
        this.onChange();
      });
      const drawing = askPatiently(this.#load, { ask: "draw", origin }, signal).then((whole) => {
        if (!this.#played && JSON.stringify(whole.figure) !== JSON.stringify(sketch.figure)) show(whole.figure);
      });
      await Promise.all([counting, drawing]);
    } catch (error) {
      if (signal.aborted) return;
      this.error = /** @type {Error} */ (error).message;
    }
    figure.ariaBusy = "false";
    this.onChange();
  }

  /**
   * Other views state their counts, or are meant to tell nothing of the rest of the search.
   * @type {(origin: Origin, signal: AbortSignal) => Promise<string>}
   */
  async #count(origin, signal) {
    if (origin.view !== "player" || origin.limit) return "";
    return String((await askPatiently(this.#load, { ask: "count", origin }, signal)).counts);
  }
}
