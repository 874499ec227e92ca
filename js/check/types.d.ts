// What passes between the checker, the page and the worker. `crates/check/src/runner.rs` has the same in Rust.

import type { CheckResult, Settings } from "../types/knightly";

export type Language = "python" | "javascript";

export interface Outline {
  statements: { binds: string[]; mentions: string[]; kind: "definition" | "demo" | "setup" | "other" }[];
  functions: { name: string; statement: number; parameters: string[]; required: number; mentions: string[] }[];
  constants: { name: string; depth: number }[];
  letters: string[];
  readsInput: boolean;
}

export type Entry =
  { kind: "function"; function: number; statements: number[] } | { kind: "program"; constants: string[] };

export interface Input {
  values: unknown[];
  squares: boolean[];
  stdin: string;
}

export interface Batch {
  entry: Entry;
  inputs: Input[];
  ms: number;
  progress: number;
}

export interface Failure {
  kind: "syntax" | "module" | "exception" | "depth" | "memory" | "time" | "crash";
  message?: string;
  line?: number;
}

export interface Outcome {
  returned?: string;
  items?: number;
  printed?: string;
  flooded?: boolean;
  failure?: Failure;
  ms?: number;
}

export type Parsed = { outline: Outline } | { failure: Failure };

/** One language, in the worker. */
export interface Interpreter {
  outline(code: string): Parsed;
  /** Gives a function that runs one input. */
  prepare(code: string, entry: Entry): (input: Input, ms: number) => Outcome | Promise<Outcome>;
}

/** Pyodide's files by name, gzipped and in base64. */
export type PythonFiles = Record<string, string>;

export type WorkerOrder = { start: Language; files?: PythonFiles } | { code: string; run?: Batch };

export interface Request {
  code: string;
  /** Null for a table that a program printed. */
  language: Language | null;
  /** The label of the call to make, in place of the best one. */
  call?: string | null;
  /** Only the table of the board on show is wanted. */
  onlyTable?: boolean;
  /** What is hidden of the board on show, in the words of the setting. */
  hide?: string;
  settings: object;
}

export interface Table {
  caption: string;
  cells: [theirs: string, ours: string][];
  first: number | null;
}

/** `crates/check/src/report.rs` says what each part is. */
export interface Report {
  verdict: CheckResult["verdict"];
  boards: number;
  call: string | null;
  calls: string[];
  mistake: CheckResult["mistake"];
  sentences: string[];
  line: number | null;
  smallest: { settings: Settings; expected: string; got: string | null; caption: string; table: Table | null } | null;
  table: Table | null;
}

export interface Options {
  signal?: AbortSignal;
  /** While Python loads, the share is of that, and `undefined` where it cannot be known. */
  onProgress?: (share: number | undefined, loading: boolean) => void;
}

export type { Core } from "../element/types";
