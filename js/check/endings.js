/** After these, the rest of a batch is not run. @param {import("./types").Outcome | undefined} outcome */
export const endsItsBatch = (outcome) => ["time", "memory", "crash"].includes(outcome?.failure?.kind ?? "");
