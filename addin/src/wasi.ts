// The little of WASI that Go's runtime needs: a clock, random bytes and a place for a panic's text.

const success = 0;
const badDescriptor = 8;

/** Returns the WASI imports of a module. Those not written here answer that there is no such file. */
export function wasiImports(module: WebAssembly.Module, memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const noStrings = (count: number, size: number) => {
    new DataView(memory()).setUint32(count, 0, true);
    new DataView(memory()).setUint32(size, 0, true);
    return success;
  };
  return {
    ...Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => badDescriptor])),
    args_sizes_get: noStrings,
    environ_sizes_get: noStrings,
    sched_yield: () => success,
    // Nothing may block the page, so a sleep ends at once.
    poll_oneoff(_subscriptions: number, _events: number, _count: number, occurred: number) {
      new DataView(memory()).setUint32(occurred, 0, true);
      return success;
    },
    clock_time_get(_clock: number, _precision: bigint, result: number) {
      new DataView(memory()).setBigUint64(result, BigInt(Math.ceil(performance.now() * 1e6) + 1), true);
      return success;
    },
    random_get(start: number, length: number) {
      crypto.getRandomValues(new Uint8Array(memory(), start, length));
      return success;
    },
    fd_write(_descriptor: number, vector: number, _count: number, written: number) {
      const view = new DataView(memory());
      const length = view.getUint32(vector + 4, true);
      console.error(new TextDecoder().decode(new Uint8Array(memory(), view.getUint32(vector, true), length)));
      view.setUint32(written, length, true);
      return success;
    },
    proc_exit(code: number) {
      throw new Error(`The bridge exited with code ${code}.`);
    },
  };
}
