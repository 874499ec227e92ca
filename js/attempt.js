/** A sandbox may forbid history and storage; the board works all the same. @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {}
}
