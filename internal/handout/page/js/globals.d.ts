// What the other scripts of a handout declare, if the page needs them.

declare const clewViewer: typeof import("../../../viewer/js/figure.js");

interface Window {
  echarts?: typeof import("echarts");
  katex?: typeof import("katex").default;
}
