/** Keeps `work` in `inFlight` until it settles, so that closing can wait for it. */
export function tracked<T>(inFlight: Set<Promise<unknown>>, work: Promise<T>): Promise<T> {
  inFlight.add(work);
  return work.finally(() => inFlight.delete(work));
}
