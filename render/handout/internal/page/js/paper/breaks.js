// Chooses where pages end. A browser fills each page in turn, and so leaves half of one empty before a
// figure. This weighs all of a chapter's breaks together, as TeX does a paragraph's, and then forces them.

import { Filler } from "./fill.js";
import { cut, gapsIn } from "./stills.js";

/**
 * @typedef {object} Break A place where a page could end.
 * @property {number} end where the page before it would end
 * @property {number} start where the page after it would start
 * @property {number} cost how much a reader would mind
 * @property {Element} [block] what follows it, if it is between blocks
 * @property {() => Element} part makes the break, and returns what the next page starts with
 */

/** A page that is less full than this has more than a third of its paper empty. */
const LEAST_FILL = 0.73;
const COSTS = { page: 60, inside: 3, avoided: 20, figure: 16, enlarged: 30, sideways: 100, apart: 120, tooEmpty: 300, stranded: 2000, overfull: 1e5 };
/** These are never parted. A chart or a tree has empty bands, but is one picture. */
const WHOLE = 'tr, .math, .live, .title, nav, [data-kind="chart"], [data-kind="tree"]';
/** What a box that is parted may add to a page, such as its padding. */
const SLACK = 14;
/** So much of a picture's top may be only words. */
const HEADING = 130;

/** @type {(each: Element | Range) => DOMRect} */
const box = (each) => each.getBoundingClientRect();

/**
 * Parts the flow from first to last into pages of a height.
 * @param {Element[]} flow elements, one under another
 * @param {number} height
 * @returns {() => Element[]} forces the breaks, and returns what each later page starts with
 */
export function planPages(flow, height) {
  const [start, end] = [box(flow[0]).top, box(flow[flow.length - 1]).bottom];
  const edge = { cost: 0, part: () => flow[0] };
  const breaks = [{ ...edge, start, end: start }, ...between(flow, 0), { ...edge, start: end, end }];
  const filler = new Filler(flow, height);
  const best = [{ cost: 0, from: 0 }];
  for (let i = 1; i < breaks.length; i++) {
    best[i] = { cost: best[i - 1].cost + COSTS.overfull, from: i - 1 }; // the browser must then break it
    for (let from = i - 1; from >= 0; from--) {
      const fill = (breaks[i].end - breaks[from].start + SLACK) / height;
      if (fill > 1) break;
      const enlarged = () => fill + filler.growth(breaks[from].start, breaks[i].end) / height;
      const turns = () => Boolean(filler.sideways(breaks[from].start, breaks[i].end));
      const cost = best[from].cost + breaks[i].cost + COSTS.page + (i === breaks.length - 1 ? 0 : emptiness(fill, enlarged, turns));
      if (cost <= best[i].cost) best[i] = { cost, from };
    }
  }
  /** @type {Break[]} */
  const chosen = [];
  /** @type {Break[][]} */
  const pages = [];
  for (let i = best[breaks.length - 1].from; i > 0; i = best[i].from) {
    chosen.push(breaks[i]);
    pages.push(breaks.slice(best[i].from, i + 1));
  }
  return () => {
    const firsts = chosen.map((each) => each.part());
    pages.forEach((page, i) => filler.fill(page, LEAST_FILL * height, firsts[i + 1]));
    return firsts.reverse();
  };
}

/**
 * The cost of a page's empty room. One that is very empty is worse than two that are a little so.
 * @type {(fill: number, enlarged: () => number, turns: () => boolean) => number}
 */
function emptiness(fill, enlarged, turns) {
  const uneven = 200 * (1 - fill) ** 2;
  if (fill >= LEAST_FILL) return uneven;
  const lacking = LEAST_FILL - enlarged();
  if (lacking <= 0) return uneven + COSTS.enlarged;
  return uneven + (turns() ? COSTS.sideways : COSTS.tooEmpty * (1 + (lacking / 0.1) ** 2));
}

/**
 * Lists the breaks between blocks, and inside them. The style sheet says which to avoid.
 * @type {(blocks: Element[], cost: number) => Break[]}
 */
function between(blocks, cost) {
  return blocks.flatMap((block, i) => {
    const before = blocks[i - 1];
    if (!before) return inside(block, cost);
    const stranded = before.matches("h1, h2, h3, h4, h5, h6, .label, .title, summary, thead, caption, hr") || block.matches("figcaption");
    const avoided = getComputedStyle(before).breakAfter === "avoid" || getComputedStyle(block).breakBefore === "avoid";
    const repeated = block.closest("table")?.tHead?.offsetHeight ?? 0;
    const apart = block.matches("pre.short + .figure, .short .line"); // a short cell stays whole, and with its picture
    const own = stranded ? COSTS.stranded : apart ? COSTS.apart : avoided ? COSTS.avoided : 0;
    return [{ end: box(before).bottom, start: box(block).top - repeated, cost: cost + own, block, part: () => (block.matches("pre .line") ? partListing(block) : block) }, ...inside(block, cost)];
  });
}

/**
 * Moves a line and those below it to a listing of their own. Were one listing to span two pages, its colour would fill the first.
 * @param {Element} line
 */
function partListing(line) {
  const [upper, rest] = [/** @type {Element} */ (line.closest("pre")), new Range()];
  rest.setStartBefore(line);
  rest.setEndAfter(upper);
  const lower = /** @type {Element} */ (rest.extractContents().firstElementChild);
  upper.after(lower);
  return lower;
}

/** @type {(block: Element, cost: number) => Break[]} */
function inside(block, outer) {
  const style = getComputedStyle(block);
  if (block.matches(WHOLE)) return [];
  const still = block.querySelector(":scope.still > img[style]");
  if (still instanceof HTMLImageElement) return inPicture(still, outer);
  const cost = outer + (style.breakInside === "avoid" ? COSTS.avoided : block.matches("pre, ul, ol, table, p") ? COSTS.inside : 0);
  const children = [...block.children].filter((child) => box(child).height > 0);
  const isBlock = (/** @type {Element} */ child) => !getComputedStyle(child).display.startsWith("inline");
  const hasWords = [...block.childNodes].some((node) => node instanceof Text && node.data.trim());
  return !hasWords && children.every(isBlock) ? between(children, cost) : inParagraph(block, cost);
}

/**
 * A wider gap parts things that belong together less.
 * @type {(image: HTMLImageElement, cost: number) => Break[]}
 */
function inPicture(image, cost) {
  const { top } = box(image);
  return gapsIn(image).map(({ at, height }) => ({
    end: top + at,
    start: top + at,
    cost: cost + (at < HEADING ? COSTS.apart : COSTS.figure) + 2e4 / height ** 2,
    part: () => cut(image, at),
  }));
}

/**
 * Lists the starts of a long paragraph's lines, but for the first and last two.
 * @type {(block: Element, cost: number) => Break[]}
 */
function inParagraph(block, cost) {
  const { left, height } = box(block);
  if (height < 110) return [];
  const edge = left + parseFloat(getComputedStyle(block).paddingLeft) + 1;
  /** @type {Break[]} */
  const lines = [];
  for (const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const text = /** @type {Text} */ (texts.currentNode);
    if (text.parentElement?.closest(".math")) continue;
    for (const { index } of text.data.matchAll(/\S{1,40}/g)) {
      const letter = new Range();
      letter.setStart(text, index);
      letter.setEnd(text, index + 1);
      const { top, left: x } = box(letter);
      if (x > edge) continue;
      const part = () => {
        const mark = document.createElement("div");
        letter.insertNode(mark);
        return mark;
      };
      lines.push({ end: top, start: top - 4, cost, part });
    }
  }
  return lines.slice(2, -1);
}
