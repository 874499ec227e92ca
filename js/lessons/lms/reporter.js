// Keeps an LMS up to date with a lesson, and tells the learner when it cannot. The browser keeps everything meanwhile.

import { attempt } from "../../shared/attempt.js";
import { button } from "../bar.js";
import { Gradebook, identify } from "./gradebook.js";
import { suspendData } from "./suspend-data.js";
import { addWork, essentialsOf, moveWork, workOf } from "./work.js";

/** A board stores its work in the task after an answer. Typing and editing are left to come to rest. */
const DELAYS_MS = { answer: 50, rest: 1500, retry: 10_000 };
const GUEST_KEY = "knightly guest";

/** @param {string} name */
const prefixOf = (name) => `knightly-learner/${encodeURIComponent(name)} `;

/** For as long as the LMS does not say who is at work, they have a name that lasts as long as this tab. */
function guestPrefix() {
  const name = attempt(() => sessionStorage.getItem(GUEST_KEY)) ?? `guest ${Math.random()}`;
  attempt(() => sessionStorage.setItem(GUEST_KEY, name));
  return prefixOf(name);
}

/** Boards that have started read the storage again. */
const showStoredWork = () => setTimeout(() => dispatchEvent(new Event("knightly-storage")));

/** All but the page. @param {Partial<import("../places.js").Place>} place @param {import("./work.js").Work} work */
const gistOf = ({ done = [], scores = [] }, work) => JSON.stringify([done, scores, work]);

export class Reporter {
  #lesson;
  #core;
  #guest = guestPrefix();
  /** @type {Gradebook | undefined} */
  #gradebook;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #hasReachedTheEnd = false;
  /** The marks and the work that the LMS is known to have. */
  #sent = "";

  /** @param {import("../../element/types").ReportedLesson} lesson @param {import("../../element/types").Core} core */
  constructor(lesson, core) {
    this.#lesson = lesson;
    this.#core = core;
    const { element } = lesson;
    try {
      this.#connect();
    } catch {
      lesson.learner.prefix ||= this.#guest;
    }
    // Once the lesson has opened on its page.
    this.#sendIn(0);
    for (const name of ["knightly-score", "knightly-page"]) element.addEventListener(name, () => this.#send());
    element.addEventListener("knightly-answer", () => setTimeout(() => this.#send(), DELAYS_MS.answer));
    addEventListener("knightly-stored", () => this.#sendIn(DELAYS_MS.rest));
    document.addEventListener("visibilitychange", () => document.hidden && this.#gradebook && this.#send());
    addEventListener("pagehide", () => {
      this.#send();
      this.#gradebook?.close();
      this.#gradebook = undefined;
    });
  }

  #connect() {
    const { learner } = this.#lesson;
    const [name, wasAGuest] = [identify(), learner.prefix === this.#guest];
    Object.assign(learner, { name, prefix: prefixOf(name) });
    if (wasAGuest) this.#adoptGuestWork();
    const gradebook = new Gradebook();
    addWork(learner.prefix, gradebook.held.work, this.#core);
    showStoredWork();
    const { place, work } = gradebook.held;
    this.#lesson.add({ ...place, page: gradebook.page ?? place.page });
    this.#sent = gistOf(place, work);
    gradebook.takeAsReported(this.#lesson.standing());
    this.#gradebook = gradebook;
    return gradebook;
  }

  #adoptGuestWork() {
    for (const place of moveWork(this.#guest, this.#lesson.learner.prefix, this.#core)) this.#lesson.add(place);
    showStoredWork();
  }

  /** @param {number} delay */
  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), delay);
  }

  #send() {
    clearTimeout(this.#timer);
    try {
      this.#write(this.#gradebook ?? this.#connect());
    } catch (error) {
      const where = this.#lesson.learner.prefix === this.#guest ? "for as long as this tab is open" : "until it does";
      const cause = /** @type {Error} */ (error).message;
      this.#lesson.note.textContent = "";
      this.#tell(`The LMS has not taken your work. This browser keeps it ${where}. (${cause})`, "Try again");
      return this.#sendIn(DELAYS_MS.retry);
    }
    // After a reload there is no knowing that it is the same person.
    if (workOf(this.#guest).length === 0) return this.#lesson.notice.replaceChildren();
    this.#tell("Work was done in this tab while the LMS was out of reach.", "It is mine", () => this.#adoptGuestWork());
  }

  /** @param {Gradebook} gradebook */
  #write(gradebook) {
    const { learner, element, note } = this.#lesson;
    const [place, standing] = [this.#lesson.place(), this.#lesson.standing()];
    const work = essentialsOf(workOf(learner.prefix));
    const { text, taken } = suspendData(place, work);
    const gist = gistOf(place, taken);
    const { length } = standing.exercises;
    this.#hasReachedTheEnd ||= place.page === Reflect.get(element, "pages");
    const isFinished = length > 0 ? standing.done === length : this.#hasReachedTheEnd;
    gradebook.write(standing, { page: place.page, isFinished, suspendData: gist === this.#sent ? undefined : text });
    this.#sent = gist;
    note.textContent =
      taken.length < work.length
        ? "The LMS has your place, your scores and your latest work. It has no room for the rest, which stays in this browser."
        : "The LMS has your place, your scores and your work. Only undos and earlier versions of code stay in this browser.";
  }

  /** The same words are left alone, as they would be read out again. @param {string} words @param {string} label @param {() => void} [action] */
  #tell(words, label, action) {
    const { notice } = this.#lesson;
    const press = () => {
      action?.();
      this.#send();
    };
    if (!notice.textContent.startsWith(words)) notice.replaceChildren(`${words} `, button(label, press));
  }
}
