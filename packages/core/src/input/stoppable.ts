const STOPPED = Symbol("stopped");

/** Runs a scan whose visitor may end it early by calling `stop`. */
export function stoppable(scan: (stop: () => never) => void): void {
  try {
    scan(() => {
      throw STOPPED;
    });
  } catch (error) {
    if (error !== STOPPED) throw error;
  }
}
