// A write's dialog goes with its page, and a closing page cannot call AL. So it leaves its name in the origin's storage,
// and the pages that are open, or open soon, have AL cancel its requests.

import { withStorage } from "./storage";

const key = "bcwebmcp.orphans";

/** By then a request has expired by itself. */
const lifetimeMilliseconds = 5 * 60 * 1000;

type Orphan = [name: string, closedAt: number];

export function leaveOrphan(name: string): void {
  withStorage((storage) => storage.setItem(key, JSON.stringify([...recent(), [name, Date.now()]])));
}

export function hasOrphans(): boolean {
  return recent().length > 0;
}

/** Reports the names now and on each change, if there are any. */
export function watchOrphans(signal: AbortSignal, report: (names: string[]) => void): void {
  const read = () => {
    const names = recent().map(([name]) => name);
    if (names.length > 0) report(names);
  };
  window.addEventListener("storage", (event) => event.key === key && read(), { signal });
  read();
}

function recent(): Orphan[] {
  const isRecent = ([, closedAt]: Orphan) => Date.now() - closedAt < lifetimeMilliseconds;
  return withStorage((storage) => (JSON.parse(storage.getItem(key) ?? "[]") as Orphan[]).filter(isRecent)) ?? [];
}
