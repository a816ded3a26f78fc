// Loads the bridge's WASM module.

import packed from "bridge.wasm";
import { highestWindow, type Realm, Shared } from "./frames";

export interface LoadedModule {
  module: WebAssembly.Module;
  /** Whether an earlier page of this tab had compiled it. */
  reused: boolean;
}

/** Compiles the module, once for each tab and build. */
export async function loadModule(): Promise<LoadedModule> {
  const highest = highestWindow();
  // A gzip stream ends in its checksum and length, which tell one build from another.
  const compiled = new Shared<Promise<WebAssembly.Module>>(highest, `module.${packed.slice(-16)}`);
  const reused = compiled.value !== undefined;
  try {
    return { module: await (compiled.value ??= compile(highest)), reused };
  } catch {
    // The shell's content security policy may be stricter than this frame's.
    return { module: await compile(window), reused: false };
  }
}

/** Uses only the realm's own objects and no callback, so the promise settles even if this frame is removed first. */
function compile(realm: Realm): Promise<WebAssembly.Module> {
  const binary = atob(packed);
  const gzipped = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) gzipped[i] = binary.charCodeAt(i);
  const stream = new realm.Response(gzipped).body?.pipeThrough(new realm.DecompressionStream("gzip"));
  return realm.WebAssembly.compileStreaming(new realm.Response(stream, { headers: { "content-type": "application/wasm" } }));
}
