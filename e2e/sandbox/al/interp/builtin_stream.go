package interp

import (
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"bcwebmcp/e2e/sandbox/al/value"
)

// encodings maps TextEncoding's members. MSDos is the default, and mangles most accents.
var encodings = map[string]encoding.Encoding{
	"MSDos": charmap.CodePage850, "Windows": charmap.Windows1252, "UTF8": utf8Text{},
}

// utf8Text writes no byte order mark, and skips one that it reads.
type utf8Text struct{}

func (utf8Text) NewDecoder() *encoding.Decoder { return unicode.UTF8BOM.NewDecoder() }
func (utf8Text) NewEncoder() *encoding.Encoder { return unicode.UTF8.NewEncoder() }

// openStream hands a stream over blob to argument 0.
func (c *Call) openStream(blob *value.Blob) Value {
	name := "MSDos"
	if c.Has(1) {
		name = c.Member(1)
	}
	if encodings[name] == nil {
		unsupported("TextEncoding::%s", name)
	}
	c.Set(0, &value.Stream{Blob: blob, Encoding: encodings[name]})
	return nil
}

var blobMethods = methods{
	"HasValue": on(func(b *value.Blob, _ *Call) Value { return len(b.Bytes) > 0 }),
	"Length":   on(func(b *value.Blob, _ *Call) Value { return len(b.Bytes) }),
	"CreateInStream": on(func(b *value.Blob, c *Call) Value {
		if b.Unread {
			b = &value.Blob{}
		}
		return c.openStream(b)
	}),
	"CreateOutStream": on(func(b *value.Blob, c *Call) Value {
		if b.Unread {
			*b = value.Blob{}
		}
		return c.openStream(b)
	}),
}

func readText(line bool) builtin {
	return on(func(s *value.Stream, c *Call) Value {
		if !value.IsText(c.Args[0]) {
			unsupported("reading a %s from a stream", value.TypeName(c.Args[0]))
		}
		text, n := s.ReadText(line, c.Int(1, 0))
		c.Set(0, text)
		return n
	})
}

var inStreamMethods = methods{
	"EOS":      on(func(s *value.Stream, _ *Call) Value { return len(s.Rest()) == 0 }),
	"Length":   on(func(s *value.Stream, _ *Call) Value { return int64(len(s.Blob.Bytes)) }),
	"Read":     readText(false),
	"ReadText": readText(true),
	"Position": on(func(s *value.Stream, c *Call) Value {
		if c.Has(0) {
			s.Position = c.position(0, len(s.Blob.Bytes)+1)
		}
		return int64(s.Position + 1)
	}),
	"ResetPosition": on(func(s *value.Stream, _ *Call) Value {
		s.Position = 0
		return true
	}),
}

func writeText(s *value.Stream, c *Call, ending string) Value {
	if !value.IsText(c.Args[0]) || c.Has(1) {
		unsupported("writing anything but a whole text to a stream")
	}
	return s.WriteText(c.Text(0) + ending)
}

var outStreamMethods = methods{
	"Write": on(func(s *value.Stream, c *Call) Value { return writeText(s, c, "\x00") }),
	"WriteText": on(func(s *value.Stream, c *Call) Value {
		if !c.Has(0) {
			return s.WriteText("\r\n")
		}
		return writeText(s, c, "")
	}),
}

func copyStream(c *Call) Value {
	to, from := c.Args[0].(*value.Stream), c.Args[1].(*value.Stream)
	data := from.Rest()
	data = data[:min(len(data), max(c.Int(2, len(data)), 0))]
	from.Position += len(data)
	to.Write(data)
	return true
}

var fileMethods = methods{
	"DownloadFromStream": func(c *Call) Value {
		c.Session.ui().Download(c.Text(4), slices.Clone(c.Args[0].(*value.Stream).Rest()))
		return true
	},
	"UploadIntoStream": func(c *Call) Value {
		name, content, ok := c.Session.ui().Upload()
		if !ok {
			return c.succeeded(false, "UploadCanceled", "The file was not uploaded.")
		}
		if c.Has(4) {
			c.Set(3, name)
		}
		c.Set(len(c.Args)-1, &value.Stream{Blob: &value.Blob{Bytes: content}, Encoding: encodings["UTF8"]})
		return true
	},
}
