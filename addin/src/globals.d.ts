// What the bundler, Business Central and the browser provide, and what the add-in puts on its window.

declare module "bridge.wasm" {
  /** The bridge's module, gzipped and in base64. */
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare const VERSION: string;

declare namespace Microsoft.Dynamics.NAV {
  function InvokeExtensibilityMethod(name: string, args: unknown[], skipIfBusy: boolean, success: () => void, error: () => void): void;
  function GetEnvironment(): { DeviceCategory: number; Platform: number; OnClosed?: () => void };
}

interface Window {
  /** Starts the add-in, first ending any earlier start in this window. */
  WebMcpStart(): void;
  WebMcpStop?: () => void;
  /** The procedure that AL calls. */
  WebMcpReceive(message: string): void;
  /** What "Copy diagnostics" copies. */
  WebMcpDiagnostics(): object;
}

interface Document {
  readonly modelContext?: ModelContext;
}

interface ModelContext {
  registerTool(tool: ModelContextTool, options: { signal: AbortSignal }): Promise<void>;
}

interface ModelContextTool {
  name: string;
  title: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; untrustedContentHint: boolean; consequentialHint: boolean };
  execute(input: unknown, options?: { signal?: AbortSignal }): Promise<string>;
}
