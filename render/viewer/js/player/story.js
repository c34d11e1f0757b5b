// The sentence that tells each step, with its note, and whatever the reader can answer there.

import { button, html } from "../dom.js";
import { commas } from "../text.js";
import { icon } from "./icons.js";

/** What each kind of frame is called. */
const NAMES = { start: "Start", solve: "Solution", ask: "Predict", reject: "Reject", cut: "Cut", place: "Choose", undo: "Backtrack", gap: "Left out", stop: "Stopped", end: "Done" };
const PROGRAM_NAMES = { ...NAMES, place: "Call", undo: "Return" };

/** @type {import("./parts.js").MakePart} */
export function storyPart(playback) {
  const { recording } = playback;
  const badge = html("div", { class: "clew-badge" });
  const sentence = html("div", { class: "clew-sentence" });
  const note = html("div", { class: "clew-note", role: "note" });
  const words = html("div", { class: "clew-words", "aria-atomic": "true" }, sentence, note);
  const guesses = html(
    "div",
    { class: "clew-guesses", role: "group", "aria-label": "Your prediction" },
    button("Allowed", () => playback.guess(true), { "data-keys": "a", title: "Allowed (A)" }),
    button("Rejected", () => playback.guess(false), { "data-keys": "r", title: "Rejected (R)" }),
  );
  const wanted = html("input", { type: "number", class: "clew-button", min: 0, step: 1, "aria-label": "The step to go to" });
  const go = () => wanted.value && wanted.reportValidity() && playback.reach(wanted.valueAsNumber);
  wanted.addEventListener("keydown", ({ key }) => key === "Enter" && go());
  const onward = html("div", { class: "clew-onward" }, button("Go to step", go, { "data-keys": "g", title: "Go to this step (G)" }), wanted);
  /** @type {number | undefined} what the reader types is kept until this changes */
  let offered;

  return {
    element: html("div", { class: "clew-story" }, badge, words, guesses, onward),
    show(frame) {
      const { guessed, asking, playing, recorder, news } = playback;
      const missing = asking ? undefined : recording.missingAt(frame.index);
      badge.dataset.kind = frame.kind;
      badge.replaceChildren(icon(frame.kind), (recording.source ? PROGRAM_NAMES : NAMES)[frame.kind]);
      words.setAttribute("aria-live", playing ? "off" : "polite");
      sentence.replaceChildren(guessed === undefined ? "" : html("b", {}, guessed ? "Right! " : "Not so. "), frame.sentence);
      note.textContent = asking ? "" : news || recording.notes.get(frame.index) || (missing === undefined || recorder ? "" : wayTo(missing, frame.kind === "gap"));
      if (missing !== offered) wanted.value = String((offered = missing) ?? "");
      offer(guesses, asking && !recording.source);
      offer(onward, missing !== undefined && recorder !== undefined);
    },
  };
}

/**
 * Says how to see steps that are not held.
 * @type {(step: number, gap: boolean) => string}
 */
function wayTo(step, gap) {
  const how = `--from ${step} (in Go, From)`;
  return gap ? `See them with ${how}.` : `The search goes on after step ${commas(step - 1)}. See more with ${how}.`;
}

/**
 * Shows or hides some controls. One that vanished would drop the focus, and the next key would go to the notebook.
 * @type {(controls: HTMLElement, shown: boolean) => void}
 */
function offer(controls, shown) {
  if (!shown && controls.contains(document.activeElement)) controls.closest("section")?.focus({ preventScroll: true });
  controls.hidden = !shown;
}
