// Fills a page that no choice of breaks could, as when two large pictures cannot share one.

/** @typedef {import("./breaks.js").Break} Break */

const MOST_ENLARGEMENT = 1.3;
const MOST_LOOSENING = 60;
/** A tree has its page to itself if the rest, such as a heading, its cell and its caption, is no higher than this. */
const MOST_BESIDE = 200;

/** @typedef {{element: HTMLElement, top: number, bottom: number}} Placed */

/** @type {(flow: Element[], selector: string) => Placed[]} */
const find = (flow, selector) =>
  flow.flatMap((each) => [...each.querySelectorAll(selector)]).map((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return { element: /** @type {HTMLElement} */ (element), top, bottom };
  });

/** What can grow in a flow, measured before any break is made. */
export class Filler {
  #pictures;
  #rooms;
  #height;

  /**
   * @param {Element[]} flow
   * @param {number} height of a page
   */
  constructor(flow, height) {
    this.#height = height;
    this.#rooms = find(flow, ".code .line.blank");
    this.#pictures = find(flow, ".still > img[style]").map((each) => {
      const width = each.element.offsetWidth;
      const most = Math.min((each.element.parentElement?.clientWidth ?? 0) / width, MOST_ENLARGEMENT);
      return { ...each, width, growth: Math.max(most - 1, 0) * (each.bottom - each.top) || 0 };
    });
  }

  /** @type {(start: number, end: number) => number} how much taller the pictures of a page can be made */
  growth(start, end) {
    return this.#pictures.filter(between(start, end)).reduce((sum, { growth }) => sum + growth, 0);
  }

  /**
   * Finds a tree that is alone on a page, and too wide to fill it. On its side it would, and be no smaller.
   * @param {number} start
   * @param {number} end
   * @returns {(() => void) | undefined} turns it
   */
  sideways(start, end) {
    const tree = this.#pictures.filter(between(start, end)).find(({ element }) => element.closest('[data-kind="tree"]'));
    if (!tree) return undefined;
    const { element, width } = tree;
    const height = tree.bottom - tree.top;
    const beside = end - start - height;
    const scale = Math.min((element.parentElement?.clientWidth ?? 0) / height, (0.95 * this.#height - beside) / width, MOST_ENLARGEMENT);
    if (beside > MOST_BESIDE || scale < 1 || width <= height) return undefined;
    return () => Object.assign(element.style, { rotate: "-90deg", scale, marginBlock: `${(scale * width - height) / 2}px` });
  }

  /**
   * Makes a page so high: with larger pictures or a tree on its side, then with more room to write code in,
   * then by setting its blocks further apart, and last by setting them all lower, towards the middle.
   * @param {Break[]} page its breaks, from the one that starts it to the one that ends it
   * @param {number} least
   * @param {Element | undefined} first what it starts with, unless that is the title
   */
  fill(page, least, first) {
    const [start, end] = [page[0].start, page[page.length - 1].end];
    let lacking = least - (end - start);
    const turn = lacking > this.growth(start, end) && this.sideways(start, end);
    if (turn) return turn();
    for (const { element, top, bottom, width, growth } of this.#pictures.filter(between(start, end))) {
      const added = Math.min(lacking, growth);
      if (added <= 0) continue;
      element.style.width = `${width * (1 + added / (bottom - top))}px`;
      lacking -= added;
    }
    if (lacking <= 0) return;

    const room = this.#rooms.findLast(between(start, end))?.element;
    if (room) {
      room.style.paddingBottom = `${parseFloat(getComputedStyle(room).paddingBottom) + lacking}px`;
      return;
    }
    const gaps = page.slice(1, -1).filter(({ block }) => block?.matches(":is(article, .solution) > :not(pre.code + .figure)"));
    const loosening = Math.min(lacking / gaps.length, MOST_LOOSENING);
    for (const gap of gaps) setAbove(gap.block, gap.start - gap.end + loosening);
    if (loosening === MOST_LOOSENING) setAbove(first, lacking - gaps.length * loosening);
  }
}

/** @type {(start: number, end: number) => (each: Placed) => boolean} */
const between = (start, end) => ({ top, bottom }) => start <= top + 1 && bottom <= end + 1;

/** @type {(block: Element | undefined, margin: number) => void} */
function setAbove(block, margin) {
  if (block instanceof HTMLElement) block.style.setProperty("margin-top", `${margin}px`, "important");
}
