// Makes every slide fit: by a little shrinking, or else by carrying the rest over to further slides.

import { reserve } from "./room.js";

/** Text shrinks to this to stay together, before any of it is carried over. */
const LEAST_ZOOM = 0.8;
/** And to this, before a listing or a table is parted. */
const LEAST_ZOOM_WHOLE = 0.7;
/** A listing of so many lines moves whole to be with its output. */
const SHORT_LISTING = 16;

/** @type {(parent: Element) => HTMLElement[]} */
const children = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);
/** @type {(item: Element) => boolean} */
const isHeading = (item) => item.matches(":has(> :is(h1, h2, h3, h4, h5, h6))");
/** @type {(item: Element) => boolean} */
const isFigure = (item) => item.matches(".pictured");
/**
 * Code of a line or two, such as a magic, means little without its output.
 * @type {(item: Element) => boolean}
 */
const isCall = (item) => item.matches(":has(> pre.code):not(:has(.line:nth-child(4)))");
/** Nor does an output of a few lines mean much without the end of its listing. */
const RESULT = ":has(> pre.code) + :has(> .output):not(:has(.line:nth-child(7)))";
/** @type {(content: Element) => boolean} */
const overflows = (content) => content.scrollHeight > content.clientHeight + 1 || content.scrollWidth > content.clientWidth + 1;

/** @param {HTMLElement} slide */
export function paginate(slide) {
  let content = /** @type {HTMLElement} */ (slide.firstElementChild);
  const waiting = children(content);
  waiting.forEach(reserve);
  if (arrange(content, LEAST_ZOOM)) return;

  const results = new Set(waiting.filter((item) => item.matches(RESULT)));
  content.replaceChildren();
  for (let item; (item = waiting.shift()); ) {
    const earlier = children(content);
    content.append(item);
    if (arrange(content, LEAST_ZOOM)) continue;
    const alone = earlier.every((each) => isHeading(each) || isCall(each));
    const [long, tooLong] = [fills(item, content, 0.88), fills(item, content, 1.03)];
    const whole = (alone || long || results.has(item)) && arrange(content, LEAST_ZOOM_WHOLE);
    if (whole && results.has(waiting[0])) continue;
    const rest = (alone || tooLong) && !whole && split(item, content);
    if (rest) waiting.unshift(rest);
    else if (!alone && !whole) waiting.unshift(...takeBack(content));
    arrange(content, 0.05);
    // A figure has a title of its own, and needs the room.
    if (waiting[0]) content = continuation(content, !isHeading(waiting[0]) && !waiting.slice(0, isCall(waiting[0]) ? 2 : 1).some(isFigure));
  }
}

/**
 * Repeats the latest heading on each slide of text that has none, and has room for one.
 * @param {HTMLElement[]} slides
 */
export function headSlides(slides) {
  /** @type {HTMLElement | undefined} */
  let heading;
  for (const slide of slides) {
    const content = /** @type {HTMLElement} */ (slide.firstElementChild);
    const items = children(content);
    heading = slide.matches(".opening") ? undefined : (items.findLast(isHeading) ?? heading);
    if (!heading || items.some((item) => isHeading(item) || isFigure(item))) continue;
    const copy = repeat(heading);
    content.prepend(copy);
    if (overflows(content)) copy.remove();
  }
}

/** @param {HTMLElement} heading */
function repeat(heading) {
  const copy = /** @type {HTMLElement} */ (heading.cloneNode(true));
  copy.classList.add("repeated");
  for (const named of copy.querySelectorAll("[id]")) named.removeAttribute("id");
  return copy;
}

/**
 * Sets the content as large as fits, and no smaller than least. A narrow figure stands beside the text
 * if it can, and a narrow output if it must.
 * @type {(content: HTMLElement, least: number) => boolean} whether it fits
 */
function arrange(content, least) {
  const items = children(content);
  const [figure, another] = items.filter(isFigure);
  if (another?.dataset.part) return false; // a class takes a worksheet's questions one at a time
  /** @param {HTMLElement | undefined} side */
  const place = (side) => {
    for (const item of items) item.classList.toggle("side", item === side);
    content.style.setProperty("--beside", side?.dataset.beside ?? null);
    return shrink(content, side ? LEAST_ZOOM : least);
  };
  /** @param {HTMLElement | undefined} item */
  const beside = (item) => Boolean(item?.dataset.beside) && items.some((other) => other !== item && !isHeading(other)) && place(item);
  if (figure) return (!another && beside(figure)) || place(undefined);
  return place(undefined) || beside(items.at(-1)) || place(undefined);
}

/** @type {(content: HTMLElement, least: number) => boolean} */
function shrink(content, least) {
  for (let percent = 100; percent >= 100 * least; percent -= 5) {
    content.style.setProperty("--zoom", String(percent / 100));
    // Figures give way only when nothing else can.
    content.style.setProperty("--squeeze", String(Math.min(1, percent / 100 / LEAST_ZOOM) ** 3));
    if (!overflows(content)) return true;
  }
  return false;
}

/**
 * Whether an item is taller than so many slides, and has half of this one to start on.
 * @type {(item: HTMLElement, content: HTMLElement, slides: number) => boolean}
 */
function fills(item, content, slides) {
  const [inner, outer] = [item.getBoundingClientRect(), content.getBoundingClientRect()];
  return inner.height > slides * outer.height && inner.top - outer.top < 0.5 * outer.height;
}

/**
 * Removes the last item, with any headings that would be stranded above it, the call or the end of
 * the listing that made it, and the start of the answer that it ends.
 * @param {HTMLElement} content
 */
function takeBack(content) {
  const items = children(content);
  const last = /** @type {HTMLElement} */ (items.pop());
  const withCall = last.matches(":has(> .output)") || (isFigure(last) && items.some(isFigure));
  /** @param {HTMLElement} item */
  const sameAnswer = (item) => item.matches(".solution") && item.dataset.step === last.dataset.step;
  const asked = items.some((item) => !isHeading(item) && !sameAnswer(item)); // or else the answer is longer than a slide
  const staying = items.findLastIndex((item, i) => !isHeading(item) && !(asked && sameAnswer(item)) && !(withCall && i === items.length - 1 && isCall(item)));
  const taken = [...items.slice(staying + 1), last];
  const stranded = taken.length === 1 && last.matches(RESULT);
  for (const item of taken) item.remove();
  return stranded ? [...takeEnd(items[staying], content), last] : taken;
}

/**
 * Removes a listing if it is short and leaves more than headings behind, and else its last part.
 * @type {(listing: HTMLElement, content: HTMLElement) => HTMLElement[]}
 */
function takeEnd(listing, content) {
  const short = listing.querySelectorAll(".line").length <= SHORT_LISTING;
  if (short && children(content).some((item) => item !== listing && !isHeading(item))) return takeBack(content);
  return [split(listing, content) ?? []].flat();
}

/**
 * Leaves in a listing, list or table as many rows as fit, and returns an item with the others.
 * @type {(item: HTMLElement, content: HTMLElement) => HTMLElement | null}
 */
function split(item, content) {
  const ROWS = ":scope > pre > code, :scope > :is(ul, ol, aside, blockquote), :scope :is(.table > table > tbody, .footnotes > ol)";
  const holder = item.querySelector(ROWS);
  if (!holder || holder.children.length < 2) return null;
  content.style.setProperty("--zoom", String(LEAST_ZOOM));
  const rows = children(holder);
  holder.replaceChildren();
  const rest = /** @type {HTMLElement} */ (item.cloneNode(true));
  let kept = 0;
  for (const row of rows) {
    holder.append(row);
    if (overflows(content)) break;
    kept++;
  }
  // A listing parts best at an empty line, and a few last rows should not be left by themselves.
  const gap = rows.slice(0, kept).findLastIndex((row) => !row.textContent?.trim());
  kept = Math.max(1, gap > kept / 3 ? gap : Math.min(kept, Math.floor(rows.length * 0.75)));
  const others = /** @type {Element} */ (rest.querySelector(ROWS));
  for (const row of rows.slice(kept)) others.append(row);
  if (kept === gap && others.children.length > 1) rows[gap].remove();
  if (holder instanceof HTMLOListElement) others.setAttribute("start", String(holder.start + kept));
  return rest;
}

/**
 * Adds a slide after that of content, and returns the new one's content.
 * @param {HTMLElement} content
 * @param {boolean} headed whether to repeat the latest heading
 */
function continuation(content, headed) {
  const slide = /** @type {HTMLElement} */ (content.parentElement);
  const next = /** @type {HTMLElement} */ (slide.cloneNode());
  const empty = next.appendChild(/** @type {HTMLElement} */ (content.cloneNode()));
  const heading = children(content).findLast(isHeading);
  if (heading && headed) empty.append(repeat(heading));
  next.append(...children(slide).slice(1).map((notes) => notes.cloneNode(true)));
  for (const named of [next, ...next.querySelectorAll("[id]")]) named.removeAttribute("id");
  slide.after(next);
  return empty;
}
