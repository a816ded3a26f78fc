package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
)

func TestMessagesSurviveAStreamThatGivesOneByteAtATime(t *testing.T) {
	sent := []Message{
		{Type: Call, ID: 7, Link: 2, Tool: "a", Client: "line\nbreak", Body: []byte("{\n\"name\":\"Müller 日本 🙂\",\"n\":12345678901234567.890}")},
		{Type: Ready},
	}
	stream := iotest.OneByteReader(bytes.NewReader(append(sent[0].Encode(), sent[1].Encode()...)))
	for _, want := range sent {
		if got, err := Read(stream); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("read %+v, %v; want %+v", got, err, want)
		}
	}
	if _, err := Read(stream); !errors.Is(err, io.EOF) {
		t.Errorf("at the end got %v", err)
	}
}

func TestReadFrameRefusesBrokenStreams(t *testing.T) {
	for stream, want := range map[string]error{
		"Usage: a program's banner": ErrFrameTooLarge,
		"\x05\x00\x00\x00abc":       io.ErrUnexpectedEOF,
		"\x05\x00\x00\x00":          io.ErrUnexpectedEOF,
		"\x05\x00":                  io.ErrUnexpectedEOF,
	} {
		if _, err := ReadFrame(strings.NewReader(stream), 1024); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", stream, err, want)
		}
	}
}

func TestValid(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for text, want := range map[string]bool{
		nested(MaxDepth):                         true,
		nested(MaxDepth + 1):                     false,
		nested(1 << 20):                          false,
		`"\"` + strings.Repeat("{", 200) + `\\"`: true,
		`["\\",` + nested(MaxDepth) + `]`:        false,
		"\"\xff\"":                               false,
		`{"a":}`:                                 false,
		``:                                       false,
	} {
		if Valid([]byte(text)) != want {
			t.Errorf("Valid(%.40q) is not %v", text, want)
		}
	}
}

func TestClipKeepsWholeCharacters(t *testing.T) {
	if got := Clip("aé日", 4); got != "aé" {
		t.Errorf("got %q", got)
	}
}

func TestOutboxHangsUpOnAPeerThatStopsReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stuck, hangUps, writes := make(chan struct{}), 0, 0
		outbox := NewOutbox(func([]byte) error {
			writes++
			<-stuck
			return io.ErrClosedPipe
		}, func() {
			hangUps++
			close(stuck)
		})
		megabyte := make([]byte, 1<<20)
		for range 100 {
			outbox.Send(megabyte)
			synctest.Wait()
		}
		if hangUps != 1 || writes != 1 {
			t.Errorf("%d hang-ups after %d writes, want one of each", hangUps, writes)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(Message{Type: Result, ID: 1, Body: []byte(`{"ok":true}`)}.Encode())
	f.Add(Message{Type: PageChanged, Link: 1, Page: &Page{ID: "p", Context: json.RawMessage(`{"a":1}`)}}.Encode())
	f.Add([]byte("\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		m, err := Read(bytes.NewReader(stream))
		if err != nil {
			return
		}
		again, err := Read(bytes.NewReader(m.Encode()))
		if err != nil || again.Type != m.Type || again.ID != m.ID || !bytes.Equal(again.Body, m.Body) {
			t.Errorf("%+v came back as %+v, %v", m, again, err)
		}
	})
}

// What passes Valid is later embedded by encoding/json, which must not refuse it.
func FuzzValid(f *testing.F) {
	f.Add([]byte(`{"a":[1e5,-0.1,"\u00e9\n",null]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if Valid(data) && !json.Valid(data) {
			t.Errorf("%q passes here but not in encoding/json", data)
		}
	})
}
