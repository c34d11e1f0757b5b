// How a figure lives on its page: its faults, the room that it has, and its charts.

/** @typedef {import("./kinds.js").Context} Context */

/**
 * Wraps a listener, so that a fault in it gives the still picture.
 * @template {unknown[]} A
 * @param {Context} context
 * @param {(...args: A) => void} listener
 * @returns {(...args: A) => void}
 */
export const guarded =
  (context, listener) =>
  (...args) => {
    try {
      if (!context.signal.aborted) listener(...args);
    } catch (error) {
      context.fail(error);
    }
  };

/**
 * Calls draw whenever element comes into view or changes its width, and at once if it is in view now.
 * @type {(element: HTMLElement, context: Context, draw: (width: number) => void) => void}
 */
export function followWidth(element, context, draw) {
  let drawn = 0;
  const update = guarded(context, () => {
    const before = drawn;
    drawn = element.clientWidth;
    if (drawn > 0 && drawn !== before) draw(drawn);
  });
  // Drawing changes the height, which an observer must not do while it is being called.
  const observer = new ResizeObserver(() => requestAnimationFrame(update));
  observer.observe(element);
  context.signal.addEventListener("abort", () => observer.disconnect());
  update();
}

/** @param {Element} element */
export const isFullScreen = (element) => element.closest(".clew-card:fullscreen") !== null;

/**
 * The height that a picture should fill, if its card's is fixed: by the screen, or by a host that sets --clew-height, as a slide does.
 * @param {HTMLElement} picture
 * @returns {number | undefined}
 */
export function heightToFill(picture) {
  if (isFullScreen(picture)) return Math.max(innerHeight - 220, 360);
  const [card, given] = [picture.closest(".clew-card"), parseFloat(getComputedStyle(picture).getPropertyValue("--clew-height"))];
  if (!(card instanceof HTMLElement && given)) return undefined;
  // While the picture is taller than all that stands beside it, the card's excess is what stands above and below.
  picture.style.minHeight = `${given}px`;
  const words = card.offsetHeight - picture.offsetHeight;
  picture.style.removeProperty("min-height");
  return Math.max(given - words, given / 3);
}

/** The height that a picture may take, if its heading and legend are to be in view with it, under a notebook's toolbars. */
export const heightInView = () => Math.max(innerHeight - 320, 360);

/**
 * Starts a chart that lasts as long as the figure.
 * @type {(echarts: typeof import("echarts"), element: HTMLElement, context: Context) => import("echarts").ECharts}
 */
export function startChart(echarts, element, context) {
  context.signal.throwIfAborted();
  const chart = echarts.init(element, null, { renderer: "svg", width: 1, height: 1 });
  context.signal.addEventListener("abort", () => chart.dispose());
  return chart;
}

/** @type {WeakSet<object>} */
const filled = new WeakSet();

/**
 * Draws an option in place of the last, which is first cleared, or the new size would draw it again.
 * @type {(chart: import("echarts").ECharts, size: {width: number, height: number}, option: import("./chart/filter.js").Option) => void}
 */
export function replaceChart(chart, size, option) {
  if (filled.has(chart)) chart.clear(); // which takes as long as a small chart
  filled.add(chart);
  chart.resize(size);
  chart.setOption(option, { notMerge: true });
}
