// Before version 153, Chromium tells a tool nothing of a cancel, and fails a call whose tool is unregistered before the
// result has been taken. Neither shows in the API until it is too late, so this goes by the version.

import { highestWindow, Shared } from "./frames";

export const isOldBrowser = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1]) < 153;

/** The results that this tab's frames owe. All here is of the highest window's realm, since a frame may close while it owes one. */
function owed(): Set<Promise<void>> {
  const host = highestWindow();
  return (new Shared<Set<Promise<void>>>(host, "owed").value ??= new host.Set());
}

/** Returns `give` in a form that keeps every tool registered until the browser has had time to take the result. */
export function oweResult(give: (result: string) => void): (result: string) => void {
  if (!isOldBrowser) return give;
  const host = highestWindow();
  const all = owed();
  const { promise, resolve } = host.Promise.withResolvers<void>();
  all.add(promise);
  void promise.then(all.delete.bind(all, promise));
  return (result) => {
    give(result);
    resolve(host.scheduler?.yield?.());
  };
}

/** Settles once the results that are owed now have been taken. It is undefined if none is. */
export function resultsTaken(): Promise<unknown> | undefined {
  return owed().size > 0 ? highestWindow().Promise.all(owed()) : undefined;
}
