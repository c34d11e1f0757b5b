// The steps that a player holds, and what is shown at each.

import { apply, bulk, copyScene, emptyScene, readKey } from "../board/scene.js";
import { integer, list, must, record, text } from "../check.js";
import { commas, count } from "../text.js";
import { History } from "./history.js";
import { MAX_STEPS, readOutline, readSource, readStep, readStretch, refuses } from "./stored.js";

/** @typedef {import("../board/scene.js").Scene} Scene */
/** @typedef {import("./stored.js").Step} Step */
/** @typedef {import("./stored.js").StepKind} StepKind */

/**
 * @typedef {object} Frame All that the player shows at one moment.
 * @property {number} index of the step, among those held
 * @property {number} now the last step whose outcome is known: index, or the one before while asking
 * @property {StepKind | "ask"} kind
 * @property {import("./history.js").TreeNode} focus the node that the step is about
 * @property {import("./history.js").TreeNode} top the last move that stands, or the root
 * @property {string} sentence
 * @property {number} line of a program's source; 0 for none
 * @property {Scene} scene good until the next frame is asked for
 */

const MAX_STRETCHES = 10_000;
/** The most squares that all the steps together may change. */
const MAX_WORK = 30_000_000;

/**
 * Any step can be had quickly by its index, which counts only what is held. A gap, however long, takes one
 * index. A step's number is its place in the whole search.
 */
export class Recording {
  /** @type {Step[]} */
  steps = [];
  /** @type {{index: number, first: number, last: number}[]} where each starts, and the numbers of its steps */
  stretches = [];
  /** @type {Map<number, string>} by index */
  notes = new Map();
  /** @type {{index: number, scene: Scene}[]} copies of the board to replay from, in order */
  #checkpoints = [];
  #cursor;
  #printedAtFirst;
  /** The indexes of the steps that print. */
  #printing;

  /** @param {unknown} data */
  constructor(data) {
    const body = record(data, "player");
    const key = readKey(body.key);
    const different = list(body.steps, "steps", MAX_STEPS).map((stored) => readStep(key, stored));
    const opening = readStretch(key, different, body, MAX_STEPS);
    this.#append(opening);
    for (const stored of list(body.later, "stretches", MAX_STRETCHES)) this.#append(readStretch(key, different, stored, MAX_STEPS - this.steps.length));
    /** The index of the last step. */
    this.last = this.steps.length - 1;
    /** The number of the first. */
    this.first = opening.first;
    this.title = text(body.title, "title");
    this.outline = readOutline(body.outline);
    this.source = body.program ? readSource(body.program) : undefined;
    /** The index of the step to show first. */
    this.open = this.indexOf(Math.max(integer(body.open, "step to open at"), this.first));
    this.predict = body.predict === true;
    this.history = new History(this.steps, opening.before);
    this.#printedAtFirst = opening.before.printed;
    this.#printing = this.steps.flatMap(({ printed }, index) => (printed ? [index] : []));
    this.prints = this.#printing.length > 0 || this.#printedAtFirst !== "";
    this.#cursor = { index: this.last, scene: this.#rehearse(emptyScene(key)) };
    /** The largest board among the checkpoints, for the layout to make room for. */
    this.board = [...this.#checkpoints.map(({ scene }) => scene), copyScene(this.#cursor.scene)].reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  }

  /** @param {import("./stored.js").Stretch} stretch */
  #append({ first, before, steps, notes }) {
    const previous = this.stretches.at(-1);
    if (previous) {
      must(first > previous.last + 1, "first step");
      this.steps.push({ kind: "gap", label: "", change: before.change, sentence: "", line: 0, printed: before.printed, leaves: before });
    }
    const index = this.steps.length;
    this.stretches.push({ index, first, last: first + steps.length - 1 });
    for (const step of steps) this.steps.push(step);
    for (const [number, note] of notes) this.notes.set(index + number - first, note);
  }

  /**
   * The number of a step, or of the first in a gap.
   * @param {number} index
   */
  numberOf(index) {
    const stretch = this.stretches.findLast((each) => each.index <= index) ?? this.stretches[0];
    return stretch.first + index - stretch.index;
  }

  /**
   * The index of a step, or else of the gap or the end that it lies in.
   * @param {number} number
   */
  indexOf(number) {
    const { index, first, last } = this.stretches.findLast((each) => each.first <= number) ?? this.stretches[0];
    return index + Math.min(number, last + 1) - first;
  }

  /** @param {number} number */
  holds(number) {
    return this.stretches.some(({ first, last }) => first <= number && number <= last);
  }

  /**
   * The number of the first step that is not held, at a gap or at the last step of a longer search.
   * @param {number} index
   */
  missingAt(index) {
    const { kind } = this.steps[index];
    if (kind === "gap") return this.numberOf(index);
    return index === this.last && kind !== "end" && kind !== "stop" ? this.numberOf(index) + 1 : undefined;
  }

  /**
   * The end of what a program printed before a step.
   * @type {(index: number, most: number) => string}
   */
  printedBefore(index, most) {
    let all = "";
    for (let i = this.#printing.findLastIndex((each) => each < index); i >= 0 && all.length < most; i--) all = this.steps[this.#printing[i]].printed + all;
    return (this.#printedAtFirst + all).slice(-most);
  }

  /**
   * Plays every step once, which finds bad data now and not in mid-lecture.
   * @param {Scene} scene
   */
  #rehearse(scene) {
    let work = 0;
    let due = 0;
    this.steps.forEach(({ change }, index) => {
      work += apply(scene, change);
      must(work <= MAX_WORK, "number of changes");
      if (work < due) return;
      this.#checkpoints.push({ index, scene: copyScene(scene) });
      due = work + 500 + 4 * bulk(scene);
    });
    return scene;
  }

  /** @param {number} index */
  #sceneAt(index) {
    const nearest = this.#checkpoints.findLast((each) => each.index <= index) ?? this.#checkpoints[0];
    if (this.#cursor.index > index || this.#cursor.index < nearest.index) {
      this.#cursor = { index: nearest.index, scene: copyScene(nearest.scene) };
    }
    while (this.#cursor.index < index) apply(this.#cursor.scene, this.steps[++this.#cursor.index].change);
    return this.#cursor.scene;
  }

  /**
   * @param {number} index
   * @returns {Frame}
   */
  frame(index) {
    const { kind, line } = this.steps[index];
    const focus = this.history.focus[index];
    const top = refuses(kind) || kind === "undo" ? (focus.parent ?? focus) : focus;
    const sentence = kind === "gap" ? this.#gapSentence(index) : this.steps[index].sentence;
    return { index, now: index, kind, focus, top, sentence, line, scene: this.#sceneAt(index) };
  }

  /** @param {number} index */
  #gapSentence(index) {
    const [before, after] = [this.history.totals(index - 1), this.history.totals(index)];
    const made = count(after.placed - before.placed, this.source ? "call" : "move");
    const cuts = after.cut > before.cut ? [`${commas(after.cut - before.cut)} cut by the bound`] : [];
    const counts = [`${made} made`, `${commas(after.rejected - before.rejected)} rejected`, ...cuts, count(after.solutions - before.solutions, "solution")];
    return `${count(this.numberOf(index + 1) - this.numberOf(index), "step")}: ${counts.join(", ")}.`;
  }

  /**
   * Whether a step's outcome can be guessed: that of a search's move, or the value that a call returns.
   * @param {number} index
   */
  askable(index) {
    const kind = index > 0 && this.steps[index]?.kind;
    return this.source ? kind === "undo" && Boolean(this.history.focus[index].call?.result) : kind === "place" || refuses(kind);
  }

  /**
   * The frame that shows a step's move, and nothing of its outcome.
   * @param {number} index
   * @returns {Frame}
   */
  question(index) {
    const before = this.frame(index - 1);
    const focus = this.history.focus[index];
    if (this.source) return { ...before, index, kind: "ask", focus, top: focus, sentence: `What will ${focus.label} return? Step forward to see.` };
    const entries = this.steps[index].change.move.entries.filter(({ at }) => at < before.scene.cells.length);
    /** @type {Scene} */
    const scene = { ...before.scene, move: { entries, outcome: "asked", blame: [] } };
    return { ...before, index, kind: "ask", focus, scene, sentence: `The search tries ${focus.label}. Will it be allowed?` };
  }

  /**
   * The first step after index that passes a test, if one is held.
   * @type {(test: (step: Step) => unknown, index: number) => number | undefined}
   */
  next(test, index) {
    while (++index <= this.last) if (test(this.steps[index])) return index;
    return undefined;
  }
}
