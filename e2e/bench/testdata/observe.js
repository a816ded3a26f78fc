// Runs before the page. It keeps each tool as it was registered, and counts registrations and compilations.

if (window === top) window.observed = { tools: new Map(), registrations: 0, compilations: 0 };

for (const name of ["compile", "compileStreaming", "instantiateStreaming"]) {
  const compile = WebAssembly[name];
  WebAssembly[name] = (...args) => {
    top.observed.compilations++;
    return compile(...args);
  };
}

if (window === top && document.modelContext) {
  const register = document.modelContext.registerTool.bind(document.modelContext);
  document.modelContext.registerTool = (tool, options) => {
    observed.tools.set(tool.name, tool);
    observed.registrations++;
    return register(tool, options);
  };

  /** Calls a tool's own function, with no relay and no WebMCP in between. */
  window.timeCalls = async (name, input, count) => {
    const milliseconds = [];
    while (milliseconds.length < count) {
      const started = performance.now();
      const envelope = await observed.tools.get(name).execute(input);
      milliseconds.push(performance.now() - started);
      if (!envelope.startsWith('{"ok":true')) throw new Error(envelope);
    }
    return milliseconds;
  };
}
