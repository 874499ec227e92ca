// Types that the shim's files share. The wasm's come from the declarations that wasm-bindgen writes.
/// <reference path="../../target/glue/knightly.d.ts" />
/// <reference path="../loader/build.d.ts" />

import type { Engine } from "../loader/engine.js";
import type { CheckOptions, CheckResult, Result, Settings } from "../types/knightly";
import type { Jobs } from "../worker/jobs.js";
import type { FirstDraw } from "./first-draw.js";
import type { Parts } from "./parts.js";

export type Wasm = typeof wasm_bindgen;
export type Board = wasm_bindgen.Board;
export type Workbench = wasm_bindgen.Workbench;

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

/** What a session tells its element. */
export interface SessionOwner {
  /** Whether the board is the app's own page. */
  isApp: boolean;
  /** Where the app is published, if an offline file says so. */
  home?: string;
  /** The user has gone from the board of this link to another. The wasm is still in use. */
  left(link: string): void;
  /** The board's history and progress, to give to the next board that is made for the element. */
  hold(memory: Uint8Array): void;
  /** A call into the wasm has returned, with these events to send. */
  settled(events: [name: string, detail: unknown][]): void;
  /** This board's own work trapped. */
  trapped(): void;
  /** Other work trapped, and took this board's instance with it. */
  displaced(): void;
}

/** What all the boards of a page share. */
export interface Services {
  engine: Engine;
  jobs: Jobs;
  firstDraw: FirstDraw;
  /** The folder that knightly.js came from, or "" if it was bundled or inlined. */
  home: string;
  script(): string;
}

export interface PartsByName {
  code: CodePart;
  lessons: LessonsPart;
  python: unknown;
}

export type PartName = keyof PartsByName;

/** What knightly.js lends to its parts. */
export interface Lent {
  parts: Parts;
  /** Its own text. */
  script(): string;
  /** In full, as the element gives them. Throws if they are bad. */
  read(settings: Settings): Settings;
  solve(settings: Settings): Promise<Result>;
}

export interface CodePart {
  check(settings: Settings, lent: Lent, options: CheckOptions): Promise<CheckResult>;
  mountPanel(element: HTMLElement, lent: Lent): Promise<void>;
}

export interface LessonsPart {
  mountPanel(element: HTMLElement, lent: Lent): void;
  /** Shows the lesson that the address holds. */
  showLinked(holder: HTMLElement): Promise<void>;
}
