// Carries messages between the desktop transports and the bridge.

import { startDesktop } from "./desktop";
import type { DesktopPage, Link } from "./link";
import type { Send } from "./wasm";

export class DesktopLinks {
  private readonly open = new Map<number, (message: string) => void>();
  private links = 0;
  private stop: (() => void) | undefined;

  constructor(
    private readonly send: Send,
    private readonly panel: Omit<DesktopPage, "openLink">,
  ) {}

  /** Starts or stops the transports. */
  run(wanted: boolean): void {
    if (wanted) {
      this.stop ??= startDesktop({ ...this.panel, openLink: (deliver) => this.openLink(deliver) });
    } else {
      this.stop?.();
      this.stop = undefined;
    }
  }

  deliver(link: number, message: string): void {
    this.open.get(link)?.(message);
  }

  private openLink(deliver: (message: string) => void): Link {
    const link = ++this.links;
    this.open.set(link, deliver);
    this.send("linkOpened", link);
    return {
      receive: (message) => this.send("fromLink", link, message),
      close: () => {
        if (this.open.delete(link)) this.send("linkClosed", link);
      },
    };
  }
}
