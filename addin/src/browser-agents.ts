// Carries the calls of browser agents between WebMCP and the bridge.

import { isOldBrowser, oweResult } from "./old-browser";
import type { Tool } from "./view";
import type { Send } from "./wasm";

/** Far above the bridge's limit on arguments, so it refuses what is cut here without having to hold all of it. */
const maxCallLength = 1 << 20;

const stopped = JSON.stringify({
  ok: false,
  error: {
    code: "OUTCOME_UNKNOWN",
    message: "The add-in stopped before it could answer.",
    hint: "Ask the person to reload the page. Check whether a write took effect before sending it again.",
  },
});

const uncancellable = JSON.stringify({
  ok: false,
  error: {
    code: "BLOCKED_BY_POLICY",
    message: "This browser cannot report that a call is cancelled, so its agents may change nothing.",
    hint: "Ask the person to update the browser, or to use a desktop client.",
  },
});

export class BrowserAgents {
  private readonly waiting = new Map<number, (envelope: string) => void>();
  private calls = 0;

  constructor(private readonly send: Send) {}

  /** Returns the tools as WebMCP wants them. A write that its agent could not cancel would still run on a yes, so it is left out. */
  offer(tools: Tool[]): ModelContextTool[] {
    return tools.filter(({ effect }) => effect !== "write" || !isOldBrowser).map((tool) => this.adapt(tool));
  }

  private adapt({ name, title, description, effect, opensPage, inputSchema }: Tool): ModelContextTool {
    return {
      name,
      title,
      description,
      inputSchema,
      annotations: { readOnlyHint: effect === "read" && !opensPage, untrustedContentHint: true, consequentialHint: effect === "write" },
      execute: (input, { signal } = {}) => (effect === "write" && !signal ? Promise.resolve(uncancellable) : this.call(name, input, signal)),
    };
  }

  /** The envelope stays text, which the browser passes on as JSON, so no figure in it becomes a float here. */
  answer(call: number, envelope: string): void {
    this.waiting.get(call)?.(escapeLatin1(envelope));
    this.waiting.delete(call);
  }

  /** Answers every waiting call, for when the bridge no longer can. */
  abandon(): void {
    for (const call of this.waiting.keys()) this.answer(call, stopped);
  }

  private call(tool: string, input: unknown, signal: AbortSignal | undefined): Promise<string> {
    const call = ++this.calls;
    return new Promise((resolve) => {
      this.waiting.set(call, oweResult(resolve));
      signal?.addEventListener("abort", () => this.send("browserCancel", call));
      this.send("browserCall", call, JSON.stringify({ tool, client: "Browser agent", arguments: input }).slice(0, maxCallLength));
    });
  }
}

/**
 * Chromium 156 fails to parse a result that has characters such as é but none beyond Latin-1, and gives DevTools agents
 * a string in place of the object. Escaping them changes nothing else about the JSON.
 */
function escapeLatin1(json: string): string {
  if (/[\u0100-\uffff]/.test(json)) return json;
  return json.replace(/[\u0080-\u00ff]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
