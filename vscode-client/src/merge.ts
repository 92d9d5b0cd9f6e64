/**
 * Wraps `task` so that its runs never overlap. All the calls made during a run share one further
 * run, and the signal tells the current run that its result is no longer wanted.
 */
export function mergeCalls(task: (superseded: AbortSignal) => Promise<void>): () => Promise<void> {
  let latest = Promise.resolve();
  let queued = false;
  let current: AbortController | undefined;

  function begin(): Promise<void> {
    queued = false;
    current = new AbortController();
    return task(current.signal);
  }

  return () => {
    if (!queued) {
      queued = true;
      current?.abort();
      latest = latest.then(begin, begin);
    }
    return latest;
  };
}
