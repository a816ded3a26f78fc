// Package value holds AL's run-time values and what can be done with them
// without a program or a database: compare, compute, format and parse.
package value

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/shopspring/decimal"
)

// Value is an AL value. Boolean is bool, Integer is int, BigInteger is int64
// and Text is string; the other types are declared here or by the interpreter.
// A Variant is the value it holds, and nil when empty.
type Value = any

type (
	// Decimal is an exact decimal number.
	Decimal = decimal.Decimal
	// Code is upper-case text with no spaces around it; see [NewCode].
	Code string
	// Char is one UTF-16 code unit.
	Char uint16
	// Byte is AL's Byte.
	Byte uint8
	// GUID is AL's Guid.
	GUID = uuid.UUID
)

// Option is a value of an Option or Enum type. Set is nil for an Option declared without members.
type Option struct {
	Ordinal int
	Set     *OptionSet
}

// OptionSet lists the members of an Option or Enum type, in declaration order.
type OptionSet struct {
	Members []Member
	Builtin bool // a type of the language, such as FieldType, which has no translation
}

// Member is one value of an Option or Enum type.
type Member struct {
	Ordinal       int
	Name, Caption string
}

// Member looks up the member that o stands for.
func (o Option) Member() (Member, bool) {
	if o.Set != nil {
		for _, m := range o.Set.Members {
			if m.Ordinal == o.Ordinal {
				return m, true
			}
		}
	}
	return Member{}, false
}

// RecordID names a row by table and primary key.
type RecordID struct {
	Table         int
	Name, Caption string // the table's
	Key           []Value
}

// Version is an app's four-part version.
type Version [4]int

// Error is an AL run-time error. Operations that AL code can make fail panic
// with one, and the interpreter recovers it where AL catches errors.
type Error struct {
	Code    string // what GetLastErrorCode returns
	Message string
}

func (e *Error) Error() string { return e.Message }

// Fail raises an AL run-time error.
func Fail(code, format string, args ...any) {
	panic(&Error{Code: code, Message: fmt.Sprintf(format, args...)})
}

// Collate orders two values as the database does, which differs from [Compare] for texts.
func Collate(a, b Value) int {
	switch x := a.(type) {
	case Code:
		return CollateText(string(x), Text(b))
	case string:
		return CollateText(x, Text(b))
	case RecordID:
		if y := b.(RecordID); x.Table == y.Table {
			return slices.CompareFunc(x.Key, y.Key, Collate)
		}
	}
	return Compare(a, b)
}

// Compare orders two values of comparable types as AL's operators do. Numbers of any type compare by value.
// It cannot sort Codes, where 9 < 10 < 1A < 9: that takes [Collate].
func Compare(a, b Value) int {
	switch x := a.(type) {
	case int:
		if y, ok := b.(int); ok {
			return cmp.Compare(x, y)
		}
	case Code:
		if y, ok := b.(Code); ok && len(x) != len(y) && x.isDigits() && y.isDigits() {
			return cmp.Compare(len(x), len(y))
		}
		return CompareText(string(x), Text(b))
	case string:
		return CompareText(x, Text(b))
	case Char:
		if IsText(b) {
			return CompareText(Text(x), Text(b))
		}
	case bool:
		return cmp.Compare(bit(x), bit(b.(bool)))
	case Date:
		return cmp.Compare(x, b.(Date))
	case Time:
		return cmp.Compare(x, b.(Time))
	case DateTime:
		return cmp.Compare(x, b.(DateTime))
	case DateFormula:
		return cmp.Compare(x, b.(DateFormula))
	case GUID:
		y := ToGUID(b)
		return bytes.Compare(x[:], y[:])
	case RecordID:
		y := b.(RecordID)
		if x.Table != y.Table {
			return cmp.Compare(x.Table, y.Table)
		}
		return slices.CompareFunc(x.Key, y.Key, Compare)
	case Version:
		y := b.(Version)
		return slices.Compare(x[:], y[:])
	case *Blob:
		return bytes.Compare(x.Bytes, b.(*Blob).Bytes)
	}
	if x, ok := Whole(a); ok {
		if y, ok := Whole(b); ok {
			return cmp.Compare(x, y)
		}
	}
	return ToDecimal(a).Cmp(ToDecimal(b))
}

// Equal is AL's = operator. Reference types are equal when they are the same object.
func Equal(a, b Value) bool {
	switch x := a.(type) {
	case string, Code:
		if g, ok := b.(GUID); ok {
			return ToGUID(x) == g
		}
		return Text(x) == Text(b)
	case int, int64, Decimal, Option, Char, Byte, Duration, GUID, RecordID, *Blob:
		return Compare(a, b) == 0
	}
	return a == b
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// ToGUID converts a Guid, or text that spells one.
func ToGUID(v Value) GUID {
	if g, ok := v.(GUID); ok {
		return g
	}
	g, err := uuid.Parse(Text(v))
	if err != nil {
		Fail("InvalidGuidFormat", "Invalid format of GUID string: %q.", Text(v))
	}
	return g
}

// TypeName names v's AL type, for messages.
func TypeName(v Value) string {
	switch v.(type) {
	case nil:
		return "Variant"
	case bool:
		return "Boolean"
	case int:
		return "Integer"
	case int64:
		return "BigInteger"
	case string:
		return "Text"
	case GUID:
		return "Guid"
	}
	name := fmt.Sprintf("%T", v)
	return name[bytes.LastIndexByte([]byte(name), '.')+1:]
}

// Mismatch raises the error of a value that cannot become the wanted type.
func Mismatch(v Value, want string) {
	Fail("NavNCLConversion", "Unable to convert from %s to %s.", TypeName(v), want)
}
