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
	// Leave is for what should be removed and cannot be.
	Leave = "leave"
)

// A Step is one change, or one thing found to be as it should.
type Step struct {
	Action string `json:"action"`
	What   string `json:"what"`
	Target string `json:"target"`
	// Backup is where the target's earlier content goes.
	Backup string `json:"backup,omitempty"`
	apply  func() error
	// problem is why it is left.
	problem error
	// forgets means that it takes from the settings what a later run would need, if an earlier step has failed.
	forgets bool
}

// A Plan is what an installation or removal would do.
type Plan struct {
	Steps    []Step   `json:"steps"`
	Warnings []string `json:"warnings,omitempty"`
	// Extension is the folder to load in the browser, and Program what desktop clients start.
	Extension string `json:"extension,omitempty"`
	Program   string `json:"program,omitempty"`
	// Narrows means that pages may lose their right to answer, which running gateways have to be told.
	Narrows bool `json:"-"`
	removal bool
}

// Apply carries out the steps in order. An installation stops at the first that fails, and a removal does all that it can.
func (p *Plan) Apply() error {
	failed := false
	for i, step := range p.Steps {
		if step.Action == Keep || step.Action == Leave {
			continue
		}
		err := errors.New("the next run needs them")
		if !failed || !step.forgets {
			err = step.apply()
		}
		if errors.Is(err, fs.ErrPermission) {
			err = fmt.Errorf("%w. Close any program that is using it; --machine needs an administrator", err)
		}
		if err != nil && !p.removal {
			return fmt.Errorf("cannot %s %s: %w", step.Action, step.What, err)
		}
		if err != nil {
			p.Steps[i], failed = step.left(err), true
		}
	}
	return p.Leftovers()
}

// Leftovers returns an error that names what a removal leaves behind, or nil.
func (p *Plan) Leftovers() error {
	var lines []string
	for _, step := range p.Steps {
		if step.Action == Leave {
			lines = append(lines, fmt.Sprintf("%s (%s): %v", step.What, step.Target, step.problem))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return errors.New("only this cannot be removed. Mend it, then run `bcwebmcp uninstall` as before:\n  " + strings.Join(lines, "\n  "))
}

func (s Step) left(problem error) Step {
	return Step{Action: Leave, What: s.What, Target: s.Target, problem: problem}
}

func (p *Plan) leave(step Step, problem error) {
	p.add(step.left(problem), true)
}

func (p *Plan) writeSettings(dir home.Dir, settings home.Settings) {
	path, content := dir.SettingsFile(settings)
	p.add(Step{Action: Write, What: "the settings", Target: path, forgets: true, apply: func() error {
		return home.WriteFile(path, content, 0o644)
	}}, !holds(path, content))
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
		// All are drafted first, so that a full disk leaves no mix of two versions.
		drafts := map[string]string{}
		for _, name := range names {
			draft, err := home.Draft(filepath.Join(folder, name), files[name], 0o644)
			if err != nil {
				return err
			}
			defer os.Remove(draft)
			drafts[name] = draft
		}
		for _, name := range names {
			if err := os.Rename(drafts[name], filepath.Join(folder, name)); err != nil {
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
		draft, err := home.Draft(path, content, 0o755)
		if err != nil {
			return err
		}
		defer os.Remove(draft)
		// Windows will not replace a running program, but lets it be moved aside.
		aside := path + asideMark + rand.Text()[:8]
		if err = os.Rename(draft, path); err == nil || os.Rename(path, aside) != nil {
			return err
		}
		if err = os.Rename(draft, path); err != nil {
			return errors.Join(err, os.Rename(aside, path))
		}
		return nil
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
	p.add(Step{Action: Remove, What: what, Target: folder, apply: func() (err error) {
		for _, path := range paths {
			err = errors.Join(err, os.Remove(path))
		}
		os.Remove(folder)
		return err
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
