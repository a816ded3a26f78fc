// Registers the page's tools with WebMCP. Some agents read only the top document, so they go on the highest one that
// takes them. All add-in frames of a tab share that document's names: the frame that claims them last holds them.

import { highestWindow, type Realm, Shared } from "./frames";
import { isOldBrowser, resultsTaken } from "./old-browser";
import type { Withheld } from "./view";

/** Tells the other frames that the names are free. */
const released = "bcwebmcp:released";

export interface RegistrationState {
  /** Where the tools are, or why they are nowhere. */
  place: "top" | "ancestor" | "own" | "waiting" | "none" | "off" | "outdated" | "insecure" | "refused";
  /** The tools that the browser would not take. */
  refused: Withheld[];
}

export class Registration {
  /** The windows still worth trying, best first. */
  private readonly hosts = [...new Set([highestWindow(), window])].filter((realm) => realm.document.modelContext);
  private tools: ModelContextTool[] = [];
  private claim: AbortController | undefined;

  constructor(
    signal: AbortSignal,
    private readonly report: (state: RegistrationState) => void,
  ) {
    const reclaim = () => {
      if (this.claim?.signal.aborted && this.tools.length > 0) this.replace(this.tools);
    };
    for (const host of this.hosts) host.addEventListener(released, reclaim, { signal });
    this.replace([]);
  }

  /** Withdraws the tools that were registered, and registers these. */
  replace(tools: ModelContextTool[]): void {
    const [host] = this.hosts;
    const held = this.claim?.signal.aborted === false;
    if (this.claim) afterResults(this.claim.abort.bind(this.claim));
    this.tools = tools;
    if (!host) {
      this.report({ place: whyNoWebMcp(), refused: [] });
    } else if (tools.length > 0) {
      void this.register(host);
    } else {
      this.report({ place: "none", refused: [] });
      if (held) afterResults(host.dispatchEvent.bind(host, new host.Event(released)));
    }
  }

  private async register(host: Realm): Promise<void> {
    const { tools } = this;
    const taken = resultsTaken();
    if (taken) {
      // The page below may be holding a result until this one is ready.
      this.report({ place: "waiting", refused: [] });
      await taken;
      if (tools !== this.tools) return;
    }
    const holder = new Shared<AbortController>(host, "holder");
    holder.value?.abort();
    const { signal } = (this.claim = holder.value = new host.AbortController());
    const refused: Withheld[] = [];
    await Promise.all(
      this.tools.map(async (tool) => {
        try {
          await host.document.modelContext?.registerTool(tool, { signal });
        } catch (error) {
          refused.push({ name: tool.name, reason: `The browser refused it: ${String(error)}` });
        }
      }),
    );
    if (signal.aborted) return;
    if (refused.length < this.tools.length) {
      this.report({ place: describe(host), refused });
    } else if (this.hosts.length > 1) {
      this.hosts.shift();
      this.replace(this.tools);
    } else {
      this.report({ place: "refused", refused });
    }
  }
}

/** The action must be bound from the host's own functions, or it would not run once this frame has gone. */
function afterResults(action: () => unknown): void {
  const taken = resultsTaken();
  if (taken) void taken.then(action);
  else action();
}

function whyNoWebMcp(): RegistrationState["place"] {
  if (!isSecureContext) return "insecure";
  return isOldBrowser ? "outdated" : "off";
}

function describe(host: Realm): RegistrationState["place"] {
  if (host === window.top) return "top";
  return host === window ? "own" : "ancestor";
}
