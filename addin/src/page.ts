// One start of the add-in: it connects the bridge to Business Central, to the agents and to the panel.

import { isCovered, lookForDialog, watchCover, watchSight, watchUse } from "./attention";
import { BrowserAgents } from "./browser-agents";
import { DesktopLinks } from "./desktop-links";
import { Diagnostics } from "./diagnostics";
import { watchTouch, watchTyping } from "./hands";
import { loadModule } from "./module";
import { hasOrphans, leaveOrphan, watchOrphans } from "./orphans";
import { Panel } from "./panel/panel";
import { watchPause } from "./pause";
import { Registration, type RegistrationState } from "./registration";
import { Stack } from "./stack";
import type { LogLine, Tool, View } from "./view";
import { Bridge } from "./wasm";

export class Page {
  private readonly closed = new AbortController();
  private readonly facts = new Diagnostics(this.closed.signal);
  private readonly bridge = new Bridge(
    {
      toAL: (message, ref) => this.raise(message, ref),
      toLink: (message, link) => this.desktop.deliver(link, message),
      browserAnswer: (envelope, call) => this.agents.answer(call, envelope),
      offer: (tools) => this.registration.replace(this.agents.offer(JSON.parse(tools) as Tool[])),
      show: (view) => this.show(JSON.parse(view) as View),
      log: (line, call) => this.panel.log(call, JSON.parse(line) as LogLine),
      orphan: (name) => leaveOrphan(JSON.parse(name) as string),
    },
    (error) => this.fail(error),
  );
  private readonly agents = new BrowserAgents(this.bridge.send);
  private readonly stack = new Stack(this.closed.signal, () => this.bridge.send("arrived"));
  private readonly panel: Panel;
  private readonly registration: Registration;
  private readonly desktop: DesktopLinks;

  constructor(mount: HTMLElement) {
    const { signal } = this.closed;
    this.panel = new Panel(mount, () => this.diagnostics());
    this.registration = new Registration(signal, (state) => this.registered(state));
    this.desktop = new DesktopLinks(this.bridge.send, {
      slot: this.panel.pairingSlot,
      showStatus: (desktopStatus) => this.panel.update({ desktopStatus }),
    });
    // Tools on the top document would outlive this frame, and their calls would hang.
    window.addEventListener("pagehide", () => this.close(), { signal });
    Microsoft.Dynamics.NAV.GetEnvironment().OnClosed = () => this.close();
    this.start().catch((error: unknown) => this.fail(error));
  }

  receive(message: string): void {
    this.facts.counts.messagesFromAL++;
    this.bridge.send("fromAL", 0, message);
  }

  /** Answers the pending calls, then withdraws the tools and ends the links. */
  close(): void {
    this.bridge.send("closed");
    this.closed.abort();
  }

  diagnostics(): object {
    return this.facts.report(this.panel.state.view, this.panel.state.registration);
  }

  private async start(): Promise<void> {
    const { signal } = this.closed;
    this.greet();
    this.watch(signal);
    const { module, reused } = await loadModule();
    await this.bridge.instantiate(module);
    if (signal.aborted) return;
    this.facts.wasm = { state: "loaded", reused };
    this.facts.reached("wasmReady");
    this.bridge.start();
  }

  /** Lets AL work on its first answer while the module loads. A hello that must wait or say more is left to the bridge. */
  private greet(): void {
    if (isCovered() || hasOrphans()) return;
    this.bridge.send("greeted");
    this.raise('{"type":"hello","protocol":1}', 0);
  }

  private watch(signal: AbortSignal): void {
    const { send } = this.bridge;
    // The first event starts the bridge, so what its hello must say comes before any other.
    watchOrphans(signal, (names) => send("orphans", 0, JSON.stringify(names)));
    watchCover(signal, (covered) => {
      send(covered ? "covered" : "uncovered");
      if (covered) {
        this.facts.counts.timesCovered++;
        lookForDialog(() => send("dialogSeen"));
      } else if (!document.hidden) {
        send("used");
      }
    });
    this.panel.onPause = watchPause(signal, (paused) => send(paused ? "paused" : "resumed"));
    // A covered frame speaks for the tab if the page on top has none.
    watchUse(signal, () => (this.panel.state.view.status !== "covered" || this.stack.isHighest()) && send("used"));
    watchSight(signal, (hidden) => send(hidden ? "hidden" : "shown"));
    watchTyping(signal, (typing) => send(typing ? "typing" : "typed"));
    watchTouch(signal, () => this.panel.state.view.selection && send("touched"));
  }

  private raise(message: string, ref: number): void {
    const ended = () => this.bridge.send("triggerEnded", ref);
    const failed = () => {
      this.facts.counts.errorCallbacks++;
      ended();
    };
    this.facts.counts.eventsToAL++;
    try {
      Microsoft.Dynamics.NAV.InvokeExtensibilityMethod("OnMessage", [message], false, ended, failed);
    } catch {
      failed();
    }
  }

  private show(view: View): void {
    this.panel.update({ view });
    this.desktop.run(view.desktop);
    this.announceIfReady();
  }

  private registered(registration: RegistrationState): void {
    if (["top", "ancestor", "own"].includes(registration.place)) this.facts.reached("toolsRegistered");
    this.panel.update({ registration });
    this.announceIfReady();
  }

  private announceIfReady(): void {
    const { view, registration } = this.panel.state;
    if (view.tools.length > 0 && registration.place !== "none") this.stack.announce();
  }

  private fail(error: unknown): void {
    // The module is known to be valid, so only a policy makes compiling it fail.
    const blocked = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    const failure = blocked ? "blocked" : "failed";
    this.facts.wasm = { state: failure, error: String(error) };
    this.bridge.start();
    this.agents.abandon();
    this.registration.replace([]);
    this.desktop.run(false);
    this.panel.update({ failure });
  }
}
