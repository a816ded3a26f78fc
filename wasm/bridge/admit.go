package bridge

import (
	"cmp"

	"github.com/tidwall/gjson"

	"bcwebmcp/wasm/internal/arguments"
	"bcwebmcp/wasm/internal/envelope"
	"bcwebmcp/wasm/internal/rawjson"
)

// requestTool is the one tool that the bridge knows by name, since AL cannot answer it while a dialog is open.
const requestTool = "bc_get_request"

// admit queues a new call, or answers it at once.
func (b *Bridge) admit(from caller, text string) {
	request := gjson.Parse(text)
	c := &call{
		caller:   from,
		serial:   b.nextSerial(),
		received: b.now,
		client:   rawjson.Clip(cmp.Or(request.Get("client").Str, from.channel()+" agent"), maxNameBytes),
		tool:     rawjson.Clip(request.Get("tool").Str, maxNameBytes),
		shown:    b.al.record(),
		patience: StartWithin,
	}
	failure := b.unavailable()
	if failure == nil {
		failure = b.prepare(c, request.Get("arguments").Raw)
	}
	if failure != nil {
		b.finishWith(c, *failure)
		return
	}
	switch write := b.writeUnderWay(); {
	case write != nil && c.tool == requestTool && gjson.Get(c.arguments, "requestId").Str == write.requestID:
		data := rawjson.Object{}.Text("requestId", write.requestID).Text("status", "pending")
		b.finish(c, envelope.Success(b.al.context, data.String()))
	case write != nil && c.write && c.requestID == write.requestID:
		b.finishWith(c, b.repeated(write, c))
	case b.asking() && write != nil && write.step == sent:
		b.finishWith(c, dialogOpen)
	case b.covered && !b.asking():
		b.finishWith(c, pageCovered)
	case len(b.queue) >= MaxQueue:
		b.finishWith(c, queueFull)
	default:
		b.queue = append(b.queue, c)
	}
}

// unavailable says why the page takes no call at all just now.
func (b *Bridge) unavailable() *envelope.Failure {
	switch {
	case b.closed:
		return &pageClosed
	case b.paused:
		return &paused
	case b.al.access == "":
		return &notConnected
	case !b.rate.allows(b.now):
		return &tooFast
	default:
		return nil
	}
}

// prepare checks a call's arguments and notes what the bridge needs from them. A tool that is not offered has no
// schema, and goes on to AL, which alone knows whether it is unknown or switched off.
func (b *Bridge) prepare(c *call, given string) *envelope.Failure {
	tool, offered := b.al.tools.byName[c.tool]
	if tool.overLimit {
		return &tooManyTools
	}
	checked, failure := arguments.Check(tool.schema, given)
	if failure != nil {
		return failure
	}
	c.arguments = checked
	c.dryRun = gjson.Get(checked, "dryRun").Bool()
	c.opensPage, c.stamps = tool.opensPage, tool.effect == "stamp" || !offered
	switch {
	case tool.effect == "write":
		c.write = !c.dryRun
		if c.requestID = gjson.Get(checked, "requestId").Str; c.requestID == "" {
			c.requestID = b.newRequestID()
			c.arguments = rawjson.Set(checked, "requestId", rawjson.Quote(c.requestID))
		}
	case tool.effect == "read" || !offered:
		c.fields = fieldNames(gjson.Get(checked, "fields"))
	}
	return nil
}

func fieldNames(fields gjson.Result) []string {
	var names []string
	for _, field := range fields.Array() {
		if field.Type == gjson.String {
			names = append(names, field.Str)
		}
	}
	return names
}

// repeated answers a write that has the requestId of the one under way.
func (b *Bridge) repeated(first, second *call) envelope.Failure {
	if first.tool == second.tool && rawjson.Equal(gjson.Parse(first.arguments), gjson.Parse(second.arguments)) {
		return b.pending()
	}
	return requestIDTaken
}
