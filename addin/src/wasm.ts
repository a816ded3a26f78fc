// Runs the bridge: events go in, effects come out. wasm/main.go is the other side, and wasm/bridge/events.go says what
// each kind means.

import { wasiImports } from "./wasi";

export type EventKind =
  | "tick"
  | "greeted"
  | "fromAL"
  | "triggerEnded"
  | "covered"
  | "uncovered"
  | "paused"
  | "resumed"
  | "used"
  | "closed"
  | "hidden"
  | "shown"
  | "typing"
  | "typed"
  | "touched"
  | "dialogSeen"
  | "arrived"
  | "orphans"
  | "browserCall"
  | "browserCancel"
  | "linkOpened"
  | "fromLink"
  | "linkClosed";

export type EffectKind = "toAL" | "toLink" | "browserAnswer" | "offer" | "show" | "log" | "orphan";

export type Send = (kind: EventKind, ref?: number, text?: string) => void;

export type Effects = Record<EffectKind, (text: string, ref: number) => void>;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  handle(now: number, kind: number, kindLength: number, ref: number, text: number, textLength: number): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Bridge {
  private exports: Exports | undefined;
  /** The events that came before the start. */
  private early: Parameters<Send>[] | undefined = [];
  private readonly due: (() => void)[] = [];
  private draining = false;
  private timer: number | undefined;
  private timerAt = Infinity;

  /** `crashed` is called at most once, and no effect follows it. */
  constructor(
    private readonly effects: Effects,
    private readonly crashed: (error: unknown) => void,
  ) {}

  async instantiate(module: WebAssembly.Module): Promise<void> {
    const memory = () => exports.memory.buffer;
    const read = (start: number, length: number) => decoder.decode(new Uint8Array(memory(), start, length));
    const emit = (kind: number, kindLength: number, ref: number, start: number, length: number) => {
      const effect = this.effects[read(kind, kindLength) as EffectKind];
      const text = read(start, length);
      this.due.push(() => effect(text, ref));
    };
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasiImports(module, memory), addin: { emit } });
    const exports = instance.exports as unknown as Exports;
    exports["_initialize"]();
    this.exports = exports;
  }

  /** Applies the events that have come so far, or drops them if there is no instance. */
  start(): void {
    const early = this.early ?? [];
    this.early = undefined;
    // No effect is carried out, and so sends an event, until they have all been applied.
    this.due.push(() => early.forEach((event) => this.send(...event)));
    this.drain();
  }

  /** Applies an event and carries out its effects, which may send further events. Before the start, it keeps the event. */
  readonly send: Send = (kind, ref = 0, text = "") => {
    if (this.early) return void this.early.push([kind, ref, text]);
    if (!this.exports) return;
    try {
      this.schedule(handle(this.exports, kind, ref, text));
    } catch (error) {
      this.exports = undefined;
      this.due.push(() => this.crashed(error));
    }
    this.drain();
  };

  private drain(): void {
    if (this.draining) return;
    this.draining = true;
    for (let effect = this.due.shift(); effect; effect = this.due.shift()) {
      try {
        effect();
      } catch (error) {
        reportError(error);
      }
    }
    this.draining = false;
  }

  /** A tick that comes early is harmless, so the timer is only ever brought forward. */
  private schedule(wait: number): void {
    const at = Date.now() + wait;
    if (wait < 0 || at >= this.timerAt) return;
    clearTimeout(this.timer);
    this.timerAt = at;
    this.timer = setTimeout(() => {
      this.timerAt = Infinity;
      this.send("tick");
    }, wait);
  }
}

function handle(exports: Exports, kind: EventKind, ref: number, text: string): number {
  const bytes = encoder.encode(kind + text);
  const start = exports.reserve(bytes.length);
  new Uint8Array(exports.memory.buffer).set(bytes, start);
  // Unlike performance.now, this clock runs while the computer sleeps, as the server's does.
  return exports.handle(Date.now(), start, kind.length, ref, start + kind.length, bytes.length - kind.length);
}
