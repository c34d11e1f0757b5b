// The player's buttons. Each names its keys in data-keys.

import { button, html } from "../dom.js";
import { icon } from "./icons.js";
import { SPEEDS } from "./playback.js";
import { commas } from "../text.js";

/** @typedef {import("./parts.js").MakePart} MakePart */

/** @type {(name: Parameters<typeof icon>[0], label: string, keys: string, hint: string, act: () => void) => HTMLButtonElement} */
function iconButton(name, label, keys, hint, act) {
  const element = button("", act, { "aria-label": label, title: `${label} (${hint})`, "data-keys": keys });
  element.append(icon(name));
  return element;
}

/** @type {(label: string, key: string, act: () => void) => HTMLButtonElement} */
const wordButton = (label, key, act) => button(label, act, { title: `${label} (${key.toUpperCase()})`, "data-keys": key });

/**
 * A disabled button would drop the focus, and the next key would go to the notebook.
 * @type {(element: HTMLElement, usable: boolean) => void}
 */
const enable = (element, usable) => element.setAttribute("aria-disabled", String(!usable));

/** @type {MakePart} */
export function controlsPart(playback) {
  const { recording } = playback;
  /** @type {Record<string, number | undefined>} where each jump would go from the frame on show */
  let ahead = {};
  const first = iconButton("first", "First step", "home", "Home", () => playback.rewind());
  const back = iconButton("back", "Step back", "arrowleft pageup", "←", () => playback.back());
  const play = iconButton("play", "Play", "space k", "Space", () => (playback.playing ? playback.pause() : playback.play()));
  const forward = iconButton("forward", "Step forward", "arrowright pagedown", "→", () => playback.forward());
  const last = iconButton("last", "Last step", "end", "End", () => playback.jump(recording.last));
  const { source, steps } = recording;
  // In a program where no solution is known, its output is the next best thing.
  const toOutput = source && !steps.some(({ kind }) => kind === "solve");
  /** @type {(step: import("./stored.js").Step) => unknown} */
  const isGoal = toOutput ? ({ printed }) => printed : ({ kind }) => kind === "solve";
  const jumps = {
    subtree: wordButton(source ? "Finish call" : "Skip subtree", "s", () => playback.jump(ahead.subtree)),
    backtrack: wordButton(source ? "Next return" : "Next backtrack", "b", () => playback.jump(ahead.backtrack)),
    goal: wordButton(toOutput ? "Next output" : "Next solution", "n", () => playback.jump(ahead.goal)),
  };
  play.classList.add("clew-play");
  const options = SPEEDS.map((n) => html("option", { value: n }, `${n < 1 ? "½" : commas(n)} ${n > 1 ? "steps" : "step"}/s`));
  const speed = html("select", { class: "clew-button", "aria-label": "Speed", title: "Speed" }, ...options);
  speed.addEventListener("change", () => playback.setSpeed(Number(speed.value)));

  const groups = [[first, back, play, forward, last], [speed], Object.values(jumps)];
  return {
    element: html("div", { class: "clew-controls" }, ...groups.map((group) => html("div", { class: "clew-group" }, ...group))),
    show({ now, top }) {
      const out = Math.min(top.end, recording.last);
      ahead = { subtree: out > now ? out : undefined, backtrack: recording.next(({ kind }) => kind === "undo", now), goal: recording.next(isGoal, now) };
      for (const [name, element] of Object.entries(jumps)) enable(element, ahead[name] !== undefined);
      for (const element of [first, back]) enable(element, playback.index > 0 || playback.beyond.before !== undefined);
      enable(forward, !playback.finished || playback.beyond.after !== undefined);
      enable(last, !playback.finished);
      speed.value = String(playback.speed);
      // Replacing the icon between a press and its release would lose the click.
      const label = playback.playing ? "Pause" : "Play";
      if (play.getAttribute("aria-label") === label) return;
      play.setAttribute("aria-label", label);
      play.title = `${label} (Space)`;
      play.replaceChildren(icon(playback.playing ? "pause" : "play"));
    },
  };
}

/** @type {MakePart} */
export function modesPart(playback) {
  const predict = wordButton("Predict", "p", () => playback.togglePredict());
  predict.hidden = !playback.recording.steps.some((_, index) => playback.recording.askable(index));
  const enlarge = iconButton("enlarge", "Full screen", "f", "F", () => {
    void (document.fullscreenElement ? document.exitFullscreen() : enlarge.closest("section")?.requestFullscreen());
  });
  return {
    element: html("div", { class: "clew-modes clew-group" }, predict, document.fullscreenEnabled ? enlarge : ""),
    show: () => predict.setAttribute("aria-pressed", String(playback.predicting)),
  };
}
