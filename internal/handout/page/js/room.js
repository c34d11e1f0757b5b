// How much of a slide a figure asks for, and how it is scaled to what it gets.

/** The room inside a slide's margins, less a caption's line. */
const [WIDTH, HEIGHT] = [1152, 590];
/** At this scale a picture's text can be read in a hall. */
const GOOD_SCALE = 1.15;
const LARGEST_SCALE = 1.6;
/** To share a slide, a picture gives up this much of the size that it would have alone. */
const SHARING = 0.82;
/** The most of a slide's width that a figure takes with text beside it. */
const WIDEST_BESIDE = 690;

/**
 * The size at which a figure is laid out. A live player is nothing like its still, which is a filmstrip.
 * @param {HTMLElement} figure
 */
function naturalSize(figure) {
  const { kind, height } = figure.dataset;
  const picture = figure.querySelector("img");
  if (kind === "player" && figure.querySelector("script")) return [1152, 620];
  if (height || !picture?.naturalWidth) return [900, Number(height ?? 480)];
  const width = Number(picture.getAttribute("width")) || picture.naturalWidth;
  return [width, (picture.naturalHeight * width) / picture.naturalWidth];
}

/**
 * Notes on an item with a figure the least height that it needs below text, and its width beside text.
 * @param {HTMLElement} item
 */
export function reserve(item) {
  const figure = item.querySelector("figure.figure");
  if (!(figure instanceof HTMLElement)) return;
  const [width, height] = naturalSize(figure);
  const alone = Math.min(WIDTH / width, HEIGHT / height, LARGEST_SCALE);
  const least = Math.min(GOOD_SCALE, SHARING * alone);
  item.classList.add("pictured");
  item.style.setProperty("--natural", `${width}px`);
  item.style.setProperty("--least", `${least * height}px`);
  item.style.setProperty("--most", `${alone * height}px`);
  if (least * width <= WIDEST_BESIDE) item.dataset.beside = `${Math.min(alone * width, Math.max(least * width, WIDTH / 2))}px`;
}

/**
 * Scales a live figure to its room.
 * @param {HTMLElement} live
 */
export function fit(live) {
  const drawing = /** @type {HTMLElement} */ (live.firstElementChild);
  const scale = Math.min(live.clientWidth / drawing.offsetWidth, live.clientHeight / drawing.offsetHeight, LARGEST_SCALE);
  drawing.style.setProperty("--fit", String(scale));
}

/**
 * Makes a figure of each question of a worksheet, which is too tall for one slide.
 * @param {HTMLElement} item
 */
export function partWorksheet(item) {
  const data = JSON.parse(item.querySelector("script")?.textContent ?? "{}");
  if (!Array.isArray(data.body?.parts)) return;
  for (const part of data.body.parts) {
    const copy = /** @type {HTMLElement} */ (item.cloneNode(true));
    copy.querySelector("script")?.replaceChildren(JSON.stringify({ ...data, body: { ...data.body, parts: [part] } }));
    copy.querySelector(".figure")?.setAttribute("data-height", part?.tree ? "640" : "290");
    item.before(copy);
  }
  item.remove();
}
