// The teacher's own lesson while it is being made. It is stored at every change, and read again before each, as another
// tab may have changed it.

import { attempt } from "../../shared/attempt.js";
import { OWN_LESSON_KEY } from "../places.js";
import { checked } from "./lesson.js";

/**
 * @typedef {object} Extras
 * @property {string} caption What is typed for the page that is yet to be added.
 * @property {number | null} editing The page whose board was opened, from 0.
 * @typedef {import("./lesson.js").Lesson & Extras} Draft
 */

const VERSION = 1;
const MAX_UNDOS = 30;

/** @returns {Draft} */
export const blank = () => ({ title: "", pages: [], caption: "", editing: null });

export class Drafts {
  now = blank();
  /** @type {Draft[]} */
  #past = [];
  remembers = true;
  /** Why it is not being kept, or what was lost. */
  trouble = "";
  /** As it was last read or written. @type {string | null} */
  #stored = null;
  #isNewer = false;

  get canUndo() {
    return this.#past.length > 0;
  }

  /** Says whether it has changed. */
  recall() {
    const text = this.remembers ? attempt(() => localStorage.getItem(OWN_LESSON_KEY)) : undefined;
    if (text === undefined || text === this.#stored) return false;
    const data = attempt(() => JSON.parse(text ?? ""));
    const lesson = attempt(() => checked(data));
    [this.#stored, this.#past, this.#isNewer] = [text, [], data?.version > VERSION];
    const editing = Number.isInteger(data?.editing) && lesson?.pages[data.editing] ? data.editing : null;
    this.now = lesson && !this.#isNewer ? { ...lesson, caption: String(data.caption ?? ""), editing } : blank();
    if (this.#isNewer)
      this.trouble = "A newer Knightly stored a lesson here. Reload to use it; until then nothing is kept.";
    else this.trouble = text && !lesson ? "The lesson that was stored here is damaged, and could not be opened." : "";
    return true;
  }

  /** Throws, and changes nothing, past a limit. @param {(draft: Draft) => void} change @param {boolean} undoable */
  change(change, undoable) {
    this.recall();
    const next = structuredClone(this.now);
    change(next);
    checked(next);
    if (undoable) this.#past = [...this.#past.slice(1 - MAX_UNDOS), this.now];
    this.#keep(next);
  }

  undo() {
    this.#keep(this.#past.pop() ?? this.now);
  }

  /** @param {Draft} draft */
  #keep(draft) {
    this.now = draft;
    if (!this.remembers || this.#isNewer) return;
    const text = JSON.stringify({ version: VERSION, ...draft });
    try {
      localStorage.setItem(OWN_LESSON_KEY, text);
      [this.#stored, this.trouble] = [text, ""];
    } catch {
      this.trouble = "This browser will not keep your lesson through a reload. Copy its link, or download its file.";
    }
  }
}
