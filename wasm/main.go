//go:build wasip1

// Command wasm exports the bridge to the add-in. addin/src/wasm.ts is the other side of these three functions.
package main

import (
	"strings"
	"time"
	"unsafe"

	"bcwebmcp/wasm/bridge"
)

var (
	page  = bridge.New(bridge.Options{})
	input []byte
)

// reserve returns room for the strings of the next event.
//
//go:wasmexport reserve
func reserve(size int32) *byte {
	if int(size) > len(input) {
		input = make([]byte, size)
	}
	return unsafe.SliceData(input)
}

// handle applies one event and emits its effects. It returns the milliseconds until a tick is due, or -1 if none is.
//
//go:wasmexport handle
func handle(nowMillis float64, kind string, ref int32, text string) float64 {
	now := time.UnixMilli(int64(nowMillis))
	// The bridge keeps parts of the text, which lies in memory that the next event overwrites.
	event := bridge.Event{Kind: bridge.EventKind(kind), Ref: int(ref), Text: strings.Clone(text)}
	for _, effect := range page.Handle(now, event) {
		emit(string(effect.Kind), int32(effect.Ref), effect.Text)
	}
	wait, due := page.NextTick()
	if !due {
		return -1
	}
	return float64(wait.Milliseconds())
}

//go:wasmimport addin emit
func emit(kind string, ref int32, text string)

func main() {}
