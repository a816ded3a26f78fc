// Watches what the person does around the add-in: covering its page, and turning to it.

import { enclosingElements, reachableWindows } from "./frames";

const desktop = 0;
const quietMilliseconds = 1000;

/**
 * Reports whether another page or a dialog is on top, now and on each change. Business Central has no API for this, so
 * it is read from the marks that the client puts on a covered view.
 */
export function watchCover(signal: AbortSignal, report: (covered: boolean) => void): void {
  const onDesktop = Microsoft.Dynamics.NAV.GetEnvironment().DeviceCategory === desktop;
  const marks = onDesktop ? "[inert], .spa-not-top-most" : "[inert], .spa-not-top-most, [aria-hidden=true]";
  const elements = enclosingElements();
  const isCovered = () => elements.some((element) => element.matches(marks));
  let covered = isCovered();
  const observer = new MutationObserver(() => {
    if (covered === isCovered()) return;
    covered = !covered;
    report(covered);
  });
  for (const element of elements) observer.observe(element, { attributeFilter: ["inert", "class", "aria-hidden"] });
  signal.addEventListener("abort", () => observer.disconnect());
  report(covered);
}

/** Reports that the person has turned to this tab, and about once a second while they work in it. */
export function watchUse(signal: AbortSignal, report: () => void): void {
  let last = -Infinity;
  const turned = () => {
    last = performance.now();
    if (!document.hidden) report();
  };
  const worked = () => {
    if (performance.now() - last >= quietMilliseconds) turned();
  };
  document.addEventListener("visibilitychange", turned, { signal });
  for (const realm of reachableWindows()) {
    realm.addEventListener("focus", turned, { signal });
    realm.addEventListener("pointerdown", worked, { signal, capture: true, passive: true });
    realm.addEventListener("keydown", worked, { signal, capture: true, passive: true });
  }
}
