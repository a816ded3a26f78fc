// Starts the empty module as the add-in starts the bridge, and gives the milliseconds that it took.

import { loadModule } from "../../../../addin/src/module";
import { wasiImports } from "../../../../addin/src/wasi";

window.WebMcpStart = () => void Reflect.set(top ?? window, "emptyStarted", start());

async function start(): Promise<number> {
  const started = performance.now();
  const { module } = await loadModule();
  const memory = () => (exports["memory"] as WebAssembly.Memory).buffer;
  const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasiImports(module, memory) });
  (exports["_initialize"] as () => void)();
  return performance.now() - started;
}
