// The script of a deck of slides. Without it, the slides are a page to scroll.

import { draw, drawAll, forPaper, picturesLoaded, undrawn } from "./figures.js";
import { breakWideFormulas, typesetMaths } from "./maths.js";
import { headSlides, paginate } from "./paginate.js";
import { fit, partWorksheet, reshape } from "./room.js";

/** A slide's size before it is scaled to the window, as in slides.css. */
const [WIDTH, HEIGHT] = [1280, 720];

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

export async function start() {
  await typesetMaths();
  all('.item:has([data-kind="worksheet"] > script)').forEach(partWorksheet);
  // A footnote goes wherever its first mention goes; the style sheet sets it at the foot.
  for (const notes of all(".item:has(> .footnotes)")) {
    const mention = document.getElementById(notes.querySelector(".footnote-backref")?.getAttribute("href")?.slice(1) ?? "")?.closest(".item");
    if (!(mention instanceof HTMLElement)) continue;
    mention.after(notes);
    notes.dataset.step = mention.dataset.step;
  }
  await picturesLoaded();
  document.body.classList.add("fitted");
  breakWideFormulas();
  all(".slide").forEach(paginate);
  // Nobody writes an answer on a slide, so room for one is no slide by itself.
  for (const blank of all(".slide:has(.room):not(:has(.item:not(.repeated) > :not(.room)))")) blank.remove();
  const slides = all(".slide");
  headSlides(slides);
  all(".pictured .figure").forEach(reshape);
  slides.forEach((slide, i) => (slide.dataset.number = `${i + 1} / ${slides.length}`));
  if (!forPaper) return present(slides);
  await drawAll();
  all(".live").forEach(fit);
}

/** @param {HTMLElement[]} slides */
function present(slides) {
  // A stop is what one click shows: a slide, up to one of its steps.
  const stops = slides.flatMap((slide) => {
    const steps = new Set(all(".item:not(.repeated)", slide).flatMap(stepsOf));
    return [...(steps.size > 0 ? steps : [0])].sort((a, b) => a - b).map((step) => ({ slide, step }));
  });
  let at = 0;
  /** @param {number} wanted */
  const go = (wanted) => {
    const stop = stops[Math.min(Math.max(wanted, 0), stops.length - 1)];
    at = stops.indexOf(stop);
    show(stop.slide, stop.step);
    history.replaceState(null, "", `#${slides.indexOf(stop.slide) + 1}`);
  };
  const followAddress = () => {
    const name = decodeURIComponent(location.hash.slice(1));
    const slide = slides[Number(name) - 1] ?? document.getElementById(name)?.closest(".slide");
    if (slide !== stops[at].slide || !slide.matches(".current")) go(stops.findIndex((stop) => stop.slide === slide));
  };
  const scale = () => document.body.style.setProperty("--scale", String(Math.min(innerWidth / WIDTH, innerHeight / HEIGHT)));

  document.body.classList.add("presenting");
  addEventListener("resize", scale);
  addEventListener("hashchange", followAddress);
  listen((by) => go(at + by));
  scale();
  followAddress();
}

/**
 * The steps at which something of an item appears. A long listing has its solution on only some of its slides.
 * @param {HTMLElement} item
 */
function stepsOf(item) {
  const { step, solved } = item.dataset;
  return (solved && item.querySelector(".solved") ? [step, solved] : [step]).map(Number);
}

/** @type {(slide: HTMLElement, step: number) => void} */
function show(slide, step) {
  for (const other of all(".slide.current")) other.classList.remove("current");
  slide.classList.add("current");
  // Until the next frame, a player on the slide that was left would still take the keys.
  if (document.activeElement instanceof HTMLElement && !slide.contains(document.activeElement)) document.activeElement.blur();
  for (const item of all(".item:not(.repeated)", slide)) {
    item.classList.toggle("waiting", Number(item.dataset.step) > step);
    item.classList.toggle("unsolved", Number(item.dataset.solved) > step);
  }
  for (const figure of undrawn(slide)) {
    draw(figure);
    const [live] = all(".live", figure);
    // Scaling does not change a box's layout size, so this cannot loop.
    new ResizeObserver(() => fit(live)).observe(live.firstElementChild ?? live);
  }
}

/**
 * Turns keys, a clicker and swipes into moves.
 * @param {(by: number) => void} move
 */
function listen(move) {
  const { classList } = document.body;
  /** @type {Record<string, number>} */
  const moves = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -Infinity, End: Infinity };
  /** @type {Record<string, () => unknown>} */
  const commands = {
    Enter: () => all('.current .item:not(.waiting) .live [tabindex="0"]')[0]?.focus(),
    n: () => classList.toggle("noted"),
    b: () => classList.toggle("blacked"),
    ".": () => classList.toggle("blacked"), // what a clicker's blank-screen button sends
    f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  };
  /** @type {(event: Event) => boolean} */
  const inFigure = ({ target }) => target instanceof Element && target.closest(".live") !== null;

  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape" && target instanceof HTMLElement) target.blur();
    if (inFigure(event)) {
      // A figure with the focus has the keys, but for those of a clicker that it turns out not to use, as a player at its last step does.
      const typing = target instanceof Element && target.matches("input, select, textarea");
      if (key.startsWith("Page") || (/Left|Right/.test(key) && moves[key] && !typing)) setTimeout(() => event.defaultPrevented || move(moves[key]));
    } else if (moves[key]) {
      event.preventDefault();
      classList.remove("blacked");
      move(moves[key]);
    } else {
      commands[key]?.();
    }
  };
  addEventListener("keydown", press, { capture: true });

  let touched = 0;
  addEventListener("touchstart", (event) => (touched = event.changedTouches[0].clientX));
  addEventListener("touchend", (event) => {
    const swipe = touched - event.changedTouches[0].clientX;
    if (Math.abs(swipe) > 50 && !inFigure(event)) move(Math.sign(swipe));
  });
}
