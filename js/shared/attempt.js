/** A sandbox may forbid history and storage; all else works without them. @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {}
}
