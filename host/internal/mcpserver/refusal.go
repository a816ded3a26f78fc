package mcpserver

import (
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/wire"
)

const callMethod = "tools/call"

// refuse answers a request that is past a limit. A call gets a tool's error, which clients show to their agent.
func refuse(id jsonrpc.ID, method string, code int64, problem *hub.Error) *jsonrpc.Response {
	if method != callMethod {
		return failure(id, code, problem.Message)
	}
	return &jsonrpc.Response{ID: id, Result: wire.Marshal(newToolResult(problem.Result(), FirstStatelessVersion))}
}

func failure(id jsonrpc.ID, code int64, message string) *jsonrpc.Response {
	return &jsonrpc.Response{ID: id, Error: &jsonrpc.Error{Code: code, Message: message}}
}

// encode is for messages that this program built, all of whose parts are JSON already.
func encode(message jsonrpc.Message) []byte {
	encoded, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		panic(err)
	}
	return encoded
}
