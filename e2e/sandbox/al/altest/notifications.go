package altest

import (
	"slices"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
)

// Notify tells the SendNotificationHandler or the RecallNotificationHandler. As in BC, a test need not have one.
func (h *Handlers) Notify(verb string, notification interp.Value) {
	kind := verb + "Notification"
	if slices.ContainsFunc(h.listed, func(handler *program.Procedure) bool { return handler.Has(kind + "Handler") }) {
		h.require(kind, "", nil, notification)
	}
}

// isOptional reports whether a handler says that it need not run, as only those of notifications can.
func isOptional(handler *program.Procedure) bool {
	return slices.Contains(handler.Attributes["SendNotificationHandler"], "true") ||
		slices.Contains(handler.Attributes["RecallNotificationHandler"], "true")
}
