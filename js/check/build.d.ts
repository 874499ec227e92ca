// What scripts/lib/parts.mjs supplies.

declare module "knightly:checker" {
  /** The wasm, gzipped and in base64. */
  export const WASM: string;
  /** The script of the worker that runs the learner's code. */
  export const WORKER: string;
  export const MAX_CODE_BYTES: number;
  /** The length of knightly-python.js. */
  export const PYTHON_BYTES: number;
  export function createGlue(): {
    (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    brief(request: string): string;
    Check: new (request: string) => { next(reply: string): string; free(): void };
  };
}

declare module "*.py" {
  const text: string;
  export default text;
}
