// Jupyter sets maths with MathJax, and a handout with KaTeX. This turns the one's TeX into the other's,
// and numbers the equations, which KaTeX cannot refer to.

/** What MathJax knows and KaTeX lacks. Each chapter adds its own macros to a copy. */
export const MACROS = {
  "\\mbox": "\\text{#1}",
  "\\require": "\\@firstoftwo{}{#1}",
  "\\DeclareMathOperator": "\\@ifstar\\@operatorwithlimits\\@operator",
  "\\@operator": "\\gdef#1{\\operatorname{#2}}",
  "\\@operatorwithlimits": "\\gdef#1{\\operatorname*{#2}}",
  "\\cancelto": "\\cancel{#2}^{\\,#1}",
  "\\displaylines": "\\begin{gathered}#1\\end{gathered}",
  "\\eqalign": "\\begin{aligned}#1\\end{aligned}",
  "\\pmatrix": "\\begin{pmatrix}#1\\end{pmatrix}",
  "\\hfill": "",
  "\\style": "\\@secondoftwo",
  "\\class": "\\@secondoftwo",
  "\\cssId": "\\@secondoftwo",
  "\\href": "\\@secondoftwo",
  "\\shoveleft": "{#1}",
  "\\shoveright": "{#1}",
};

/** The environments whose rows have numbers, each with the one that KaTeX sets in its place. An equation needs none, and can then break. */
const NUMBERED = new Map([
  ["equation", ""], ["align", "align"], ["alignat", "alignat"], ["gather", "gather"],
  ["flalign", "align"], ["eqnarray", "align"], ["multline", "gather"],
]);

/** A definition, up to the brace that opens its body. */
const OPENING = /\\(?:(?:re)?newcommand\*?\s*\{?|g?def)\s*\\[a-zA-Z]+\s*\}?(?:\s|\[[^[\]]*\]|#\d)*\{/;
const OTHER = /\\\\\[[^[\]]*\]|\\(?:begin|end|label)\s*\{[^{}]*\}|\\tag\*?\s*(?:\{(?:[^{}]|\{[^{}]*\})*\}|\w)|\\[a-zA-Z]+|\\[^]|%.*|[^]/;
const TOKEN = new RegExp(`${OPENING.source}|${OTHER.source}`, "g");
const DEFINITION = /\\(?:re)?newcommand\*?\s*\{?\s*(\\[a-zA-Z]+)\s*\}?\s*(?:\[(\d)\])?(?:\[([^\]]*)\])?/g;

/** Text with no maths in it, in which MathJax takes the underscore of a name such as is_safe as it stands. */
const WORDS = /\\(?:text(?:tt|bf|it|rm|sf)?|mbox)\s*\{(?:(?!\\\()[^{}$])*\}/g;

/**
 * Mends what MathJax lets pass and KaTeX refuses: such an underscore, and the empty separator of an array's columns.
 * @type {(tex: string) => string}
 */
const lenient = (tex) => tex.replace(WORDS, (words) => words.replace(/\\?_/g, "\\_")).replaceAll("@{}", "");

/** @type {(token: string) => string} */
const argumentOf = (token) => (token.includes("{") ? token.slice(token.indexOf("{") + 1, -1) : token.slice(-1));

/**
 * Splits a formula, and drops its comments. A definition is one token, since it sets nothing itself.
 * @param {string} tex
 */
function tokensOf(tex) {
  /** @type {string[]} */
  const tokens = [];
  let braces = 0; // that are open in a definition
  for (const token of tex.match(TOKEN) ?? []) {
    if (token.startsWith("%") || (braces > 0 && /^\\label\b/.test(token))) continue;
    if (braces > 0) tokens[tokens.length - 1] += unnumbered(token);
    else tokens.push(token);
    if (OPENING.test(token) || (braces > 0 && token === "{")) braces++;
    if (braces > 0 && token === "}") braces--;
  }
  return tokens;
}

/**
 * Stars the start or end of an environment in a macro, or KaTeX would number it by a count of its own.
 * @param {string} token
 */
function unnumbered(token) {
  const [, command, name = ""] = /^(\\begin|\\end)\s*\{(\w+)/.exec(token) ?? [];
  return NUMBERED.has(name) ? `${command}{${NUMBERED.get(name) || name}*}` : token;
}

/** The equations of one chapter. */
export class Equations {
  #count = 0;
  /** @type {Map<string, string>} the tag of each label */
  #tags = new Map();

  /**
   * Tags each numbered row of a formula, and notes its labels. Formulas must come in their order on the page.
   * @param {string} tex
   * @returns {{tex: string, display: boolean}} display says that KaTeX cannot set it within a line
   */
  number(tex) {
    let [out, depth, display] = ["", 0, false];
    let environment = { name: "", starred: true, depth: -1 };
    let row = { tag: "", skipped: false, labels: /** @type {string[]} */ ([]), columns: 0, start: 0 };
    const endRow = () => {
      if (!row.tag && !row.skipped && !environment.starred && out.slice(row.start).trim()) out += `\\tag{${(row.tag = String(++this.#count))}}`;
      for (const label of row.labels) this.#tags.set(label, row.tag);
      row = { tag: "", skipped: false, labels: [], columns: 0, start: 0 };
    };
    for (let token of tokensOf(lenient(tex))) {
      const [command, own] = [/^\\[a-z]+/i.exec(token)?.[0] ?? token, depth === environment.depth];
      const [name, breaks] = [argumentOf(token).replace("*", ""), token.startsWith("\\\\")];
      if (command === "\\begin" || command === "{") depth++;
      if (command === "\\end" || command === "}") depth--;
      if (command === "\\label") row.labels.push(argumentOf(token));
      if (command === "\\tag") [row.tag, display] = [argumentOf(token), true];
      if (command === "\\notag" || command === "\\nonumber") row.skipped = true;
      if (["\\label", "\\notag", "\\nonumber"].includes(command)) continue;
      if (own && token === "&" && environment.name === "eqnarray" && ++row.columns === 2) continue;
      if (own && (command === "\\end" || (breaks && !["multline", "equation"].includes(environment.name)))) endRow();
      if (NUMBERED.has(name) && (command === "\\begin" || command === "\\end")) {
        environment = command === "\\begin" ? { name, starred: token.includes("*"), depth } : { name: "", starred: true, depth: -1 };
        [token, display] = [NUMBERED.get(name) ? `${command}{${NUMBERED.get(name)}*}` : " ", true];
      }
      out += token;
      if (depth === environment.depth && !row.start && (breaks || command === "\\begin")) row.start = out.length;
    }
    endRow();
    return { tex: out.replace(DEFINITION, define), display };
  }

  /**
   * Puts each equation's tag in the place of a reference to it, once all are numbered.
   * @param {string} tex
   */
  refer(tex) {
    return tex.replace(/\\(eq)?ref\s*\{([^{}]*)\}/g, (_, bracketed, label) => {
      const tag = this.#tags.get(label) || "???";
      return `\\text{${bracketed ? `(${tag})` : tag}}`;
    });
  }
}

/**
 * Rewrites the start of a \newcommand, which in KaTeX can neither replace a macro such as \R nor have a default.
 * @type {(typed: string, name: string, count?: string, usual?: string) => string}
 */
function define(_, name, count, usual) {
  const parameters = Array.from({ length: Number(count ?? 0) }, (_, i) => `#${i + 1}`);
  if (usual === undefined) return `\\gdef${name}${parameters.join("")}`;
  return `\\gdef${name}{\\@ifnextchar[{${name}@}{${name}@[${usual}]}}\\gdef${name}@[#1]${parameters.slice(1).join("")}`;
}
