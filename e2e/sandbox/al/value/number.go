package value

import (
	"math"
	"math/big"

	"github.com/shopspring/decimal"
)

// A Decimal keeps so many significant digits, of which none lies beyond so many places.
const (
	decimalDigits = 18
	decimalPlaces = 28
)

var (
	maxDecimal      = decimal.RequireFromString("79228162514264337593543950335")
	maxFieldDecimal = decimal.RequireFromString("999999999999999.99")
)

// CheckFieldRange raises BC's error if v is a Decimal that a variable can hold, but neither a field nor Format can.
func CheckFieldRange(v Value) {
	if d, ok := v.(Decimal); ok && beyond(d, maxFieldDecimal) {
		Fail("OutsidePermittedRange", "The Decimal value %s is outside of the permitted range, from -%s to %[2]s.", d, maxFieldDecimal)
	}
}

// Whole returns the value of any whole-number type, options included.
func Whole(v Value) (int64, bool) {
	switch x := v.(type) {
	case int:
		return int64(x), true
	case Option:
		return int64(x.Ordinal), true
	case int64:
		return x, true
	case Char:
		return int64(x), true
	case Byte:
		return int64(x), true
	case Duration:
		return int64(x), true
	}
	return 0, false
}

// ToDecimal converts any number.
func ToDecimal(v Value) Decimal {
	if d, ok := v.(Decimal); ok {
		return d
	}
	n, ok := Whole(v)
	if !ok {
		Mismatch(v, "Decimal")
	}
	return decimal.NewFromInt(n)
}

// ToBigInteger converts any number. A fraction is an error, not rounded.
func ToBigInteger(v Value) int64 {
	if n, ok := Whole(v); ok {
		return n
	}
	d, ok := v.(Decimal)
	if !ok {
		Mismatch(v, "Integer")
	}
	if !d.IsInteger() || !d.BigInt().IsInt64() {
		Fail("NavNCLConversion", "Overflow under type conversion of Decimal value %s to Integer.", d)
	}
	return d.IntPart()
}

// ToInteger converts any number that fits in 32 bits.
func ToInteger(v Value) int {
	return integer(ToBigInteger(v))
}

func integer(n int64) int {
	if n > math.MaxInt32 || n < math.MinInt32 {
		overflow()
	}
	return int(n)
}

func overflow() {
	Fail("Overflow", "Arithmetic operation resulted in an overflow.")
}

// Operator is an arithmetic operator.
type Operator byte

// The arithmetic operators: + - * / div mod.
const (
	Add Operator = iota
	Subtract
	Multiply
	Divide
	Div
	Mod
)

// Compute applies an arithmetic operator to numbers, texts, dates or times.
func Compute(op Operator, a, b Value) Value {
	if x, ok := a.(int); ok && op != Divide {
		if y, ok := b.(int); ok {
			return integer(computeWhole(op, int64(x), int64(y)))
		}
	}
	if isTextual(a) || isTextual(b) {
		return concatenate(a, b)
	}
	if isMoment(a) {
		return computeMoment(op, a, b)
	}
	if isMoment(b) {
		return computeMoment(op, b, a)
	}
	x, wholeA := Whole(a)
	y, wholeB := Whole(b)
	if !wholeA || !wholeB || op == Divide {
		return computeDecimal(op, ToDecimal(a), ToDecimal(b))
	}
	n := computeWhole(op, x, y)
	switch {
	case is[Duration](a) || is[Duration](b):
		return Duration(n)
	case is[int64](a) || is[int64](b):
		return n
	}
	return integer(n)
}

func is[T any](v Value) bool {
	_, ok := v.(T)
	return ok
}

func isTextual(v Value) bool { return IsText(v) || is[GUID](v) }

func concatenate(a, b Value) Value {
	if is[Code](a) && is[Code](b) {
		return a.(Code) + b.(Code)
	}
	return Text(a) + Text(b)
}

func computeWhole(op Operator, x, y int64) int64 {
	if op >= Div {
		if y == 0 {
			divideByZero()
		}
		if op == Div {
			return x / y
		}
		return x % y
	}
	if x != int64(int32(x)) || y != int64(int32(y)) {
		return computeWide(op, x, y)
	}
	switch op {
	case Add:
		return x + y
	case Subtract:
		return x - y
	}
	return x * y
}

// computeWide adds, subtracts or multiplies operands whose result may not fit.
func computeWide(op Operator, x, y int64) int64 {
	z := big.NewInt(x)
	[]func(x, y *big.Int) *big.Int{Add: z.Add, Subtract: z.Sub, Multiply: z.Mul}[op](z, big.NewInt(y))
	if !z.IsInt64() {
		overflow()
	}
	return z.Int64()
}

func divideByZero() {
	Fail("DivideByZero", "Attempted to divide by zero.")
}

func computeDecimal(op Operator, x, y Decimal) Decimal {
	if op >= Divide && y.IsZero() {
		divideByZero()
	}
	var z Decimal
	switch op {
	case Add:
		z = x.Add(y)
	case Subtract:
		z = x.Sub(y)
	case Multiply:
		z = x.Mul(y)
	case Divide:
		z = x.DivRound(y, decimalPlaces)
	case Div:
		z, _ = x.QuoRem(y, 0)
	case Mod:
		_, z = x.QuoRem(y, 0)
	}
	if beyond(z, maxDecimal) {
		overflow()
	}
	return Significant(z, decimalDigits)
}

// Significant rounds d to so many digits.
func Significant(d Decimal, digits int) Decimal {
	if places := min(int32(digits-d.NumDigits())-d.Exponent(), decimalPlaces); places < -d.Exponent() {
		return d.Round(places)
	}
	return d
}

// beyond counts digits first, since comparing allocates.
func beyond(d, limit Decimal) bool {
	wholeDigits := func(d Decimal) int { return d.NumDigits() + int(d.Exponent()) }
	return wholeDigits(d) >= wholeDigits(limit) && d.Abs().GreaterThan(limit)
}

// Round rounds to a multiple of precision: "=" to the nearest (halves away
// from zero), ">" away from zero and "<" towards it.
func Round(d, precision Decimal, direction string) Decimal {
	if precision.Sign() <= 0 {
		Fail("NavNCLOutsidePermittedRange", "The value of ROUND parameter 2 is outside of the permitted range.")
	}
	steps, rest := d.Abs().QuoRem(precision, 0)
	up := false
	switch direction {
	case "=":
		up = rest.Add(rest).GreaterThanOrEqual(precision)
	case ">":
		up = !rest.IsZero()
	case "<":
	default:
		Fail("NavNCLOutsidePermittedRange", "The value of ROUND parameter 3 is outside of the permitted range.")
	}
	if up {
		steps = steps.Add(decimal.NewFromInt(1))
	}
	if d.IsNegative() {
		steps = steps.Neg()
	}
	return steps.Mul(precision)
}
