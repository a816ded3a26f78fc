// The link through the browser extension. Its content script listens on the highest document of this origin, because
// Business Central writes the add-in's frame anew, which would drop a listener there. DOM events reach it
// synchronously, so a closing page's last answers are never lost.

import { highestWindow } from "../frames";
import type { DesktopPage, Link } from "../link";
import { type Identity, openLink } from "./identity";
import { Retry } from "./retry";

export type ExtensionState = "absent" | "connecting" | "noHost" | "unshared" | "full" | "open";

/** Keeps a link open whenever the extension allows one, until `stopped`. */
export function connectExtension(
  page: DesktopPage,
  identity: Identity,
  stopped: AbortSignal,
  onState: (state: ExtensionState) => void,
): void {
  const top = highestWindow().document;
  const retry = new Retry(stopped);
  let link: Link | undefined;

  // Reports whether a content script took the event.
  const emit = (type: string, detail: string) => !top.dispatchEvent(new CustomEvent(type, { detail, cancelable: true }));
  const listen = (type: string, handle: (detail: string) => void) => {
    const listener = (event: Event) => {
      handle((event as CustomEvent<string>).detail);
    };
    top.addEventListener(`${type}:${identity.id}`, listener, { signal: stopped });
  };
  const connect = () => {
    const found = emit("bcwebmcp-connect", JSON.stringify({ id: identity.id, environment: identity.environment }));
    if (!found) onState("absent");
  };

  listen("bcwebmcp-down", (message) => {
    retry.reset(); // Only now, so that a gateway that refuses the page at once is not asked again in a hurry.
    link?.receive(message);
  });
  listen("bcwebmcp-state", (state) => {
    link?.close();
    link = undefined;
    if (state === "closed") {
      retry.schedule(connect);
      return;
    }
    if (state === "open") {
      link = openLink(page, identity, (message) => emit(`bcwebmcp-up:${identity.id}`, message));
    }
    onState(state as ExtensionState);
  });
  stopped.addEventListener("abort", () => {
    link?.close();
    emit(`bcwebmcp-close:${identity.id}`, "");
  });

  onState("connecting");
  connect();
}
