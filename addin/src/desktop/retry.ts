const firstDelay = 100;
const longestDelay = 3000;

/** Repeats an attempt to connect, sooner after a connection that worked and never more than a few seconds apart. */
export class Retry {
  private delay = firstDelay;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stopped: AbortSignal) {
    stopped.addEventListener("abort", () => {
      this.reset();
    });
  }

  schedule(attempt: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(attempt, this.delay);
    this.delay = Math.min(this.delay * 2, longestDelay);
  }

  /** Drops the attempt that is waiting, and starts again from the shortest delay. */
  reset(): void {
    clearTimeout(this.timer);
    this.delay = firstDelay;
  }
}
