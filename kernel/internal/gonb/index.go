package gonb

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"clew/internal/home"
)

// An index gives, by import path, the file that holds a compiled package.
type index map[string]string

// importConfig is the form that the compiler and the linker read.
func (x index) importConfig() (config []byte) {
	for path, file := range x {
		if file != "" { // unsafe has no compiled form
			config = fmt.Appendf(config, "packagefile %s=%s\n", path, file)
		}
	}
	return config
}

// list compiles packages and all that they import, as the module in dir has them.
// It leaves out those that can change while go.mod does not: the user's own.
func (t toolchain) list(ctx context.Context, dir string, env, packages []string) (index, error) {
	cmd := exec.CommandContext(ctx, t.command, slices.Concat(
		[]string{"list", "-export", "-deps", "-json=ImportPath,Export,Module"}, strings.Fields(CompileFlags), packages)...)
	var complaints strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = dir, env, &complaints
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaints)
	}
	found := index{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p struct {
			ImportPath, Export string
			Module             struct {
				Main    bool
				Replace *struct{ Dir string }
			}
		}
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if m := p.Module; !m.Main && (m.Replace == nil || strings.HasPrefix(m.Replace.Dir, string(t.home)+"/")) {
			found[p.ImportPath] = p.Export
		}
	}
	return found, nil
}

// installed returns what [Precompile] left for this toolchain, if anything.
func (t toolchain) installed() index {
	found := index{}
	data, _ := os.ReadFile(t.indexFile())
	_ = json.Unmarshal(data, &found) // without it, go builds the first cell
	for path, name := range found {
		if name != "" {
			found[path] = filepath.Join(t.home.Compiled(), name)
		}
	}
	return found
}

// Precompile fills the installation's [home.Dir.Compiled] with the packages, all that they
// import, and an index of them. The installation may be moved afterwards.
func Precompile(ctx context.Context, h home.Dir, packages []string) error {
	t, err := findToolchain(ctx, h)
	if err != nil {
		return err
	}
	f, err := newFolder()
	if err != nil {
		return err
	}
	defer f.close()
	module := filepath.Join(f.path, "module")
	if err := errors.Join(os.Mkdir(module, 0o700), os.MkdirAll(h.Compiled(), 0o755), writeModule(module, h)); err != nil {
		return err
	}
	packages = slices.Concat(packages, standard)
	// The first pass fills the user's own cache, and the second gathers what a build asks of that.
	// Go's index of source folders is left out, since it knows them by their paths.
	env := append(t.environment(f), "GOWORK=off", "GOCACHEPROG=")
	if _, err := t.list(ctx, module, env, packages); err != nil {
		return err
	}
	found, err := t.list(ctx, module, append(env, t.cacheProgram("--gather"), "GODEBUG=goindex=0"), packages)
	if err != nil {
		return err
	}
	for path, file := range found {
		found[path] = strings.TrimPrefix(file, h.Compiled()+"/")
	}
	data, err := json.Marshal(found)
	return errors.Join(err, os.WriteFile(t.indexFile(), data, 0o644))
}
