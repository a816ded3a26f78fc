// Package pdf writes lines of text as a PDF, uncompressed so that a test can find them in its bytes.
package pdf

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

var escapes = strings.NewReplacer(`\`, `\\`, "(", `\(`, ")", `\)`)

// Page returns a document of one page, which is A4 or as much longer as the lines need.
func Page(lines []string) []byte {
	const leading, margin = 16, 56
	height := max(842, 2*margin+leading*len(lines))
	text := fmt.Sprintf("BT /F 11 Tf %d TL %d %d Td\n", leading, margin, height-margin)
	for _, line := range lines {
		// With the replacement, no text fails to encode.
		encoded, _ := encoding.ReplaceUnsupported(charmap.Windows1252.NewEncoder()).String(line)
		text += "(" + escapes.Replace(encoded) + ") '\n"
	}
	text += "ET"
	return document(
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		fmt.Sprintf("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 %d] /Resources << /Font << /F 4 0 R >> >> /Contents 5 0 R >>", height),
		"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
		fmt.Sprintf("<< /Length %d >>\nstream\n%s\nendstream", len(text), text),
	)
}

// document numbers the objects from 1, which is the catalog.
func document(objects ...string) []byte {
	out := bytes.NewBufferString("%PDF-1.4\n")
	index := fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index += fmt.Sprintf("%010d 00000 n \n", out.Len())
		fmt.Fprintf(out, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	fmt.Fprintf(out, "%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n", index, len(objects)+1, out.Len())
	return out.Bytes()
}
