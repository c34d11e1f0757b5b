// Replaces each formula's plain setting with MathML, which needs no fonts of its own.

export function typesetMaths() {
  const { katex } = window;
  if (!katex) return;
  /** @type {Record<string, string>} */
  const macros = {};
  for (const formula of document.querySelectorAll(".math")) {
    const set = document.createElement("span");
    const displayMode = formula.classList.contains("display");
    try {
      katex.render(formula.getAttribute("data-tex") ?? "", set, { output: "mathml", displayMode, macros, globalGroup: true, strict: false });
      formula.replaceChildren(set);
    } catch (error) {
      formula.setAttribute("title", String(error)); // the plain setting stays
    }
  }
}
