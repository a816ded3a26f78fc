// Carries the calls of browser agents between WebMCP and the bridge.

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

export class BrowserAgents {
  private readonly waiting = new Map<number, (envelope: string) => void>();
  private calls = 0;

  constructor(private readonly send: Send) {}

  /** Returns a tool as WebMCP wants it. */
  adapt({ name, title, description, effect, opensPage, inputSchema }: Tool): ModelContextTool {
    return {
      name,
      title,
      description,
      inputSchema,
      annotations: { readOnlyHint: effect === "read" && !opensPage, untrustedContentHint: true, consequentialHint: effect === "write" },
      execute: (input, options) => this.call(name, input, options?.signal),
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
      this.waiting.set(call, resolve);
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
