package analyze

import (
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

// recordUse is what one procedure does with one of its own record variables.
type recordUse struct {
	calls    map[string]*program.BuiltinCall // the first call of each method
	mentions int                             // but for being the receiver of a built-in
	escapes  bool                            // other code gets hold of it
	changed  bool
}

// checkRecords applies the rules about reading and writing records, to local variables only.
func (a *analyzer) checkRecords(proc *program.Procedure) {
	uses := map[*program.Var]*recordUse{}
	use := func(x program.Expr) *recordUse {
		ref, ok := x.(*program.VarRef)
		if !ok || ref.T.Kind != program.Record || !isLocal(proc, ref.Var) {
			return &recordUse{calls: map[string]*program.BuiltinCall{}}
		}
		if uses[ref.Var] == nil {
			uses[ref.Var] = &recordUse{calls: map[string]*program.BuiltinCall{}}
		}
		return uses[ref.Var]
	}
	program.Walk(proc.Body, func(node syntax.Node) {
		for _, target := range changed(node) {
			if access, ok := target.(*program.FieldAccess); ok {
				use(access.Record).changed = true
			}
			use(target).escapes = true
		}
		switch node := node.(type) {
		case *program.VarRef:
			use(node).mentions++
		case *program.Call:
			use(node.Receiver).escapes = true
		case *program.BuiltinCall:
			receiver, name := use(node.Receiver), strings.TrimPrefix(node.Builtin.ID, "Record.")
			if receiver.mentions--; receiver.calls[name] == nil {
				receiver.calls[name] = node
			}
			for _, arg := range node.Args {
				use(arg).escapes = true
			}
			if blob, ok := node.Receiver.(*program.FieldAccess); ok && node.Builtin.ID == "Blob.CreateOutStream" {
				use(blob.Record).changed = true
			}
			a.checkCalcFields(node)
		}
	})
	for _, use := range uses {
		if !use.escapes {
			a.checkRecordUse(use)
		}
	}
}

// first returns a call of one of the space-separated methods, or nil.
func (u *recordUse) first(methods string) *program.BuiltinCall {
	for name := range strings.FieldsSeq(methods) {
		if call := u.calls[name]; call != nil {
			return call
		}
	}
	return nil
}

func (a *analyzer) checkRecordUse(use *recordUse) {
	set, single, next := use.first("FindSet Find"), use.first("FindFirst FindLast Get"), use.first("Next")
	if set != nil && next == nil {
		a.warn(set, "AA0181", "FindSet and Find go with Next; use FindFirst, FindLast or IsEmpty")
	}
	if single != nil && next != nil && set == nil {
		a.warn(single, "AA0233", "FindFirst, FindLast and Get do not go with Next; use FindSet or Find")
	}
	needsRow := use.first("Next Modify Delete Rename Validate TestField CalcFields RecordId Mark SetRecFilter GetPosition FieldError")
	if find := use.first("FindFirst FindLast FindSet Find"); find != nil && use.mentions == 0 && needsRow == nil {
		a.warn(find, "AA0175", "the record that this finds is not used; use IsEmpty")
	}
	if modify := use.first("Modify"); modify != nil && !use.changed && use.first("Validate TransferFields Init Copy") == nil {
		a.warn(modify, "AA0214", "the record is saved, but nothing changes it")
	}
}

func (a *analyzer) checkCalcFields(call *program.BuiltinCall) {
	if call.Builtin.ID != "Record.CalcFields" && call.Builtin.ID != "Record.SetAutoCalcFields" {
		return
	}
	for _, arg := range call.Args {
		if name, ok := arg.(*program.FieldName); ok && name.Field.Class != program.FlowField && name.T.Kind != program.Blob {
			a.warn(arg, "AA0211", "%q is neither a FlowField nor a Blob", name.Field.Name)
		}
	}
}
