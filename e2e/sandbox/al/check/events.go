package check

import (
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

func declarePublisher(proc *program.Procedure, decl *syntax.Procedure, attribute string) {
	if proc.Result != nil {
		fail(decl, "AL0283", "an event publisher has no result")
	}
	if decl.Body == nil || decl.Body.Stmts != nil || decl.Vars != nil {
		fail(decl, "AL0286", "an event publisher has an empty body and no variables")
	}
	args := proc.Attributes[attribute]
	complete := len(args) == len(strings.Fields(attributeParams[attribute]))
	proc.Event = &program.Event{IncludeSender: args[0] == "true", Isolated: complete && args[len(args)-1] == "true"}
}

// subscribe adds a procedure to the subscribers of the event that its attribute names.
func (u *unit) subscribe(proc *program.Procedure, attribute *syntax.Attribute) {
	args := proc.Attributes["EventSubscriber"]
	if u.codeunit == nil || proc.Result != nil {
		fail(proc, "AL0313", "a subscriber stands in a codeunit and has no result")
	}
	if u.obj.Properties.Text("Subtype") == "Test" && u.obj.Properties.Text("EventSubscriberInstance") != "Manual" {
		fail(proc, "AL0501", "a test codeunit with subscribers needs EventSubscriberInstance = Manual")
	}
	ref := refByID(attribute.Args[1].Position(), args[1])
	source := u.object(program.ObjectKind(lower(args[0])), ref)
	if kind, _ := u.newScope(nil).objectScope(attribute.Args[1]); kind != "" && kind != source.obj.Kind {
		fail(ref, "AL0280", "this names a %s, not a %s", kind, source.obj.Kind)
	}
	if oneOf(lower(args[2]), "oncompanyopen onbeforecompanyopen onaftercompanyopen") {
		u.forbid(attribute, "PTE0003", "an extension cannot subscribe to %s", args[2])
	}
	_, raised := fixedSignature(args[2], "page event")
	if source.page != nil && (raised == "" || source.page.Table == nil) && source.obj.Procedure(args[2]) == nil && strings.HasSuffix(lower(args[2]), "event") {
		u.trapping(source.trapObject, func() { unsupported(attribute.Args[2], "the page event "+args[2]) })
		return
	}
	publisher := u.publisher(source, attribute, args[2], args[3])
	subscriber := &program.Subscriber{Codeunit: u.codeunit, Procedure: proc, SkipOnMissingPermission: args[5] == "true"}
	u.trapping(func(trap *program.Trap) { subscriber.Procedure = u.trapProcedure(proc.Name, trap) }, func() {
		for _, param := range proc.Params {
			subscriber.Args = append(subscriber.Args, eventArg(source, publisher, param))
		}
	})
	publisher.Event.Subscribers = append(publisher.Event.Subscribers, subscriber)
}

// eventArg finds what the publisher passes for a subscriber's parameter. They are matched by name.
func eventArg(source *unit, publisher *program.Procedure, param *program.Var) int {
	names := namesOf(publisher.Params, func(v *program.Var) string { return v.Name })
	index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, param.Name) })
	if index < 0 {
		if publisher.Event.IncludeSender && lower(param.Name) == "sender" && identical(param.Type, source.instanceType()) {
			return program.Sender
		}
		fail(param, "AL0282", "the event %s has no parameter %q%s", publisher.Name, param.Name, suggest(param.Name, names))
	}
	if published := publisher.Params[index]; !identical(param.Type, published.Type) {
		fail(param, "AL0284", "the event's parameter %q has the type %s", param.Name, published.Type)
	} else if param.ByRef && !published.ByRef {
		fail(param, "AL0288", "the event's parameter %q is not var", param.Name)
	}
	return index
}

func (u *unit) publisher(source *unit, at *syntax.Attribute, name, element string) *program.Procedure {
	var names []string
	for _, proc := range source.obj.Procedures {
		if proc.Event == nil || !u.app.sees[proc.Object.App] {
			continue
		}
		if strings.EqualFold(proc.Name, name) && element == "" {
			if proc.Has("InternalEvent") && !u.app.seesInternals(proc.Object.App) {
				fail(at.Args[2], "AL0161", "the event %s is internal to its app", proc.Name)
			}
			u.checkObsoleteProcedure(at.Args[2], proc)
			return proc
		}
		names = append(names, proc.Name)
	}
	spelt, line := fixedSignature(name, source.decl.Kind+" event")
	if line == "" {
		fail(at.Args[2], "AL0280", "%q has no event %s%s", source.obj.Name, name, suggest(name, names))
	}
	key := program.EventKey{Name: spelt, Element: u.eventElement(source, spelt, syntax.Name{Pos: at.Args[3].Position(), Text: element})}
	if source.obj.Events == nil {
		source.obj.Events = map[program.EventKey]*program.Procedure{}
	}
	if source.obj.Events[key] == nil {
		source.obj.Events[key] = triggerEvent(source, line)
	}
	return source.obj.Events[key]
}

// eventElement resolves the field that a trigger event concerns.
func (u *unit) eventElement(source *unit, event string, element syntax.Name) string {
	if strings.Contains(event, "Validate") {
		return u.field(source.table, element).Name
	}
	if element.Text != "" {
		fail(element, "AL0295", "the event %s has no element %q", event, element.Text)
	}
	return ""
}

// triggerEvent makes the publisher that a line of triggers.txt describes.
func triggerEvent(source *unit, line string) *program.Procedure {
	table := source.table
	if source.page != nil {
		table = source.page.Table
	}
	name, params, _ := strings.Cut(strings.TrimSuffix(line, ")"), "(")
	publisher := &program.Procedure{Pos: source.obj.Pos, Name: name, Object: source.obj, Event: &program.Event{}}
	for param := range strings.SplitSeq(params, "; ") {
		v := &program.Var{Pos: publisher.Pos, Type: booleanType}
		if v.Name, v.ByRef = strings.CutPrefix(param, "var "); oneOf(v.Name, "Rec xRec") {
			v.Type = recordType(table, false)
		} else if v.Name == "CurrFieldNo" {
			v.Type = integerType
		}
		publisher.Params = append(publisher.Params, addLocal(publisher, v))
	}
	return publisher
}
