// What the browser tests ask of the first player on a page.

const part = (selector) => document.querySelector(`.clew-player ${selector}`);

const box = (element) => element.getBoundingClientRect();
const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

function seek(step) {
  part("[type=range]").value = step;
  part("[type=range]").dispatchEvent(new Event("input"));
}

/** Goes to a step, and gives the size of the board's pane once that has settled: a long note takes some of its height. */
async function boardRoomAt(step) {
  const room = () => [part(".clew-board-pane").clientWidth, part(".clew-board-pane").clientHeight];
  const before = String(room());
  seek(step);
  if (String(room()) !== before) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return room();
}

/** Each shape of a board: its text, paint and place. */
function shapes(picture) {
  const frame = box(picture.querySelector("rect") ?? picture.querySelector("path")); // a graph may have no rect
  return [...picture.querySelectorAll(":is(rect, path, circle, text):not(.clew-close-up *)")].map((shape) => {
    const { x, y, width, height } = shape.getBoundingClientRect();
    const { fill, stroke, strokeWidth, strokeDasharray, opacity, fontSize, fontWeight } = getComputedStyle(shape);
    const look = shape.tagName === "text" ? [shape.textContent, fontWeight] : [stroke, strokeDasharray === "none"];
    const size = parseFloat(shape.tagName === "text" ? fontSize : strokeWidth);
    return { look: [shape.tagName, fill, opacity, ...look].join(" "), numbers: [x - frame.x, y - frame.y, width, height, size] };
  });
}

/** Says how the player's board differs from a still picture, if it does. */
function differenceFrom(still) {
  const picture = document.body.appendChild(new DOMParser().parseFromString(still, "image/svg+xml").documentElement);
  picture.querySelector("rect").remove(); // the paper
  part(".clew-board").style.width = ""; // undo any enlargement
  const [want, got] = [shapes(picture), shapes(part(".clew-board"))];
  picture.remove();
  const same = (a, b) => a.look === b?.look && a.numbers.every((n, i) => Math.abs(n - b.numbers[i]) < 1);
  const i = want.findIndex((shape, i) => !same(shape, got[i]));
  if (i >= 0) return `shape ${i} is ${JSON.stringify(got[i])}, want ${JSON.stringify(want[i])}`;
  return got.length === want.length ? "" : `${got.length} shapes, want ${want.length}`;
}

/** Walks forward from a step and then back, and returns the first frame that is not restored, or -1. */
function firstUnrestored(from, presses) {
  const snapshot = () => new XMLSerializer().serializeToString(part("")) + part("[type=range]").value;
  seek(from);
  const frames = [snapshot()];
  while (frames.length <= presses && part("[aria-label='Step forward']").ariaDisabled === "false") {
    part("[aria-label='Step forward']").click();
    frames.push(snapshot());
  }
  if (new Set(frames).size < frames.length) throw new Error("two steps look the same");
  for (let i = frames.length - 2; i >= 0; i--) {
    part("[aria-label='Step back']").click();
    if (snapshot() !== frames[i]) return i;
  }
  seek(part("[type=range]").max);
  seek(from);
  return snapshot() === frames[0] ? -1 : 0;
}

/** Names whatever sticks out of the player, and any two labels of its tree that overlap. */
function clutter() {
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  const labels = [...part(".clew-tree-pane").querySelectorAll("text")].filter((text) => text.checkVisibility()).map((text) => ({ text: text.textContent, box: box(text) }));
  const parts = [...part("").querySelectorAll(".clew-layout > *, button, select, .clew-board, .clew-sentence")].filter((each) => box(each).width);
  return [
    ...parts.filter((each) => !within(box(each), box(part("")))).map((each) => `${each.getAttribute("class")} sticks out`),
    ...(box(part("")).width > box(document.querySelector("main")).width ? ["the player is too wide"] : []),
    ...labels.filter((label) => !within(label.box, box(part(".clew-tree-pane")))).map(({ text }) => `${text} is cut off`),
    ...labels.flatMap((a, i) => labels.slice(i + 1).filter((b) => meet(a.box, b.box)).map((b) => `${a.text} overlaps ${b.text}`)),
  ];
}

/** The red, green and blue of any CSS colour, each from 0 to 1, or nothing if it does not show. */
function channels(colour) {
  const numbers = colour.match(/[\d.]+/g)?.map(Number);
  return numbers && numbers[3] !== 0 ? numbers.slice(0, 3).map((n) => (colour.startsWith("rgb") ? n / 255 : n)) : undefined;
}

/** WCAG's ratio of contrast. */
function contrast(...colours) {
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const [dark, light] = colours.map((rgb) => [0.2126, 0.7152, 0.0722].reduce((sum, share, i) => sum + share * linear(rgb[i]), 0.05)).sort((a, b) => a - b);
  return light / dark;
}

/** Names any text under 4.5:1, and any mark of the tree or slider under 3:1. Boards have a test of their own. */
function faintParts() {
  const behind = (element) => channels(getComputedStyle(element).backgroundColor) ?? behind(element.parentElement);
  const found = [];
  for (const element of part("").querySelectorAll("*:not(.clew-board *, [aria-disabled=true], [aria-disabled=true] *, option)")) {
    if (!element.checkVisibility()) continue;
    const { color, fill, stroke, opacity } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    let ratio = Infinity;
    if (element.matches("text")) ratio = contrast(channels(fill), channels(getComputedStyle(element.parentElement.previousElementSibling).fill));
    else if (hasText) ratio = contrast(channels(color), behind(element));
    else if (element.matches("path[d]:not([d='']), rect, circle") && stroke !== getComputedStyle(part("")).backgroundColor) {
      ratio = opacity * Math.max(...[fill, stroke].map(channels).filter(Boolean).map((rgb) => contrast(rgb, behind(element))));
    }
    if (ratio < (hasText ? 4.5 : 3)) found.push(`${ratio.toFixed(1)}: ${new XMLSerializer().serializeToString(element).slice(0, 240)}`);
  }
  return found;
}

/** The middle of the first element that matches a selector and has the given text, scrolled into view. */
async function middleOf(selector, text) {
  const found = [...part("").querySelectorAll(selector)].find((each) => (each.ariaLabel ?? each.textContent) === text);
  // Jupyter may scroll too, a frame or two later, and the click would then miss.
  for (let before = "", still = 0; ; await new Promise(requestAnimationFrame)) {
    found.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    still = String(middle) === before ? still + 1 : 0;
    if (still === 3) return middle;
    before = String(middle);
  }
}

void Object.assign(window, { part, box, within, seek, boardRoomAt, faintParts, differenceFrom, firstUnrestored, clutter, middleOf });
