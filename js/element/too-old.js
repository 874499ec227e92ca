// A browser that lacks what a board needs is told so. The build keeps the script's syntax old enough to get this far.

import { make } from "../shared/make.js";

const TOO_OLD = "This browser is too old for Knightly, which needs Chrome 111, Firefox 113, Safari 16.4 or later.";

export const isTooOld = () =>
  !(
    "adoptedStyleSheets" in document &&
    "roundRect" in CanvasRenderingContext2D.prototype &&
    typeof DecompressionStream === "function" &&
    CSS.supports("container-type", "inline-size") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );

export function createApologyClass() {
  return class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(make("p", { role: "alert" }, TOO_OLD));
    }
  };
}
