// The page's two ways to a gateway: the browser extension, and a paired `bcwebmcp serve`. docs/architecture.md
// describes both.

import type { StartDesktop } from "../link";
import { connectExtension, type ExtensionState } from "./extension";
import { identify } from "./identity";
import { Loopback, type LoopbackState } from "./loopback";
import { PairingForm } from "./pairing-form";

const waiting = "This page is ready. Start a desktop client that is set up to run bcwebmcp.";

const extensionAdvice: Record<ExtensionState, string> = {
  absent: "To use a desktop client, run “bcwebmcp install”, load its browser extension and reload this tab. You can also pair this page with a code.",
  connecting: "Connecting to the browser extension…",
  noHost: "The browser extension cannot start bcwebmcp. Run “bcwebmcp doctor” to see why.",
  unshared: "This environment is not shared with desktop clients. Share it from the BC WebMCP button in the browser’s toolbar.",
  full: "Too many Business Central pages are connected. Close some of them.",
  open: waiting,
};

export const startDesktop: StartDesktop = (page) => {
  const stopped = new AbortController();
  identify(page, stopped.signal, (identity) => {
    let extensionState: ExtensionState = "absent";
    let loopbackState: LoopbackState = "unpaired";
    const loopback = new Loopback(page, identity, stopped.signal);
    const form = new PairingForm(page.slot, loopback, stopped.signal);
    const show = () => {
      const paired = loopbackState !== "unpaired";
      const advice = paired && extensionState === "absent" ? "No desktop client is connected." : extensionAdvice[extensionState];
      page.showStatus(loopbackState === "open" ? waiting : advice);
      form.show(loopbackState, extensionState !== "open");
    };
    loopback.start((state) => {
      loopbackState = state;
      show();
    });
    connectExtension(page, identity, stopped.signal, (state) => {
      extensionState = state;
      show();
    });
  });
  return () => {
    stopped.abort();
  };
};
