package bridge_test

import (
	"testing"

	"bcwebmcp/wasm/bridge"
)

// draft takes a write as far as the result that wants its editor opened, with event just before that.
func (r *rig) draft(event bridge.EventKind) (call int) {
	call = r.ask()
	r.approve()
	r.do(event)
	r.fromAL(`"type":"result","id":` + r.last().Get("id").Raw + `,"opens":true,"editor":true,"result":{"ok":true,"opens":{},"data":{}}`)
	r.end()
	return call
}

func TestAnEditorOpensInAHiddenTabAndNoToolsAreAwaited(t *testing.T) {
	r := ready(t)
	call := r.draft(bridge.Hidden)
	r.want(r.last().Get("[type,hidden]"), `["open",false]`)
	r.complete(`{}`)
	r.wantAnswer(call, "OK")
	r.want(r.answers[call].Get("opens.status").Str, "editing")
}

func TestAnEditorDoesNotOpenOverAPersonWhoIsTyping(t *testing.T) {
	r := ready(t)
	call := r.draft(bridge.Typing)
	r.wantRaised("call", "execute")
	r.want(r.answers[call].Get("opens.status").Str, "skipped")
	r.want(r.answers[call].Get(`opens.hint`).Str[:18], "The draft is saved")
}
