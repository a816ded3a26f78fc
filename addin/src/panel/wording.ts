// What the panel says in each state.

import { isOldBrowser } from "../old-browser";
import type { RegistrationState } from "../registration";
import type { ToolEffect, View } from "../view";

export interface PanelState {
  view: View;
  registration: RegistrationState;
  desktopStatus: string;
  /** Why the bridge is not running. */
  failure?: "blocked" | "failed";
}

/** The panel's first line. Advice says what to do when nothing is shared. */
export interface Headline {
  tone: "live" | "quiet" | "attention";
  title: string;
  advice?: string;
}

const unshared: Record<Exclude<View["access"], "granted"> | "blocked" | "failed", Headline> = {
  connecting: { tone: "quiet", title: "Connecting…" },
  blocked: {
    tone: "attention",
    title: "WebAssembly is blocked",
    advice:
      "Agents need WebAssembly to reach this page. Ask your administrator to allow it for this site. The site’s content security policy must include 'wasm-unsafe-eval', and no browser policy may block WebAssembly.",
  },
  failed: {
    tone: "attention",
    title: "The add-in has stopped",
    advice: "Reload the page. If it stops again, copy the diagnostics and send them to your administrator.",
  },
  unreachable: {
    tone: "attention",
    title: "Business Central did not answer",
    advice: "Reload the page. If it happens again, copy the diagnostics and send them to your administrator.",
  },
  outdated: { tone: "attention", title: "The extension has been updated", advice: "Reload the page to use the new version." },
  noPermission: {
    tone: "quiet",
    title: "Not shared with agents",
    advice: "To let an agent work with this page, ask your administrator for the “WMCP User” permission set.",
  },
  off: {
    tone: "quiet",
    title: "Not shared with agents",
    advice: "Agent tools are turned off for you or for this company. Ask your administrator.",
  },
};

const shared: Record<View["status"], Headline> = {
  ready: { tone: "live", title: "Shared with agents" },
  asking: { tone: "attention", title: "Waiting for your answer" },
  covered: { tone: "quiet", title: "Not shared while another page is on top" },
  paused: { tone: "attention", title: "Paused in every tab" },
};

export function headline({ failure, view, registration }: PanelState): Headline {
  if (failure) return unshared[failure];
  if (view.access !== "granted") return unshared[view.access];
  const outOfReach = view.clients.length === 0 && ["off", "outdated", "insecure", "refused"].includes(registration.place);
  return view.status === "ready" && outOfReach ? { tone: "quiet", title: "No agent is connected" } : shared[view.status];
}

export const workspacePurpose =
  "Leave this page open in a tab of its own. Desktop agents can then work with this company’s records whichever page you are on, " +
  "as far as your administrator allows. When an agent wants to change something, you may be asked to approve it here.";

/** What agents are working with: the record and its page, or the workspace's company. */
export function subject({ context, workspace }: View): { name: string; place: string } {
  if (workspace && context && !context.recordName) return { name: context.company, place: "" };
  return { name: context?.recordName ?? "No record", place: context ? `${context.page} · ${context.company}` : "" };
}

export function browserAgents({ registration, view }: PanelState): string {
  switch (registration.place) {
    case "off":
      return "WebMCP is off in this browser. To turn it on, enable the WebMCP flag at edge://flags or chrome://flags, and restart the browser. Desktop clients work without it.";
    case "outdated":
      return "This browser is too old for WebMCP, so update the browser. Desktop clients work without it.";
    case "insecure":
      return "WebMCP works only when Business Central is opened over https. Desktop clients work without it.";
    case "refused":
      return "This site does not allow WebMCP. Copy the diagnostics and send them to your administrator. Desktop clients work without it.";
    case "none":
      return "No tools are offered just now.";
    default:
      if (view.status === "paused") return "Agents are paused.";
      return isOldBrowser && view.tools.some(({ effect }) => effect === "write")
        ? "Agents can use this page’s tools only to read. To let them make changes, update the browser."
        : "Agents can use this page’s tools.";
  }
}

export function desktopClients({ view, desktopStatus }: PanelState): string {
  if (!view.desktop) return "Your administrator does not allow desktop clients.";
  return view.clients.length > 0 ? view.clients.join(", ") : desktopStatus;
}

export const effects: Record<ToolEffect, string> = { read: "Only reads", stamp: "Keeps a note", write: "Asks you first" };

/** Turns a code such as PERMISSION_DENIED into "Permission denied". */
export function outcome(code: string): string {
  return code === "OK" ? "Done" : code.charAt(0) + code.slice(1).toLowerCase().replaceAll("_", " ");
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${milliseconds} ms` : `${Math.round(milliseconds / 1000)} s`;
}
