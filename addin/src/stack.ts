// The add-in frames of one tab, which Business Central stacks as it does their pages.

import { highestWindow, Shared } from "./frames";

const arrived = "bcwebmcp:arrived";

export class Stack {
  private readonly host = highestWindow();
  private readonly frames = new Shared<Set<AbortSignal>>(this.host, "frames");
  private announced = false;

  /** Joins the stack until `signal` ends. `onArrival` is called when another frame begins to offer its tools. */
  constructor(
    private readonly signal: AbortSignal,
    onArrival: () => void,
  ) {
    const frames = (this.frames.value ??= new this.host.Set());
    frames.add(signal);
    signal.addEventListener("abort", () => frames.delete(signal));
    this.host.addEventListener(arrived, onArrival, { signal });
  }

  /** Whether no frame that started later is still open. */
  isHighest(): boolean {
    return [...(this.frames.value ?? [])].at(-1) === this.signal;
  }

  /** Tells the frames below, once, that this one offers its tools. */
  announce(): void {
    if (this.announced) return;
    this.announced = true;
    this.host.dispatchEvent(new this.host.Event(arrived));
  }
}
