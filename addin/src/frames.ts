// Business Central nests the add-in's frame in a client frame in a shell, and other products may embed that.

export type Realm = Window & typeof globalThis;

/** This window and its ancestors, innermost first, up to the first of another origin. */
export function reachableWindows(): Realm[] {
  const windows: Realm[] = [window];
  for (let frame = window.frameElement; frame; ) {
    const parent = frame.ownerDocument.defaultView;
    if (!parent) break;
    windows.push(parent);
    frame = parent.frameElement;
  }
  return windows;
}

export function highestWindow(): Realm {
  return reachableWindows().at(-1) ?? window;
}

/** Every reachable element that encloses the add-in, its own frame included. */
export function enclosingElements(): Element[] {
  const elements: Element[] = [];
  for (const realm of reachableWindows()) {
    for (let element = realm.frameElement; element; element = element.parentElement) elements.push(element);
  }
  return elements;
}

/** A value kept on a window for all the add-in frames below it. It must be of that window's realm, to outlive them. */
export class Shared<Value> {
  private readonly key: symbol;

  constructor(
    private readonly realm: Realm,
    name: string,
  ) {
    this.key = Symbol.for(`bcwebmcp.${name}`);
  }

  get value(): Value | undefined {
    return Reflect.get(this.realm, this.key) as Value | undefined;
  }

  set value(value: Value) {
    Reflect.set(this.realm, this.key, value);
  }
}
