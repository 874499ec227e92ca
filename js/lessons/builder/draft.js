// The teacher's own lessons while they are being made. Each is a record, which is stored at every change and read again
// before each, as another tab may have changed it.

import { attempt } from "../../shared/attempt.js";
import { keepForGood, readRecord, readRecords, removeRecord, writeRecord } from "../../shared/records.js";
import { checked } from "./lesson.js";
import { removedBy } from "./removed.js";

/**
 * @typedef {import("./lesson.js").Page & { id: string }} Page
 * @typedef {object} Draft
 * @property {string} title
 * @property {Page[]} pages
 * @property {string} caption What is typed for the page that is yet to be added.
 * @property {string | null} editing The `id` of the page whose board was opened.
 * @property {Page[][]} undos
 * @property {Page[][]} redos
 * @property {Page[]} [removed]
 */

const MAX_UNDOS = 30;
const MAX_UNDO_CHARACTERS = 300_000;

export const newId = () => Math.random().toString(36).slice(2);

/** @returns {Draft} */
const blank = () => ({ title: "", pages: [], caption: "", editing: null, undos: [], redos: [] });

/** @param {Draft} draft */
const isBlank = ({ title, caption, pages, undos, redos, removed = [] }) =>
  !title && !caption && [pages, removed, ...undos, ...redos].every((list) => list.length === 0);

/** @param {any} content @returns {content is Draft} */
const isSound = (content) =>
  Boolean(
    attempt(() =>
      [content.pages, content.removed ?? [], ...content.undos, ...content.redos].map((pages) =>
        checked({ ...content, pages }),
      ),
    ),
  );

export class Drafts {
  now = blank();
  remembers = true;
  /** Why it is not being kept. */
  trouble = "";
  #name = "";
  /** Those that could not be stored, by name. @type {Map<string, Draft>} */
  #unsaved = new Map();

  /** The rest of the teacher's lessons, the latest first. @returns {[name: string, draft: Draft][]} */
  get others() {
    const stored = this.remembers ? readRecords("app", "lesson").filter(({ name }) => !this.#unsaved.has(name)) : [];
    /** @type {[string, Draft][]} */
    const all = stored.filter(({ content }) => isSound(content)).map(({ name, content }) => [name, content]);
    return [...this.#unsaved, ...all].filter(([name]) => name !== this.#name);
  }

  /** Takes up the latest lesson, unless one with work in it is open. */
  resume() {
    this.recall();
    if (isBlank(this.now)) this.#name = this.others[0]?.[0] ?? newId();
    this.recall();
  }

  recall() {
    const stored = this.remembers ? readRecord("app", "lesson", this.#name)?.content : undefined;
    this.now = this.#unsaved.get(this.#name) ?? (isSound(stored) ? stored : blank());
  }

  /** A change of words or of `editing`, which no undo takes back. @param {(draft: Draft) => void} change */
  type(change) {
    this.recall();
    const next = structuredClone(this.now);
    change(next);
    checked(next);
    this.#keep({ ...next, removed: removedBy(this.now, next) });
  }

  /** A change of the pages. Throws, and changes nothing, past a limit. @param {(draft: Draft) => void} change */
  edit(change) {
    this.type((draft) => {
      [draft.undos, draft.redos] = [[...draft.undos.slice(1 - MAX_UNDOS), structuredClone(draft.pages)], []];
      while (draft.undos.length > 1 && JSON.stringify(draft.undos).length > MAX_UNDO_CHARACTERS) draft.undos.shift();
      change(draft);
    });
  }

  /** In every state that an undo or a redo leads to. @param {string} id @param {string} caption @param {boolean} isMarkdown */
  writeCaption(id, caption, isMarkdown) {
    this.type(({ pages, undos, redos }) => {
      for (const page of [pages, ...undos, ...redos].flat())
        if (page.id === id) Object.assign(page, { caption, isMarkdown });
    });
  }

  /** @param {"undos" | "redos"} from */
  travel(from) {
    this.type((draft) => {
      const pages = draft[from].pop();
      if (!pages) return;
      draft[from === "undos" ? "redos" : "undos"].push(draft.pages);
      draft.pages = pages;
    });
  }

  /** The one that was open joins the others. @param {string} name */
  turnTo(name) {
    this.#name = name;
    this.type(() => {});
  }

  /** Begins another, unless one just like it is here. @param {import("./lesson.js").Lesson} lesson */
  begin({ title, pages }) {
    const isSame = (/** @type {Draft} */ draft) =>
      JSON.stringify(checked(draft)) === JSON.stringify(checked({ title, pages }));
    const same = [/** @type {[string, Draft]} */ ([this.#name, this.now]), ...this.others].find(([, it]) => isSame(it));
    if (same && pages.length > 0) return this.turnTo(same[0]);
    this.#name = newId();
    this.#keep({ ...blank(), title, pages: pages.map((page) => ({ ...page, id: newId() })) });
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    if (this.remembers) removeRecord("app", "lesson", name);
  }

  /** @param {Draft} draft */
  #keep(draft) {
    this.now = draft;
    if (isBlank(draft)) return this.remove(this.#name);
    this.#unsaved.set(this.#name, draft);
    if (!this.remembers) return;
    try {
      writeRecord("app", "lesson", this.#name, draft);
      this.#unsaved.delete(this.#name);
      this.trouble = "";
      keepForGood();
    } catch {
      this.trouble = "This browser will not keep your lesson through a reload. Copy its link, or download its file.";
    }
  }
}
