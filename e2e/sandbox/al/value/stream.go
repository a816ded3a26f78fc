package value

import (
	"bytes"
	"slices"

	"golang.org/x/text/encoding"
)

// Blob is the content of a Blob field. Its bytes are replaced or appended to, never changed,
// so that a copy of the struct is a snapshot.
type Blob struct {
	Bytes []byte
	// Unread marks a stored Blob that CalcFields has not fetched: it has a value, but reads as empty.
	Unread bool
}

// Stream is an InStream or an OutStream. Variables share it.
type Stream struct {
	Blob     *Blob
	Position int
	Encoding encoding.Encoding
}

// Rest returns the bytes not yet read.
func (s *Stream) Rest() []byte {
	return s.Blob.Bytes[min(s.Position, len(s.Blob.Bytes)):]
}

// Write puts data at the stream's position and drops whatever followed.
func (s *Stream) Write(data []byte) {
	kept := s.Blob.Bytes[:min(s.Position, len(s.Blob.Bytes))]
	s.Blob.Bytes = append(slices.Clip(kept), data...)
	s.Position = len(s.Blob.Bytes)
}

// WriteText writes text in the stream's encoding and returns the number of bytes.
func (s *Stream) WriteText(text string) int {
	data, err := encoding.ReplaceUnsupported(s.Encoding.NewEncoder()).Bytes([]byte(text))
	if err != nil {
		Fail("NavNCLInvalidData", "The text cannot be written to the stream: %v.", err)
	}
	s.Write(data)
	return len(data)
}

// ReadText reads up to a zero byte, or to the end of the line if line is set, and at most
// limit bytes if that is positive. It also returns the number of bytes consumed.
func (s *Stream) ReadText(line bool, limit int) (string, int) {
	data, ends := s.Rest(), "\x00"
	if line {
		ends = "\x00\r\n"
	}
	if limit > 0 && limit < len(data) {
		data = data[:limit]
	}
	consumed := len(data)
	if i := bytes.IndexAny(data, ends); i >= 0 {
		consumed = i + 1 + bit(bytes.HasPrefix(data[i:], []byte("\r\n")))
		data = data[:i]
	}
	text, err := s.Encoding.NewDecoder().Bytes(data)
	// A decoder puts U+FFFD for what it cannot read, where BC raises an error.
	if replacement := []byte("\uFFFD"); err != nil || bytes.Count(text, replacement) > bytes.Count(data, replacement) {
		Fail("InvalidStreamData", "Invalid data encountered in stream, unable to read text.")
	}
	s.Position += consumed
	return string(text), consumed
}
