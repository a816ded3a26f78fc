package gateway

import (
	"github.com/tidwall/gjson"

	"bcwebmcp/host/wire"
)

// A pageMessage holds the properties of any message in "Between a page and a gateway" of docs/architecture.md.
type pageMessage struct {
	kind, id, status, text              string
	paused                              bool
	protocol, usedAt                    int64
	environment, context, tools, result gjson.Result
}

// parse reads a message in one pass. With a failure, only its type and id can be trusted to be whole.
func parse(message []byte) (m pageMessage, failure string) {
	switch {
	case len(message) > wire.MaxMessage:
		failure = wire.TooLarge
	case !wire.Valid(message):
		failure = wire.BadResult
	}
	gjson.ParseBytes(message[:min(len(message), wire.MaxMessage)]).ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "type":
			m.kind = value.Str
		case "id":
			m.id = value.Str
		case "status":
			m.status = value.Str
		case "paused":
			m.paused = value.Bool()
		case "message":
			m.text = value.Str
		case "protocol":
			m.protocol = value.Int()
		case "usedAt":
			m.usedAt = value.Int()
		case "environment":
			m.environment = value
		case "context":
			m.context = value
		case "tools":
			m.tools = value
		case "result":
			m.result = value
		}
		return true
	})
	return m, failure
}
