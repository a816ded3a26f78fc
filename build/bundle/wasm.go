package bundle

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bcwebmcp/build/project"
)

var (
	wasmEnv   = []string{"GOOS=wasip1", "GOARCH=wasm"}
	wasmFlags = []string{"-buildmode=c-shared", "-buildvcs=false", "-trimpath", "-ldflags=-s -w"}
)

// packedModule returns a package's WASM module, gzipped and in base64. Linking and compressing take seconds, so the
// result is kept under a key made from the build ids of every package in it.
func packedModule(ctx context.Context, pkg string) (string, error) {
	ids, err := project.Go(ctx, wasmEnv, slices.Concat([]string{"list", "-deps", "-export", "-f={{.BuildID}}"}, wasmFlags, []string{pkg})...)
	if err != nil {
		return "", err
	}
	key := fmt.Sprintf("%x %s\n", sha256.Sum256(ids), wasmFlags)
	cache := project.Path("out/cache", filepath.Base(pkg)+".txt")
	if kept, err := os.ReadFile(cache); err == nil {
		if packed, fresh := strings.CutPrefix(string(kept), key); fresh {
			return packed, nil
		}
	}
	module, err := linkModule(ctx, pkg)
	if err != nil {
		return "", err
	}
	packed, err := pack(module)
	if err != nil {
		return "", err
	}
	return packed, project.WriteFile(cache, []byte(key+packed))
}

func linkModule(ctx context.Context, pkg string) ([]byte, error) {
	scratch, err := project.Scratch()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	file := filepath.Join(scratch, "bridge.wasm")
	if _, err := project.Go(ctx, wasmEnv, slices.Concat([]string{"build", "-o", file}, wasmFlags, []string{pkg})...); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

func pack(module []byte) (string, error) {
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return "", err
	}
	_, err = writer.Write(module)
	err = errors.Join(err, writer.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}
