// The slider, over a profile of the search's depth with its solutions, notes and gaps.

import { html, svg } from "../dom.js";
import { commas } from "../text.js";
import { refuses } from "./stored.js";

/** @typedef {import("./recording.js").Recording} Recording */

/** The profile's coordinates, which are stretched to fit. */
const WIDTH = 600;
const HEIGHT = 30;

/** @type {import("./parts.js").MakePart} */
export function timelinePart(playback) {
  const { recording } = playback;
  const { first, last } = recording;
  const slider = html("input", { type: "range", min: first, max: first + last, step: 1, "aria-label": "Step" });
  slider.addEventListener("input", () => playback.jump(slider.valueAsNumber - first));
  const position = html("b");
  const outline = profile(recording);
  /** @type {(name: string, ...shapes: SVGElement[]) => SVGElement} */
  const layer = (name, ...shapes) => svg("svg", { class: name, viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" }, ...shapes);
  /** @param {string} kind */
  const stepsOf = (kind) => recording.steps.flatMap((step, index) => (step.kind === kind ? [index] : []));
  const pinned = layer("clew-pins", pins("clew-pin-gap", stepsOf("gap"), last, `V${HEIGHT}`), pins("clew-pin-note", [...recording.notes.keys()], last));
  const solved = stepsOf("solve");
  /** @param {string} name */
  const terrain = (name) => layer(name, svg("path", { d: outline }), pins("clew-pin-solution", solved, last));
  const [future, past] = [terrain("clew-future"), terrain("clew-past")];
  const track = html("div", { class: "clew-track" }, future, past, pinned, slider);
  return {
    element: html("div", { class: "clew-timeline" }, track, html("div", { class: "clew-position" }, position, html("span", {}, extent(recording)))),
    show({ index, now, kind }) {
      future.dataset.predicting = String(playback.predicting);
      slider.value = String(first + index);
      const number = commas(recording.numberOf(index));
      position.textContent = kind === "gap" ? `Steps ${number}–${commas(recording.numberOf(index + 1) - 1)}` : `Step ${number}`;
      slider.setAttribute("aria-valuetext", `${position.textContent} ${extent(recording)}`);
      past.style.clipPath = `inset(-1em ${now === last ? "-1em" : `${100 - (100 * now) / last}%`} 0 -1em)`;
    },
  };
}

/**
 * Says which steps are held.
 * @param {Recording} recording
 */
function extent(recording) {
  const { first, last, steps } = recording;
  const [{ kind }, end] = [steps[last], commas(recording.numberOf(last))];
  const held = `of steps ${commas(first)} to ${end}`;
  if (kind === "stop") return `${held}; then stopped`;
  if (kind !== "end") return `${held} of a longer search`;
  return first > 0 ? `${held}, the last` : `of ${end}`;
}

/** @param {Recording} recording */
function profile({ history, steps, last }) {
  const columns = Math.min(WIDTH, last + 1);
  const depths = new Uint32Array(columns);
  history.focus.forEach(({ depth }, index) => {
    const column = Math.floor((index * columns) / (last + 1));
    const { kind } = steps[index];
    depths[column] = Math.max(depths[column], refuses(kind) || kind === "undo" ? depth - 1 : depth);
  });
  const deepest = Math.max(1, ...depths);
  const ridge = Array.from(depths, (depth, i) => `V${(HEIGHT - 3 - ((HEIGHT - 9) * depth) / deepest).toFixed(1)}H${(((i + 1) * WIDTH) / Math.max(columns - 1, 1)).toFixed(1)}`);
  return `M0 ${HEIGHT}${ridge.slice(0, Math.max(columns - 1, 1)).join("")}V${HEIGHT}z`;
}

/**
 * Marks above some steps. The usual dot is a stroke of no length, which stays round when the picture is stretched.
 * @type {(name: string, indexes: number[], last: number, mark?: string) => SVGElement}
 */
function pins(name, indexes, last, mark = "h.01") {
  const xs = new Set(indexes.map((index) => Math.round((index * WIDTH) / Math.max(last, 1))));
  return svg("path", { class: name, d: [...xs].map((x) => `M${x} 2${mark}`).join("") });
}
