// The pause switch. It is kept in the origin's storage, so it holds for every page and tab, and after a restart.

const key = "bcwebmcp.paused";

/** Reports the switch now and on each change, and returns the function that sets it. */
export function watchPause(signal: AbortSignal, report: (paused: boolean) => void): (paused: boolean) => void {
  const read = () => report(withStorage((storage) => storage.getItem(key) !== null) ?? false);
  window.addEventListener("storage", (event) => event.key === key && read(), { signal });
  read();
  return (paused) => {
    report(paused);
    withStorage((storage) => (paused ? storage.setItem(key, "true") : storage.removeItem(key)));
  };
}

/** Where the browser refuses storage, the switch still works for this page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
