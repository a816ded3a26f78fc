package bridge_test

import (
	"testing"
	"time"

	"bcwebmcp/wasm/bridge"
)

func linked(t *testing.T) *rig {
	r := ready(t)
	r.send(bridge.LinkOpened, 1, "")
	r.send(bridge.LinkOpened, 2, "")
	return r
}

func (r *rig) callOn(link int, tool string) {
	r.send(bridge.FromLink, link, `{"type":"call","id":"x","client":"Claude","tool":"`+tool+`"}`)
}

// heard returns one part of each message sent on a link.
func (r *rig) heard(link int, path string) []string {
	var parts []string
	for _, message := range r.linked[link] {
		parts = append(parts, message.Get(path).String())
	}
	return parts
}

func TestAGatewayHearsOfEachChangeOnce(t *testing.T) {
	r := linked(t)
	r.moveTo("A")
	r.moveTo("B")
	r.do(bridge.Used)
	r.do(bridge.Paused)
	r.do(bridge.Resumed)
	r.state("B", `"tools":[]`)
	r.do(bridge.Covered)
	r.do(bridge.Paused)
	r.do(bridge.Resumed)
	r.want(r.heard(1, "[type,status,context.record,tools.#]"), []string{
		`["page","ready","A",5]`, `["page","ready","B"]`, `["used"]`, `["page","paused"]`,
		`["page","ready","B"]`, `["page","ready","B",0]`, `["page","covered","B"]`, `["page","covered"]`, `["page","covered","B"]`,
	})
}

func TestIdsBelongToTheirLink(t *testing.T) {
	r := linked(t)
	r.callOn(1, "read")
	r.callOn(2, "read")
	r.want(r.last().Get("[channel,client]"), `["desktop","Claude"]`)
	r.send(bridge.FromLink, 2, `{"type":"cancel","id":"x"}`)
	r.complete(`"one"`)
	r.want(r.heard(1, "[id,result.data]")[1:], []string{`["x","one"]`})
	r.want(r.heard(2, "[id,result.error.code]")[1:], []string{`["x","CANCELLED"]`})
}

func TestAWriteReportsItsProgress(t *testing.T) {
	r := linked(t)
	r.callOn(1, "write")
	r.do(bridge.Covered)
	r.approve()
	r.complete(`{}`)
	r.want(r.heard(1, "[type,status]")[1:], []string{`["progress"]`, `["page","asking"]`, `["progress"]`, `["page","ready"]`, `["result"]`})
}

func TestALostLinkWithdrawsAWriteUnlessItWasAnsweredPending(t *testing.T) {
	for wait, second := range map[time.Duration]string{time.Second: "withdraw", time.Minute: "execute"} {
		r := linked(t)
		r.callOn(1, "write")
		r.wait(wait)
		sent := len(r.linked[1])
		r.send(bridge.LinkClosed, 1, "")
		r.approve()
		r.complete(`{}`)
		r.wantRaised("call", second)
		r.want(len(r.linked[1]), sent)
	}
}

func TestThePanelNamesTheClientsOfOpenLinks(t *testing.T) {
	r := linked(t)
	r.send(bridge.FromLink, 1, `{"type":"clients","names":["Claude","Cursor"]}`)
	r.send(bridge.FromLink, 2, `{"type":"clients","names":["Claude"]}`)
	r.want(r.view.Get("clients"), `["Claude","Cursor"]`)
	r.send(bridge.LinkClosed, 1, "")
	r.want(r.view.Get("clients"), `["Claude"]`)
}

func TestForbiddenDesktopClientsHearOnlyTheirLastAnswer(t *testing.T) {
	r := linked(t)
	r.callOn(1, "read")
	r.fromAL(`"type":"state","protocol":1,"access":"granted","desktop":false,"context":{"record":"B"}`)
	r.do(bridge.Used)
	r.want(r.view.Get("desktop"), true)
	r.complete(`{}`)
	r.want(r.view.Get("desktop"), false)
	r.want(r.heard(1, "type"), []string{"page", "result"})
}

func TestAGatewayHearsOfAPauseUnderACover(t *testing.T) {
	r := linked(t)
	r.do(bridge.Covered)
	r.do(bridge.Paused)
	r.do(bridge.Resumed)
	r.want(r.heard(1, "[status,paused]")[1:], []string{`["covered"]`, `["covered",true]`, `["covered"]`})
}
