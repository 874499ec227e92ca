// What scripts/lib/bundle.mjs supplies.

declare module "knightly:glue" {
  /** A fresh copy of wasm-bindgen's glue, which holds one instance. */
  export function createGlue(): typeof wasm_bindgen;
  export const SETTING_NAMES: string[];
  /** The settings that outlast a change that replaces the rest. */
  export const DISPLAY_SETTINGS: string[];
  /** What a new `board` takes the place of. */
  export const BOARD_PARTS: string[];
  export const MAY_BE_LONG: string[];
  /** A problem's usual question comes first. */
  export const QUESTIONS: [problem: string, question: string, label: string][];
  /** Browsers refuse a longer address. */
  export const MAX_LINK_LENGTH: number;
  /** A setting or a link of more characters is read in the worker. */
  export const LONG_TEXT: number;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The function that the whole script is wrapped in; in the module, its text. */
declare const knightly: ((payload?: string) => void) | string;
/** That function's argument, which the worker is not given. */
declare const payload: string | undefined;
/** In the module, where its parts are, written so that a host's bundler takes them along. */
declare const beside: Partial<Record<import("../element/types").PartName, () => URL>> | undefined;

declare module "knightly:lessons" {
  /** The course's pages as HTML, and their stylesheet. */
  export const COURSE: { name: string; title: string; html: string }[];
  export const COURSE_CSS: string;
  /** Of the other parts, as they are and deflated. */
  export const PART_BYTES: Record<"code" | "python", [plain: number, packed: number]>;
}
