export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The time that `share` of the times do not exceed: 0.5 gives the median. */
export function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}
