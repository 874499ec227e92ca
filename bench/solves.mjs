/** The time of each of some runs of `solve`, and the count that they give. */
export async function timeSolves(settings, runs) {
  const times = [];
  let count;
  while (times.length < runs) {
    const begun = performance.now();
    ({ count } = await Knightly.solve(settings));
    times.push(performance.now() - begun);
  }
  return { times, count };
}
