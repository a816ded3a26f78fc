package install

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"bcwebmcp/host/home"
)

// Actions of a Step.
const (
	Write  = "write"
	Remove = "remove"
	Keep   = "keep"
)

// A Step is one change, or one thing found to be as it should.
type Step struct {
	Action string `json:"action"`
	What   string `json:"what"`
	Target string `json:"target"`
	// Backup is where the target's earlier content goes.
	Backup string `json:"backup,omitempty"`
	apply  func() error
}

// A Plan is what an installation or removal would do.
type Plan struct {
	Steps    []Step   `json:"steps"`
	Warnings []string `json:"warnings,omitempty"`
	// Extension is the folder to load in the browser, and Program what desktop clients start.
	Extension string `json:"extension,omitempty"`
	Program   string `json:"program,omitempty"`
}

// Apply carries out the steps in order, and stops at the first that fails.
func (p *Plan) Apply() error {
	for _, step := range p.Steps {
		if step.Action == Keep {
			continue
		}
		if err := step.apply(); errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot %s %s: %w. Close any program that is using it; --machine needs an administrator", step.Action, step.What, err)
		} else if err != nil {
			return fmt.Errorf("cannot %s %s: %w", step.Action, step.What, err)
		}
	}
	return nil
}

func (p *Plan) add(step Step, needed bool) {
	if slices.ContainsFunc(p.Steps, func(earlier Step) bool { return earlier.Target == step.Target }) {
		return
	}
	if !needed {
		step.Action, step.Backup = Keep, ""
	}
	p.Steps = append(p.Steps, step)
}

func (p *Plan) writeFile(what, path string, content []byte) {
	p.add(Step{Action: Write, What: what, Target: path, apply: func() error {
		return home.WriteFile(path, content, 0o644)
	}}, !holds(path, content))
}

func (p *Plan) writeFolder(what, folder string, files map[string][]byte) {
	names := slices.Sorted(maps.Keys(files))
	stale := slices.ContainsFunc(names, func(name string) bool { return !holds(filepath.Join(folder, name), files[name]) })
	p.add(Step{Action: Write, What: what, Target: folder, apply: func() error {
		for _, name := range names {
			if err := home.WriteFile(filepath.Join(folder, name), files[name], 0o644); err != nil {
				return err
			}
		}
		return nil
	}}, stale)
}

func (p *Plan) writeProgram(path string, content []byte) {
	p.add(Step{Action: Write, What: "the program", Target: path, apply: func() error {
		if home.WriteFile(path, content, 0o755) == nil {
			return nil
		}
		// Windows will not replace a running program, but lets it be moved aside.
		os.Remove(path + ".old")
		_ = os.Rename(path, path+".old") // If this fails, the second attempt says why.
		return home.WriteFile(path, content, 0o755)
	}}, !holds(path, content))
}

func (p *Plan) remove(what, path string) {
	if exists(path) {
		p.add(Step{Action: Remove, What: what, Target: path, apply: func() error { return os.RemoveAll(path) }}, true)
	}
}

func holds(path string, content []byte) bool {
	current, err := os.ReadFile(path)
	return err == nil && bytes.Equal(current, content)
}
