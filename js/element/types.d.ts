// Types that the shim's files share. The wasm's come from the declarations that wasm-bindgen writes.
/// <reference path="../../target/glue/knightly.d.ts" />
/// <reference path="../loader/build.d.ts" />

import type { Standing } from "../lessons/marks.js";
import type { Place } from "../lessons/places.js";
import type { Engine } from "../loader/engine.js";
import type { CheckOptions, CheckResult, Settings, Trace } from "../types/knightly";
import type { Jobs } from "../worker/jobs.js";
import type { FirstDraw } from "./first-draw.js";
import type { Parts } from "./parts.js";

export type Wasm = typeof wasm_bindgen;
export type Board = wasm_bindgen.Board;
export type JobSlot = wasm_bindgen.JobSlot;

/** Starts a client's job in place of any other; with no job, stops it. */
export interface Order {
  client: number;
  job?: number;
  request?: Uint8Array;
  /** In place of a request: a function to call with `bytes`, or else with the pieces of text that came before. */
  call?: "readImport" | "readSetting" | "readLink" | "writeHandout";
  piece?: string;
  bytes?: Uint8Array;
  /** The setting that is read, or the media type of the file that is written. */
  name?: string;
  close?: boolean;
}

export interface Report {
  client: number;
  job: number;
  /** Bytes; but a handout is a text or a blob. */
  reply?: unknown;
  progress?: number;
  trapped?: boolean;
  memory?: number;
}

export type BoardEvent = [name: string, detail: unknown];

/** What brings a board back. `src/web/snapshot.rs` writes it, and its other fields are opaque. */
export interface Snapshot {
  /** The last that were in force, as the element gives them. */
  settings?: Record<string, unknown>;
}

/** What a session needs of its controller. */
export interface SessionOwner {
  /** Whether the board is the app's own page. */
  isApp: boolean;
  /** Tells its work from that of the page's other boards. */
  name(): string;
  isInALesson(): boolean;
  /** Where the app is published, if an offline file says so. */
  home?: string;
  snapshot: Snapshot;
  /** The user has gone from the board of this link to another. The wasm is still in use. */
  onNavigate(link: string): void;
  /** A call into the wasm has returned, with these events to send. */
  onChange(events: BoardEvent[]): void;
  /** This board's own work trapped. */
  onOwnTrap(): void;
  /** Other work trapped, and took this board's instance with it. */
  onOtherTrap(): void;
}

/** What all the boards of a page share. */
export interface Services {
  engine: Engine;
  jobs: Jobs;
  firstDraw: FirstDraw;
  /** The folder that knightly.js came from, or "" if it was bundled or inlined. */
  home: string;
  script: Core["script"];
}

export interface PartsByName {
  code: CodePart;
  lessons: LessonsPart;
  python: unknown;
}

export type PartName = keyof PartsByName;

/** What knightly.js offers to the scripts that it loads on demand. */
export interface Core {
  parts: Parts;
  /** Its own text, for an offline file, with those of these parts that have been loaded. */
  script(carried?: PartName[]): string;
  /** The name of a lesson of the course that the builder is to open on. */
  lessonToBuild?: string;
  /** Resolves once the wasm has loaded, which `read` and `mergeRecords` need. */
  ready(): Promise<void>;
  /** Two stored records of one name as one, as when two tabs have changed it. */
  mergeRecords(own: string, other: string): string | undefined;
  /** In full, as the element gives them. Throws if they are bad. */
  read(settings: Settings): Settings;
  /** What the gallery calls a question, by its words in a link. */
  labelOf(problem?: string, question?: string): string | undefined;
}

export interface CodePart {
  check(settings: Settings, core: Core, options: CheckOptions): Promise<CheckResult>;
  trace(settings: Settings, core: Core, options: { signal?: AbortSignal }): Promise<Trace>;
  mountPanel(element: HTMLElement, core: Core): Promise<void>;
  mountRecurrence(element: HTMLElement): void;
}

export interface LessonsPart {
  mountPanel(element: HTMLElement, core: Core): void;
  /** Shows the lesson that the address holds. */
  showLinked(holder: HTMLElement): Promise<void>;
  /** Downloads a lesson of the course for an LMS, and gives the words that say so. */
  savePackage(name: string, core: Core): Promise<string>;
  /** Finds out who the learner is, gives back their work, and reports from then on. */
  joinLms(lesson: ReportedLesson, core: Core): void;
}

/** A lesson as its LMS's reporter sees it. */
export interface ReportedLesson {
  element: HTMLElement;
  learner: { prefix: string; name?: string };
  /** On every page, and under the summary. */
  notice: HTMLElement;
  note: HTMLElement;
  place(): Place;
  standing(): Standing;
  /** Its page counts only if the lesson has yet to open. */
  add(place: Partial<Place>): void;
}
