// Watches what the person does around the add-in: covering its page, and turning to it.

import { enclosingElements, reachableWindows } from "./frames";

const desktop = 0;
const quietMilliseconds = 1000;
const drawMilliseconds = 500;

/**
 * Whether another page or a dialog is on top. Business Central has no API for this, so it is read from the marks that the
 * client puts on a covered view.
 */
export function isCovered(elements = enclosingElements()): boolean {
  const onDesktop = Microsoft.Dynamics.NAV.GetEnvironment().DeviceCategory === desktop;
  const marks = onDesktop ? "[inert], .spa-not-top-most" : "[inert], .spa-not-top-most, [aria-hidden=true]";
  return elements.some((element) => element.matches(marks));
}

/** Reports whether the page is covered, now and on each change. */
export function watchCover(signal: AbortSignal, report: (covered: boolean) => void): void {
  const elements = enclosingElements();
  let covered = isCovered(elements);
  const observer = new MutationObserver(() => {
    if (covered === isCovered(elements)) return;
    covered = !covered;
    report(covered);
  });
  for (const element of elements) observer.observe(element, { attributeFilter: ["inert", "class", "aria-hidden"] });
  signal.addEventListener("abort", () => observer.disconnect());
  report(covered);
}

/**
 * Reports, a moment after a cover, if a dialog is showing. AL says when its dialog is about to, but Business Central does
 * not promise to deliver that while the dialog is open.
 */
export function lookForDialog(report: () => void): void {
  const showsDialog = ({ document }: Window) =>
    [...document.querySelectorAll("[role=dialog], [role=alertdialog]")].some((found) => found.checkVisibility() && !found.closest("[inert]"));
  setTimeout(() => reachableWindows().some(showsDialog) && report(), drawMilliseconds);
}

/** Reports whether the tab is out of sight: now if it is, and on each change. */
export function watchSight(signal: AbortSignal, report: (hidden: boolean) => void): void {
  document.addEventListener("visibilitychange", () => report(document.hidden), { signal });
  if (document.hidden) report(true);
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
