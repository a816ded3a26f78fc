package check

import (
	"maps"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/syntax"
)

func (u *unit) declareEnumValue(member *syntax.Member) {
	value := &program.EnumValue{Pos: member.Name.Pos, Ordinal: member.ID, Name: member.Name.Text, Properties: program.Properties{}}
	u.declareLeaf(member, value.Properties, "value")
	if u.enum.Value(value.Ordinal) != nil || u.enum.Named(value.Name) != nil {
		fail(value, "AL0155", "the enum already has a value with the name %q or the number %d", value.Name, value.Ordinal)
	}
	if strings.Contains(value.Name+value.Caption(), ",") {
		u.warn(value, "AL0649", "the name and the caption of an enum value cannot hold a comma")
	}
	if u.obj.App != u.base.obj.App {
		u.checkID(value, value.Ordinal)
	}
	u.enum.Values = append(u.enum.Values, value)
	u.enum.Unknown = u.base.implementations(u.base.decl.Properties, "UnknownValueImplementation")
	value.Implementations = u.base.implementations(u.base.decl.Properties, "DefaultImplementation")
	maps.Copy(value.Implementations, u.implementations(member.Properties, "Implementation"))
	for _, iface := range u.enum.Interfaces {
		if value.Implementations[iface] == nil {
			fail(value, "AL0596", "the value %q has no implementation of %q", value.Name, iface.Name)
		}
	}
}

// implementations resolves a property that pairs interfaces with codeunits.
func (u *unit) implementations(properties []*syntax.Property, name string) map[*program.Interface]*program.Codeunit {
	found := map[*program.Interface]*program.Codeunit{}
	property := propertyNamed(properties, name)
	if property == nil {
		return found
	}
	for _, pair := range property.Pairs {
		iface, codeunit := u.object(program.InterfaceObject, pair[0]).iface, u.object(program.CodeunitObject, pair[1]).codeunit
		if !slices.Contains(u.enum.Interfaces, iface) || !slices.Contains(codeunit.Interfaces, iface) {
			fail(pair[0], "AL0595", "both the enum and the codeunit %q must implement %q", codeunit.Name, iface.Name)
		}
		found[iface] = codeunit
		for _, parent := range iface.Extends {
			if found[parent] == nil {
				found[parent] = codeunit
			}
		}
	}
	return found
}

// inheritMethods adds to an interface the procedures of those that it extends.
func (u *unit) inheritMethods() {
	for _, parent := range u.iface.Extends {
		for _, proc := range parent.Procedures {
			if proc.Object == &parent.Object {
				u.addProcedure(proc)
			}
		}
	}
}

// matchMethods finds the procedure that implements each of the interfaces' own.
func (u *unit) matchMethods() {
	for _, iface := range u.codeunit.Interfaces {
		for _, wanted := range iface.Procedures {
			if wanted.Object != &iface.Object {
				continue // it is met again in the interface that declares it
			}
			candidates := u.procedures[lower(wanted.Name)]
			index := slices.IndexFunc(candidates, func(proc *program.Procedure) bool {
				return proc.Access != "local" && !proc.Try && sameParams(proc, wanted) && identical(resultType(proc), resultType(wanted))
			})
			if index < 0 {
				u.report(u.obj, "AL0582", "%q does not implement %s of %q", u.obj.Name, signature(wanted), iface.Name)
				continue
			}
			if found := candidates[index]; found.Access != "" {
				u.warn(found, "AL0920", "%s implements %q, so it must be public", found.Name, iface.Name)
			}
			u.codeunit.Methods[wanted] = candidates[index]
		}
	}
}
