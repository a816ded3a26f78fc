// Gives the MCP-B relay's embed the navigator.modelContext that it looks for, and loads it.
// A direct adapter calls each tool's own function, as a polyfill would. The other goes through the browser's WebMCP.

window.joinRelay = async (embed, port, direct) => {
  const tools = new Map((await document.modelContext.getTools()).map((tool) => [tool.name, tool]));
  const run = direct
    ? (name, input) => observed.tools.get(name).execute(input)
    : (name, input) => document.modelContext.executeTool(tools.get(name), input);
  const adapter = Object.assign(new EventTarget(), {
    listTools: () => [...tools.values()],
    callTool: async (call) => ({ content: [{ type: "text", text: await run(call.name, call.arguments) }] }),
  });
  Object.defineProperty(navigator, "modelContext", { value: adapter });
  const script = Object.assign(document.createElement("script"), { src: embed });
  script.dataset.relayPort = port;
  document.head.append(script);
};
