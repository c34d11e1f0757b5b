// Makes every slide fit: by a little shrinking, or else by carrying the rest over to further slides.

/** Text is not shrunk below this while it can be carried over. */
const LEAST_ZOOM = 0.8;
/** A picture is not shrunk below this while it can have a slide to itself. */
const LEAST_SCALE = 0.85;
/** The part of a slide that a picture asks for at most. The rest is for a heading and a line or two. */
const LARGEST_SHARE = 0.66;

/** @type {(parent: Element) => HTMLElement[]} */
const children = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);
/** @type {(item: Element) => boolean} */
const isHeading = (item) => item.matches(":has(> :is(h1, h2, h3, h4, h5, h6))");
/** @type {(content: Element) => boolean} */
const overflows = (content) => content.scrollHeight > content.clientHeight + 1 || content.scrollWidth > content.clientWidth + 1;

/** @param {HTMLElement} slide */
export function paginate(slide) {
  let content = /** @type {HTMLElement} */ (slide.firstElementChild);
  const waiting = children(content);
  for (const item of waiting) reserve(item, content.clientHeight);
  if (shrink(content, 0.9)) return;

  content.replaceChildren();
  for (let item; (item = waiting.shift()); ) {
    const alone = children(content).every(isHeading);
    content.append(item);
    if (shrink(content, alone ? LEAST_ZOOM : 0.9)) continue;
    const rest = alone && split(item, content);
    if (rest) waiting.unshift(rest);
    else if (!alone) waiting.unshift(...takeBack(content));
    shrink(content, 0.05);
    if (waiting[0]) content = continuation(content, !isHeading(waiting[0]));
  }
}

/**
 * Gives a figure the least height at which it can be read. It grows into whatever is left.
 * @type {(item: HTMLElement, height: number) => void}
 */
function reserve(item, height) {
  const figure = item.querySelector(".figure");
  if (!figure) return;
  const picture = figure.querySelector("img");
  const natural = picture ? (picture.naturalHeight * (Number(picture.getAttribute("width")) || picture.naturalWidth)) / picture.naturalWidth : height;
  item.classList.add("pictured");
  item.style.setProperty("--least", `${Math.min(natural * LEAST_SCALE || height, height * LARGEST_SHARE)}px`);
}

/**
 * Sets the content as large as fits, and no smaller than least.
 * @type {(content: HTMLElement, least: number) => boolean} whether it fits
 */
function shrink(content, least) {
  for (let percent = 100; percent >= 100 * least; percent -= 5) {
    content.style.setProperty("--zoom", String(percent / 100));
    if (!overflows(content)) return true;
  }
  return false;
}

/**
 * Removes the last item, and any headings that would be stranded above it.
 * @param {HTMLElement} content
 */
function takeBack(content) {
  const items = children(content);
  const taken = items.splice(items.findLastIndex((item, i) => i < items.length - 1 && !isHeading(item)) + 1);
  for (const item of taken) item.remove();
  return taken;
}

/**
 * Leaves in a listing, list or table as many rows as fit, and returns an item with the others.
 * @type {(item: HTMLElement, content: HTMLElement) => HTMLElement | null}
 */
function split(item, content) {
  const ROWS = ":scope > pre > code, :scope > :is(ul, ol, aside, blockquote), :scope :is(.table > table > tbody, .footnotes > ol)";
  const holder = item.querySelector(ROWS);
  if (!holder || holder.children.length < 2) return null;
  const rows = children(holder);
  holder.replaceChildren();
  const rest = /** @type {HTMLElement} */ (item.cloneNode(true));
  let kept = 0;
  for (const row of rows) {
    holder.append(row);
    if (overflows(content)) break;
    kept++;
  }
  // A listing parts best at an empty line, and a last row should not be left by itself.
  const gap = rows.slice(0, kept).findLastIndex((row) => !row.textContent?.trim());
  kept = Math.max(1, gap > kept / 2 ? gap : Math.min(kept, rows.length - 2));
  const others = /** @type {Element} */ (rest.querySelector(ROWS));
  for (const row of rows.slice(kept)) others.append(row);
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
  const heading = /** @type {HTMLElement | undefined} */ (children(content).findLast(isHeading)?.cloneNode(true));
  if (heading && headed) {
    heading.classList.add("repeated");
    empty.append(heading);
  }
  next.append(...children(slide).slice(1).map((notes) => notes.cloneNode(true)));
  for (const named of [next, ...next.querySelectorAll("[id]")]) named.removeAttribute("id");
  slide.after(next);
  return empty;
}
