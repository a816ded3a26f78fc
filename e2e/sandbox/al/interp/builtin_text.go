package interp

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"bcwebmcp/e2e/sandbox/al/value"
)

// place1 turns a byte offset in s into AL's position, which counts from 1 and is 0 for none.
func place1(s string, offset int) int {
	if offset < 0 {
		return 0
	}
	return value.Len(s[:offset]) + 1
}

func tail(s string, from int) string { return value.Slice(s, from, math.MaxInt) }

var textFunctions = methods{
	"StrLen":     func(c *Call) Value { return value.Len(c.Text(0)) },
	"LowerCase":  func(c *Call) Value { return strings.ToLower(c.Text(0)) },
	"UpperCase":  func(c *Call) Value { return strings.ToUpper(c.Text(0)) },
	"StrSubstNo": func(c *Call) Value { return c.substituted(0, 1) },
	"MaxStrLen": func(c *Call) Value {
		return cmp.Or(c.Session.place(unconverted(c.Node.Args[0])).t.Length, math.MaxInt32)
	},
	"StrPos": func(c *Call) Value {
		if c.Text(1) == "" {
			return 0
		}
		return place1(c.Text(0), strings.Index(c.Text(0), c.Text(1)))
	},
	"CopyStr": func(c *Call) Value {
		from := c.position(1, math.MaxInt32)
		return value.Slice(c.Text(0), from, from+c.count(2, math.MaxInt32))
	},
	"DelStr": func(c *Call) Value {
		from := c.position(1, math.MaxInt32)
		return value.Slice(c.Text(0), 0, from) + tail(c.Text(0), from+c.count(2, math.MaxInt32))
	},
	"InsStr": func(c *Call) Value {
		at := c.position(2, math.MaxInt32)
		return value.Slice(c.Text(0), 0, at) + c.Text(1) + tail(c.Text(0), at)
	},
	"PadStr": func(c *Call) Value {
		length := c.count(1, math.MaxInt32)
		return value.Slice(c.Text(0), 0, length) + padding(c.Text(0), length, c.Text(2))
	},
	"SelectStr": func(c *Call) Value {
		parts := strings.Split(c.Text(1), ",")
		return parts[c.position(0, len(parts))]
	},
	"ConvertStr": func(c *Call) Value {
		from, to := []rune(c.Text(1)), []rune(c.Text(2))
		c.outOfRange(2, len(from) == len(to))
		return strings.Map(func(r rune) rune {
			if i := slices.Index(from, r); i >= 0 {
				return to[i]
			}
			return r
		}, c.Text(0))
	},
	"DelChr": delChr,
	"IncStr": incStr,
}

func padding(s string, length int, filler string) string {
	return strings.Repeat(cmp.Or(filler, " "), max(length-value.Len(s), 0))
}

func delChr(c *Call) Value {
	s, where, which := c.Text(0), "=", " "
	if c.Has(1) {
		where = c.Text(1)
	}
	if c.Has(2) {
		which = c.Text(2)
	}
	c.outOfRange(1, strings.Trim(where, "<>=") == "")
	if strings.Contains(where, "=") {
		return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(which, r) }), "")
	}
	if strings.Contains(where, "<") {
		s = strings.TrimLeft(s, which)
	}
	if strings.Contains(where, ">") {
		s = strings.TrimRight(s, which)
	}
	return s
}

var lastNumber = regexp.MustCompile(`(?s)^(.*?)(\d+)(\D*)$`)

func incStr(c *Call) Value {
	m := lastNumber.FindStringSubmatch(c.Text(0))
	if m == nil {
		return ""
	}
	n, _ := new(big.Int).SetString(m[2], 10)
	return fmt.Sprintf("%s%0*d%s", m[1], len(m[2]), n.Add(n, big.NewInt(int64(c.Int(1, 1)))), m[3])
}

func onText(run func(s string, c *Call) Value) builtin {
	return func(c *Call) Value { return run(value.Text(c.Receiver), c) }
}

// texts returns the arguments, or the items of a list given as the first one.
func (c *Call) texts(count int) []string {
	items := c.Args[:count]
	if count > 0 {
		if list, ok := items[0].(*value.List); ok {
			items = list.Items
		}
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = value.Text(item)
	}
	return texts
}

const whiteSpace = " \t\r\n\v\f\u0085\u00a0"

// indexFrom searches s from the position in argument 1.
func indexFrom(s string, c *Call, index func(string) int) Value {
	from := c.position(1, value.Len(s)+1)
	rest := tail(s, from)
	if at := place1(rest, index(rest)); at > 0 {
		return from + at
	}
	return 0
}

var textMethods = methods{
	"Contains":   onText(func(s string, c *Call) Value { return strings.Contains(s, c.Text(0)) }),
	"StartsWith": onText(func(s string, c *Call) Value { return strings.HasPrefix(s, c.Text(0)) }),
	"EndsWith":   onText(func(s string, c *Call) Value { return strings.HasSuffix(s, c.Text(0)) }),
	"ToLower":    onText(func(s string, _ *Call) Value { return strings.ToLower(s) }),
	"ToUpper":    onText(func(s string, _ *Call) Value { return strings.ToUpper(s) }),
	"Trim":       onText(func(s string, _ *Call) Value { return strings.TrimSpace(s) }),
	"TrimStart":  onText(func(s string, c *Call) Value { return strings.TrimLeft(s, cmp.Or(c.Text(0), whiteSpace)) }),
	"TrimEnd":    onText(func(s string, c *Call) Value { return strings.TrimRight(s, cmp.Or(c.Text(0), whiteSpace)) }),
	"PadLeft":    onText(func(s string, c *Call) Value { return padding(s, c.count(0, math.MaxInt32), c.Text(1)) + s }),
	"PadRight":   onText(func(s string, c *Call) Value { return s + padding(s, c.count(0, math.MaxInt32), c.Text(1)) }),
	"IndexOf": onText(func(s string, c *Call) Value {
		return indexFrom(s, c, func(rest string) int { return strings.Index(rest, c.Text(0)) })
	}),
	"IndexOfAny": onText(func(s string, c *Call) Value {
		return indexFrom(s, c, func(rest string) int { return strings.IndexAny(rest, strings.Join(c.texts(1), "")) })
	}),
	"LastIndexOf": onText(func(s string, c *Call) Value {
		if c.Has(1) {
			s = value.Slice(s, 0, c.position(1, value.Len(s))+1)
		}
		return place1(s, strings.LastIndex(s, c.Text(0)))
	}),
	"Replace": onText(func(s string, c *Call) Value {
		c.outOfRange(0, c.Text(0) != "")
		return strings.ReplaceAll(s, c.Text(0), c.Text(1))
	}),
	"Substring": onText(func(s string, c *Call) Value {
		from := c.position(0, value.Len(s)+1)
		return value.Slice(s, from, from+c.count(1, value.Len(s)-from))
	}),
	"Remove": onText(func(s string, c *Call) Value {
		from := c.position(0, value.Len(s)+1)
		return value.Slice(s, 0, from) + tail(s, from+c.count(1, value.Len(s)-from))
	}),
	"Split": onText(func(s string, c *Call) Value {
		separators := c.texts(len(c.Args))
		if len(separators) == 0 {
			separators = strings.Split(whiteSpace, "")
		}
		return value.ListOf(split(s, separators))
	}),
}

// split cuts s at the first of the separators that matches at each place.
func split(s string, separators []string) []string {
	var parts []string
	start := 0
	for i := 0; i < len(s); i++ {
		if j := slices.IndexFunc(separators, func(sep string) bool { return sep != "" && strings.HasPrefix(s[i:], sep) }); j >= 0 {
			parts = append(parts, s[start:i])
			start = i + len(separators[j])
			i = start - 1
		}
	}
	return append(parts, s[start:])
}

// editBuilder adapts a TextBuilder method that rewrites its text.
func editBuilder(edit func(s string, c *Call) string) builtin {
	return on(func(b *value.TextBuilder, c *Call) Value {
		b.Bytes = []byte(edit(b.String(), c))
		return true
	})
}

func appendToBuilder(ending string) builtin {
	return on(func(b *value.TextBuilder, c *Call) Value {
		b.Bytes = append(b.Bytes, c.Text(0)+ending...)
		return true
	})
}

// builderText runs a Text method on a builder's text.
func builderText(name string, c *Call) string {
	c.Receiver = c.Receiver.(*value.TextBuilder).String()
	return textMethods[name](c).(string)
}

var textBuilderMethods = methods{
	"Append":     appendToBuilder(""),
	"AppendLine": appendToBuilder("\r\n"),
	"Clear":      editBuilder(func(string, *Call) string { return "" }),
	"Remove":     editBuilder(func(_ string, c *Call) string { return builderText("Remove", c) }),
	"ToText":     func(c *Call) Value { return builderText("Substring", c) },
	"Replace": editBuilder(func(_ string, c *Call) string {
		if c.Has(2) {
			unsupported("TextBuilder.Replace within a range")
		}
		return builderText("Replace", c)
	}),
	"Insert": editBuilder(func(s string, c *Call) string {
		at := c.position(0, value.Len(s)+1)
		return value.Slice(s, 0, at) + c.Text(1) + tail(s, at)
	}),
	"Length": on(func(b *value.TextBuilder, c *Call) Value {
		if c.Has(0) {
			b.Bytes = []byte(value.Slice(b.String(), 0, c.count(0, value.Len(b.String()))))
		}
		return value.Len(b.String())
	}),
}
