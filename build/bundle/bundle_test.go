package bundle

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"os"
	"regexp"
	"testing"

	"bcwebmcp/build/project"
)

func TestTheScriptHoldsTheModuleFitsItsBudgetAndIsWrittenOnce(t *testing.T) {
	var builds [2]os.FileInfo
	for i := range builds {
		err := AddIn(t.Context())
		if err == nil {
			builds[i], err = os.Stat(project.Path(Script))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if !builds[0].ModTime().Equal(builds[1].ModTime()) {
		t.Error("an unchanged script was written again")
	}
	script, _ := os.ReadFile(project.Path(Script))
	if len(script) > 1_400_000 {
		t.Errorf("the script has %d bytes", len(script))
	}
	packed := regexp.MustCompile(`H4sI[A-Za-z0-9+/=]+`).Find(script)
	unpacker, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if module, err := io.ReadAll(unpacker); err != nil || !bytes.HasPrefix(module, []byte("\x00asm")) {
		t.Errorf("no WASM module inside: %v", err)
	}
}
