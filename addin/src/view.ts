// The JSON of the bridge's effects, as wasm/bridge writes it.

export type ToolEffect = "read" | "stamp" | "write";

export interface Tool {
  name: string;
  title: string;
  description: string;
  effect: ToolEffect;
  opensPage?: boolean;
  inputSchema: object;
}

export interface Withheld {
  name: string;
  reason: string;
}

/** The state of the page. */
export interface View {
  access: "connecting" | "unreachable" | "outdated" | "noPermission" | "off" | "granted";
  status: "ready" | "covered" | "asking" | "paused";
  /** Of the AL extension. */
  version: string;
  context?: { company: string; page: string; recordName?: string };
  tools: Pick<Tool, "name" | "title" | "effect">[];
  withheld: Withheld[];
  clients: string[];
  /** Whether the desktop transports should run. */
  desktop: boolean;
  /** Whether agents may read which rows are selected. */
  selection: boolean;
  /** Whether this is AI Agent Workspace, the page that has no record. */
  workspace: boolean;
}

/** One call, as the panel lists it. */
export interface LogLine {
  tool: string;
  client: string;
  /** `RUNNING`, `OK` or an error code. */
  outcome: string;
  milliseconds: number;
}
