/** After these, the rest of a batch is not run. @param {import("./types").Outcome | undefined} outcome */
export const endsItsBatch = (outcome) =>
  ["steps", "clock", "memory", "crash", "limit"].includes(outcome?.failure?.kind ?? "");

/** What a worker says between outcomes, for as long as the code takes steps. */
export const HEARTBEAT = "heartbeat";

/** What engines say when their own stack is full. */
export const STACK_OVERFLOW = /call stack|too much recursion/i;
