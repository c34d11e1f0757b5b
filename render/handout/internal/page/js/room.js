// How much of a slide a figure asks for, and how it is scaled to what it gets.

/** The room inside a slide's margins, less a caption's line. */
const [WIDTH, HEIGHT] = [1152, 590];
/** At this scale a picture's text can be read in a hall. */
const GOOD_SCALE = 1.15;
const LARGEST_SCALE = 1.6;
/** To share a slide, a picture shrinks to this part of the size that it would have alone. Boards have little text. */
const [SHARING, SHARING_BOARDS] = [0.82, 0.72];
/** The most of a slide's width that a figure takes with text beside it. */
const WIDEST_BESIDE = 720;
/** The most lines of printed text that stand beside something else. */
const COLUMN_LINES = 16;

/** These kinds are laid out for a slide's shape, which their stills are not. */
const LIVE_SIZES = new Map([["player", [WIDTH, HEIGHT]], ["compare", [1040, 490]], ["chart", [700, 440]]]);
/** These figures draw their pictures to fill whatever room they are given. The last is a worksheet's tree. */
const ELASTIC = ':is([data-kind="tree"], [data-kind="chart"], [data-kind="compare"], [data-width]):has(> script)';
/** A tree whose still has this much height for its width is tall. */
const TALL = 0.95;

/**
 * The size at which a figure is laid out.
 * @param {HTMLElement} figure
 */
function naturalSize(figure) {
  const { kind, width: wanted, height } = figure.dataset;
  const picture = figure.querySelector("img");
  const live = figure.querySelector("script") && LIVE_SIZES.get(kind ?? "");
  if (live) return live;
  if (height || !picture?.naturalWidth) return [Number(wanted ?? 900), Number(height ?? 480)];
  const width = Number(picture.getAttribute("width")) || picture.naturalWidth;
  const tall = (picture.naturalHeight * width) / picture.naturalWidth;
  // A large tree's still is laid out for paper. A slide has more room across, and less down.
  return kind === "tree" && width > 700 && figure.querySelector("script") ? [980, Math.min(tall, 560)] : [width, tall];
}

/**
 * Notes on an item with a figure the least height that it needs below text, and its width beside text.
 * @param {HTMLElement} item
 */
export function reserve(item) {
  const figure = item.querySelector("figure.figure");
  if (!(figure instanceof HTMLElement)) return reserveForOutput(item);
  const [width, height] = naturalSize(figure);
  const alone = Math.min(WIDTH / width, HEIGHT / height, LARGEST_SCALE);
  const least = Math.min(GOOD_SCALE, (figure.dataset.kind === "gallery" && alone >= 1 ? SHARING_BOARDS : SHARING) * alone);
  item.classList.add("pictured");
  item.style.setProperty("--natural", `${width}px`);
  item.style.setProperty("--least", `${least * height}px`);
  item.style.setProperty("--most", `${alone * height}px`);
  if (alone < 0.85 || least * width > WIDEST_BESIDE) return;
  const beside = Math.min(alone * width, Math.max(least * width, WIDTH / 2));
  item.dataset.beside = `${beside}px`;
  item.style.setProperty("--most-beside", `${(beside * height) / width}px`);
}

/**
 * A little printed text can stand beside its code too. A long one in short paragraphs has them side by side.
 * @param {HTMLElement} item
 */
function reserveForOutput(item) {
  const lines = [...item.querySelectorAll(":scope > .output .line")];
  if (lines.length === 0) return;
  if (lines.length <= COLUMN_LINES) {
    if (lines.every((line) => line.textContent.length <= 20)) item.dataset.beside = "300px";
    return;
  }
  const starts = lines.flatMap((_, i) => (lines[i - 1]?.textContent.trim() ? [] : [i]));
  const paragraphs = starts.map((start, i) => lines.slice(start, starts[i + 1]));
  if (paragraphs.some((paragraph) => paragraph.length > COLUMN_LINES)) return;
  const holder = /** @type {HTMLElement} */ (lines[0].parentElement);
  holder.classList.add("paragraphs");
  for (const paragraph of paragraphs) holder.appendChild(document.createElement("span")).append(...paragraph);
}

/**
 * Gives a figure the shape of the room that its slide has left it, so that its words need not shrink.
 * @param {HTMLElement} figure not yet drawn
 */
export function reshape(figure) {
  const [still, picture] = [figure.querySelector(".still"), figure.querySelector("img")];
  if (!still || !figure.matches(ELASTIC)) return;
  figure.classList.add("elastic");
  figure.classList.toggle("tall", figure.dataset.kind === "tree" && picture !== null && picture.naturalHeight > TALL * picture.naturalWidth);
  const [width, height] = naturalSize(figure);
  const scale = Math.min(still.clientWidth / width, Math.max(still.clientHeight / height, 1), LARGEST_SCALE);
  figure.style.setProperty("--natural", `${still.clientWidth / scale}px`);
  figure.style.setProperty("--clew-height", `${still.clientHeight / scale}px`);
}

/**
 * Scales a live figure to its room.
 * @param {HTMLElement} live
 */
export function fit(live) {
  const drawing = /** @type {HTMLElement} */ (live.firstElementChild);
  /** @param {string} width */
  const scaleAt = (width) => {
    drawing.style.width = width;
    return Math.min(live.clientWidth / drawing.offsetWidth, live.clientHeight / drawing.offsetHeight, LARGEST_SCALE);
  };
  // Many boards wrap into rows, and may do better in fewer and longer ones.
  const widths = live.parentElement?.dataset.kind === "gallery" ? ["", "1120px", "1340px"] : [""];
  const scales = widths.map(scaleAt);
  const best = widths[scales.indexOf(Math.max(...scales))] ?? "";
  drawing.style.setProperty("--fit", String(scaleAt(best)));
}

/**
 * Makes a figure of each question of a worksheet, which is too tall for one slide.
 * If the worksheet is the key to the one before it, each answer follows its question.
 * @param {HTMLElement} item
 */
export function partWorksheet(item) {
  const data = JSON.parse(item.querySelector("script")?.textContent ?? "{}");
  if (!Array.isArray(data.body?.parts)) return;
  const questions = data.answer ? partsBefore(item) : [];
  for (const [i, part] of data.body.parts.entries()) {
    const copy = /** @type {HTMLElement} */ (item.cloneNode(true));
    copy.dataset.part = String(i);
    copy.querySelector("script")?.replaceChildren(JSON.stringify({ ...data, body: { ...data.body, parts: [part] } }));
    copy.querySelector(".figure")?.setAttribute("data-height", part?.tree ? "590" : "350");
    if (part?.tree) copy.querySelector(".figure")?.setAttribute("data-width", "1152"); // slides.css sets the tree beside the rest
    if (questions.length === data.body.parts.length) questions[i].after(copy);
    else item.before(copy);
  }
  item.remove();
}

/**
 * The parts of the worksheet that ends just before an item, if one does.
 * @type {(item: Element) => Element[]}
 */
function partsBefore({ previousElementSibling: last }) {
  if (!(last instanceof HTMLElement) || !last.dataset.part) return [];
  return [...(last.dataset.part === "0" ? [] : partsBefore(last)), last];
}
