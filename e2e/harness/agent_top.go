package harness

// TopAgent returns an agent that knows only the tools registered on the top document's own modelContext.
func (tab *Tab) TopAgent() *Agent {
	return &Agent{tab.t, topRoute{tab}}
}

type topRoute struct{ tab *Tab }

// getTools also lists the tools of same-origin frames, which such an agent does not see.
const topTools = `(await document.modelContext.getTools()).filter((tool) => tool.window === window)`

func (r topRoute) tools() (names []string, err error) {
	tools, err := r.tab.TryEval(topTools + `.map((tool) => tool.name)`)
	for _, name := range tools.Array() {
		names = append(names, name.String())
	}
	return names, err
}

func (r topRoute) start(tool string, args Args) (pending, error) {
	index, err := r.tab.TryEval(`(async () => {
		const tool = `+topTools+`.find((tool) => tool.name === args[0]);
		const controller = new AbortController();
		const result = document.modelContext.executeTool(tool, args[1], { signal: controller.signal });
		result.catch(() => {});
		return (window.agentCalls ??= []).push({ controller, result }) - 1;
	})()`, tool, args)
	return pending{
		wait: func() (string, error) {
			result, err := r.tab.TryEval(`agentCalls[args[0]].result`, index.Int())
			return result.String(), err
		},
		cancel: func() error {
			_, err := r.tab.TryEval(`agentCalls[args[0]].controller.abort()`, index.Int())
			return err
		},
	}, err
}
