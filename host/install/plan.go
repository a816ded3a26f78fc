package install

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
		for _, earlier := range earlierPrograms(path) {
			os.Remove(earlier) // One that still runs stays until next time.
		}
		if home.WriteFile(path, content, 0o755) == nil {
			return nil
		}
		// Windows will not replace a running program, but lets it be moved aside.
		_ = os.Rename(path, path+asideMark+rand.Text()[:8]) // If this fails, the second attempt says why.
		return home.WriteFile(path, content, 0o755)
	}}, !holds(path, content))
}

// asideMark follows the name of a program that was moved aside for a newer one.
const asideMark = ".old-"

func earlierPrograms(path string) []string {
	return filesIn(filepath.Dir(path), func(name string) bool { return strings.HasPrefix(name, filepath.Base(path)+asideMark) })
}

func filesIn(folder string, wanted func(name string) bool) (paths []string) {
	entries, _ := os.ReadDir(folder) // A missing folder holds none.
	for _, entry := range entries {
		if wanted(entry.Name()) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// removeFrom removes our files from a folder, and the folder too unless the person keeps others in it.
func (p *Plan) removeFrom(what, folder string, ours func(name string) bool) {
	paths := filesIn(folder, ours)
	if len(paths) == 0 {
		return
	}
	p.add(Step{Action: Remove, What: what, Target: folder, apply: func() error {
		for _, path := range paths {
			if err := os.Remove(path); err != nil {
				return err
			}
		}
		os.Remove(folder)
		return nil
	}}, true)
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
