// The pause switch. It is kept in the origin's storage, so it holds for every page and tab, and after a restart.

import { withStorage } from "./storage";

const key = "bcwebmcp.paused";

/** Reports the switch now and on each change, and returns the function that sets it. With no storage, it holds for this page. */
export function watchPause(signal: AbortSignal, report: (paused: boolean) => void): (paused: boolean) => void {
  const read = () => report(withStorage((storage) => storage.getItem(key) !== null) ?? false);
  window.addEventListener("storage", (event) => event.key === key && read(), { signal });
  read();
  return (paused) => {
    report(paused);
    withStorage((storage) => (paused ? storage.setItem(key, "true") : storage.removeItem(key)));
  };
}
