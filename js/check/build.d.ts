// What scripts/lib/parts.mjs supplies.

declare module "knightly:checker" {
  /** The wasm, gzipped and in base64. */
  export const WASM: string;
  /** The script of the worker that runs the learner's code. */
  export const WORKER: string;
  export const MAX_CODE_BYTES: number;
  /** The length of knightly-python.js. */
  export const PYTHON_BYTES: number;
  /** `crates/check/src/lib.rs` says what each member is. */
  export interface Check {
    next(reply: string): string;
    readonly isRecorded: boolean;
    readonly tellingStep: number | undefined;
    frame(query: Uint8Array): Uint8Array | undefined;
    summary(): string | undefined;
  }
  export function createGlue(): {
    (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    brief(request: string): string;
    Check: { new (request: string): Check; stepping(request: string): Check };
  };
}

declare module "*.py" {
  const text: string;
  export default text;
}
