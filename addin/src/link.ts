// The seam between the page and its desktop transports (./desktop), which move the text messages of "Between a
// page and a gateway" in docs/architecture.md and need not understand them.

/** The page's end of one connection to a gateway. */
export interface Link {
  /** Hands the page one message from the gateway. */
  receive(message: string): void;
  /** Says that the connection is gone. Its unanswered calls are cancelled, and nothing more is sent on it. */
  close(): void;
}

/** What the page lends to the desktop transports. */
export interface DesktopPage {
  /** Starts a link. The page sends a full `page` message at once, possibly before this returns. Several may be open. */
  openLink(send: (message: string) => void): Link;
  /** Sets the sentence that the panel shows while no desktop client is connected. */
  showStatus(text: string): void;
  /** A place under that sentence for pairing controls. Plain `button`, `input`, `label` and `p` elements are styled. */
  readonly slot: HTMLElement;
}

/**
 * Starts the transports, and returns the function that ends every connection. The page starts them once policy permits
 * desktop clients. It stops them when policy no longer does, and on closing, after it has answered its pending calls.
 */
export type StartDesktop = (page: DesktopPage) => () => void;
