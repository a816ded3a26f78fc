// Watches the person's hands in the page around the add-in. Business Central tells AL nothing of a half-typed field, or
// of a change of selection.

/** Keys that a person presses on the way to another window. */
const passingKeys = ["Alt", "Control", "Meta", "Shift", "Tab"];

/** Reports whether a field holds text that has not been handed over, on each change. Losing the focus would save it. */
export function watchTyping(signal: AbortSignal, report: (typing: boolean) => void): void {
  let field: Element | undefined;
  const hold = (next: Element | undefined) => {
    const changed = !field !== !next;
    field = next;
    if (changed) report(next !== undefined);
  };
  listenAround(signal, ["input"], (event) => hold(event.target as Element));
  listenAround(signal, ["change"], () => hold(undefined));
  // A field stays the active element while the person is in another window, and its text stays unsaved.
  listenAround(signal, ["focusout", "focusin", "pointerup"], () => {
    if (field?.ownerDocument.activeElement !== field) hold(undefined);
  });
}

/** Reports each click and key that might change a list's selection. */
export function watchTouch(signal: AbortSignal, report: () => void): void {
  listenAround(signal, ["pointerdown", "click", "keydown"], (event) => {
    if (!passingKeys.includes((event as KeyboardEvent).key)) report();
  });
}

/** Listens to the page alone, and not to the shell above it, where an agent may have a chat box of its own. */
function listenAround(signal: AbortSignal, types: string[], listener: (event: Event) => void): void {
  const page = window.frameElement?.ownerDocument.defaultView;
  for (const type of types) page?.addEventListener(type, listener, { signal, capture: true, passive: true });
}
