package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"bcwebmcp/build/project"
)

// The tests run a copy of their own binary as al. It gives the outputs recorded from Microsoft's tool 18.1, and logs
// what it was asked. Variables choose how it fails. Test results have the form that AL-Go's test runner reads, and the
// wording of its help, log lines and sign-in prompt is our own.
const (
	logVariable   = "STANDIN_LOG"
	faultVariable = "STANDIN_FAULT"
	// What the server says to a publish; "none" is the silence after a 401 or a lost connection.
	reasonVariable = "STANDIN_REASON"
	// A verb or option that an older tool does not have.
	lacksVariable = "STANDIN_LACKS"
)

var standInDir string

func TestMain(m *testing.M) {
	if os.Getenv(logVariable) != "" {
		os.Exit(standIn(os.Args[1:]))
	}
	standInDir = must(os.MkdirTemp("", "al tools"))
	const store = ".store/tools/18.1.43/tools/18.1.43/tools/net10.0/any"
	check(os.MkdirAll(filepath.Join(standInDir, store), 0o755))
	for _, name := range []string{"Analyzers.Common", "CodeCop", "UICop", "PerTenantExtensionCop"} {
		check(os.WriteFile(filepath.Join(standInDir, store, "Microsoft.Dynamics.Nav."+name+".dll"), nil, 0o644))
	}
	check(os.WriteFile(filepath.Join(standInDir, project.Executable("al")), must(os.ReadFile(must(os.Executable()))), 0o755))
	code := m.Run()
	os.RemoveAll(standInDir)
	os.Exit(code)
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func logCall(words ...string) {
	log := must(os.OpenFile(os.Getenv(logVariable), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644))
	defer log.Close()
	fmt.Fprintln(log, strings.Join(words, " "))
}

func standIn(args []string) int {
	lacks, fault := os.Getenv(lacksVariable), os.Getenv(faultVariable)
	switch {
	case args[0] == "--version":
		fmt.Println("17.0.1.2+0a1b2c")
		return 0
	case slices.Contains(args, "--help"):
		words := []string{"compile", "publishapp", "runtests", "launchmcpserver"}
		if args[0] == "runtests" {
			words = []string{"--testmethods", "--testgroups", "--company"}
		}
		fmt.Println(" ", strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == lacks }), "\n  "))
		return 0
	}
	logCall(args...)
	if slices.Contains(args, lacks) {
		fmt.Fprintf(os.Stderr, "Unrecognized command or argument '%s'.\n", lacks)
		return 1
	}
	fmt.Fprintln(os.Stderr, "info: chatter of", args[0])
	switch args[0] {
	case "launchmcpserver":
		serveSymbols(fault)
		return 0
	case "compile":
		return compileStandIn(args, fault)
	case "publishapp":
		return publishStandIn(args[1], os.Getenv(reasonVariable))
	case "runtests":
		return runTestsStandIn(args[slices.Index(args, "--testgroups")+1], fault)
	}
	return 2
}

func runTestsStandIn(groupsFile, fault string) int {
	type object = map[string]any
	var groups []struct {
		CodeunitID  int
		TestMethods []string
	}
	content := must(os.ReadFile(groupsFile))
	check(json.Unmarshal(content, &groups))
	logCall("groups", string(content))
	var results []object
	for _, group := range groups {
		results = append(results, object{"codeunitId": group.CodeunitID, "methodName": "Adds", "status": "passed", "output": ""})
	}
	answer := object{"succeeded": true}
	switch fault {
	case "tests":
		results[1]["status"], results[1]["output"] = "failed", "1 is not "+os.Getenv("BC_SERVER_PASSWORD")+".\nAL Callstack:\nAdds line 10"
		answer = object{"succeeded": false, "message": "One or more tests failed."}
	case "skipped":
		results[1]["status"] = "skipped"
	case "missing result":
		results = results[1:]
	case "lost hub":
		answer = object{"succeeded": false, "message": "The connection was closed."}
	case "no hub":
		fmt.Fprintln(os.Stderr, "Failed to establish SignalR hub connection")
		results, answer = nil, object{"succeeded": false, "message": "Connection refused", "errorDetails": object{"code": "UnknownError"}}
	case "no answer":
		fmt.Println("Unhandled exception.")
		return 0
	}
	if results != nil {
		answer["data"] = object{"results": results}
	}
	fmt.Println(string(must(json.MarshalIndent(answer, "", "  "))))
	if answer["succeeded"] == false {
		return 1
	}
	return 0
}

func serveSymbols(fault string) {
	server := mcp.NewServer(&mcp.Implementation{Name: "al"}, nil)
	tool := &mcp.Tool{Name: "al_downloadsymbols", InputSchema: map[string]any{"type": "object"}}
	server.AddTool(tool, func(_ context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var arguments map[string]any
		check(json.Unmarshal(request.Params.Arguments, &arguments))
		dir := arguments["projectPath"].(string)
		must(os.Stat(filepath.Join(dir, "app.json")))
		delete(arguments, "projectPath")
		logCall("symbols", string(must(json.Marshal(arguments))))
		if arguments["environmentName"] != nil {
			fmt.Fprintln(os.Stderr, "To sign in, open https://microsoft.com/devicelogin and enter the code ABC123.")
		}
		cache := filepath.Join(dir, ".alpackages")
		answer := map[string]any{"succeeded": false, "message": "Refused for " + os.Getenv("BC_SERVER_PASSWORD")}
		if fault != "symbols" {
			check(os.MkdirAll(cache, 0o755))
			check(os.WriteFile(filepath.Join(cache, "Microsoft_Application_28.0.0.0.app"), nil, 0o644))
			answer = map[string]any{"succeeded": true, "data": map[string]any{"cachePath": cache}}
		}
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(must(json.Marshal(answer)))}}}, nil
	})
	_ = server.Run(context.Background(), &mcp.StdioTransport{})
}

func compileStandIn(args []string, fault string) int {
	options := map[string]string{}
	for _, arg := range args[1:] {
		name, value, _ := strings.Cut(arg, ":")
		options[name] = value
		if _, err := os.Stat(value); name == "/analyzer" && (err != nil || !filepath.IsAbs(value)) {
			fmt.Println("error AL1006: Metadata file could not be found")
			return 1
		}
	}
	needs := []string{"Microsoft_Application_*.app"}
	if filepath.Base(options["/project"]) != "app" {
		needs = append(needs, "BC WebMCP_BC WebMCP_*.app")
	} else if _, err := os.Stat(filepath.Join(options["/project"], "addin/out/bridge.js")); err != nil {
		fault = "compile"
	}
	for _, pattern := range needs {
		if len(must(filepath.Glob(filepath.Join(options["/packagecachepath"], pattern)))) != 1 {
			fmt.Println("error AL1022: A package could not be found in the package cache folders")
			return 1
		}
	}
	switch fault {
	case "compile", "compile, exit 0":
		fmt.Println("src/A.al(4,15): error AL0327: Missing file 'x.js'.")
		if fault == "compile" {
			return 1
		}
	case "no package":
		return 0
	case "warning":
		fmt.Println("src/A.al(9,1): warning AA0139: Possible overflow")
		if slices.Contains(args, "/warnaserror+") {
			return 1
		}
	}
	check(os.WriteFile(options["/out"], []byte("NAVX"), 0o644))
	return 0
}

func publishStandIn(file, reason string) int {
	must(os.Stat(file))
	switch reason {
	case "":
		fmt.Printf("Success: The package '%s' has been published to the server.\n", filepath.Base(file))
		return 0
	case "none":
	default:
		fmt.Println("The request failed with code UnprocessableEntity. Reason:", reason)
	}
	fmt.Fprintln(os.Stderr, "Publish failed: Publish operation failed. Check the output for details.")
	return 1
}
