import { highestWindow, Shared } from "../frames";
import type { DesktopPage, Link } from "../link";

/** The Business Central environment and user that a page belongs to. */
export interface Environment {
  online: boolean;
  tenant: string;
  name: string;
  user: string;
}

/** What outlives a link, so that a gateway that restarts finds the same page in the same place. */
export interface Identity {
  /** The name by which agents point at this page. */
  readonly id: string;
  readonly environment: Environment;
  /** When the person last turned to this page, in milliseconds since 1970. */
  usedAt: number;
}

/**
 * Listens on a link of its own, which leads nowhere, and calls `known` once the page has named its environment. A page
 * that may not be shared never does.
 */
export function identify(page: DesktopPage, stopped: AbortSignal, known: (identity: Identity) => void): void {
  let identity: Identity | undefined;
  const link = page.openLink((text) => {
    const message = JSON.parse(text) as { type: string; environment: Environment };
    if (identity) {
      if (message.type === "used") identity.usedAt = Date.now();
    } else if (message.type === "page") {
      const found = { id: `p${randomHex(4)}`, environment: message.environment, usedAt: firstUse() };
      identity = found;
      // The page is in the middle of sending, so it is not asked for more links until it has finished.
      queueMicrotask(() => {
        if (!stopped.aborted) known(found);
      });
    }
  });
  stopped.addEventListener("abort", () => {
    link.close();
  });
}

let identified = false;

/**
 * A tab that opens in the background has not been used, nor has a hidden page to which policy gives back its access. A
 * later page in a hidden tab has: it opened just as the person left.
 */
function firstUse(): number {
  const hadPage = new Shared<boolean>(highestWindow(), "hadPage");
  const unused = document.hidden && (!hadPage.value || identified);
  hadPage.value = identified = true;
  return unused ? 0 : Date.now();
}

/** Opens a link that introduces the page and answers the gateway's pings, which tell a frozen tab from a slow call. */
export function openLink(page: DesktopPage, identity: Identity, send: (message: string) => void): Link {
  send(JSON.stringify({ type: "open", id: identity.id, usedAt: identity.usedAt }));
  const link = page.openLink(send);
  return {
    receive(message) {
      if (message === '{"type":"ping"}') send('{"type":"pong"}');
      else link.receive(message);
    },
    close() {
      link.close();
    },
  };
}

export function randomHex(bytes: number): string {
  return hex(crypto.getRandomValues(new Uint8Array(bytes)));
}

export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
