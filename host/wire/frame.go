package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// ErrFrameTooLarge means that a frame's length is past the reader's limit. The stream cannot be read further.
var ErrFrameTooLarge = errors.New("frame too large")

// Frame joins parts behind their length in four bytes, as the browser's native messaging does.
func Frame(parts ...[]byte) []byte {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	frame := binary.NativeEndian.AppendUint32(make([]byte, 0, 4+size), uint32(size))
	for _, part := range parts {
		frame = append(frame, part...)
	}
	return frame
}

// ReadFrame returns the next frame's content, or io.EOF at a clean end.
func ReadFrame(r io.Reader, limit int) ([]byte, error) {
	var head [4]byte
	if _, err := io.ReadFull(r, head[:]); err != nil {
		return nil, err
	}
	size := binary.NativeEndian.Uint32(head[:])
	if int64(size) > int64(limit) {
		return nil, fmt.Errorf("%w: %d bytes, and the limit is %d", ErrFrameTooLarge, size, limit)
	}
	content := make([]byte, size)
	if _, err := io.ReadFull(r, content); err != nil {
		return nil, io.ErrUnexpectedEOF
	}
	return content, nil
}
