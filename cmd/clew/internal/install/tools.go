package install

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"clew/kernel"
	"clew/render/viewer"
)

// goCommand prepares go for the checkout alone, for this machine, with no need of a C compiler.
func (in *installer) goCommand(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = in.source
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOOS=", "GOARCH=", "CGO_ENABLED=0",
		"GOFLAGS="+kernel.CompileFlags+" "+os.Getenv("GOFLAGS")+" -mod=readonly -buildvcs=false")
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it waits for its compilers
	return cmd
}

func (in *installer) goEnv(ctx context.Context, name string) (string, error) {
	value, err := output(in.goCommand(ctx, "env", name))
	return strings.TrimSuffix(string(value), "\n"), err
}

// startBuilds sets going all that has to be compiled, which takes most of an install.
// The copying, and the steps that wait for the network, run meanwhile.
func (in *installer) startBuilds(ctx context.Context, _ note) error {
	if err := errors.Join(in.copySelf(), in.linkGo(ctx)); err != nil {
		return err
	}
	var building context.Context
	in.builds, building = errgroup.WithContext(ctx)
	in.builds.Go(func() error { return in.buildTools(building) })
	in.builds.Go(func() error { return in.buildSolvers(building) })
	if err := in.copySource(ctx); err != nil {
		return err
	}
	in.builds.Go(func() error { return kernel.Precompile(building, in.staged) })
	return nil
}

// build compiles programs to the file or folder to, and counts their packages on the meter.
func (in *installer) build(ctx context.Context, env []string, to string, flagsAndPackages ...string) error {
	list := in.goCommand(ctx, slices.Concat([]string{"list", "-deps", "-f", "{{if .Stale}}.{{end}}"}, flagsAndPackages)...)
	list.Env = append(list.Env, env...)
	stale, err := output(list)
	if err != nil {
		return err
	}
	in.meter.total.Add(int64(bytes.Count(stale, []byte("."))))

	// With -v, go names each package as it compiles it.
	cmd := in.goCommand(ctx, slices.Concat([]string{"build", "-v", "-ldflags=-s -w", "-o", to}, flagsAndPackages)...)
	said := &lineCounter{lines: &in.meter.done}
	cmd.Env, cmd.Stderr = list.Env, said
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w\n  %s", cmd, err, lastLines(said.text))
	}
	return nil
}

// unoptimised spares two fifths of the time that the tools take to compile. They do their heavy work,
// parsing and checking types, in the standard library, which stays as it is.
var unoptimised = []string{"-gcflags=all=-dwarf=false -N -l", "-gcflags=std=-dwarf=false"}

func (in *installer) buildTools(ctx context.Context) error {
	for _, tool := range kernel.Tools() {
		// Go does not link a program again if it finds it up to date, but will not replace a damaged one.
		name := path.Base(tool)
		if _, err := buildinfo.ReadFile(in.home.Tool(name)); err == nil {
			_ = copyFile(in.staged.Tool(name), in.home.Tool(name), 0o755)
		}
	}
	return in.build(ctx, nil, filepath.Dir(in.staged.Tool("clew")), slices.Concat(unoptimised, kernel.Tools())...)
}

// buildSolvers makes the WebAssembly with which a figure solves an edited puzzle.
func (in *installer) buildSolvers(ctx context.Context) error {
	path := filepath.Join(in.scratch(), "solvers.wasm")
	if err := in.build(ctx, []string{"GOOS=wasip1", "GOARCH=wasm"}, path, "-buildmode=c-shared", "clew/render/live/wasm"); err != nil {
		return err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return writeFile(in.staged.Asset(viewer.SolversAsset), viewer.PackSolvers(module))
}

// copySelf puts the running program in the installation.
func (in *installer) copySelf() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	return copyFile(in.staged.Tool("clew"), self, 0o755)
}

// linkGo prefers the go on the PATH, whose name outlasts an upgrade. But if that is a version
// manager's stand-in, or an older Go that fetched this one, a kernel could not rely on it.
func (in *installer) linkGo(ctx context.Context) error {
	root, err := in.goEnv(ctx, "GOROOT")
	if err != nil {
		return err
	}
	target := filepath.Join(root, "bin", "go")
	if onPath, err := exec.LookPath("go"); err == nil && sameFile(onPath, target) && !sameFile(filepath.Dir(onPath), filepath.Dir(in.home.Tool("go"))) {
		target = onPath
	}
	return os.Symlink(target, in.staged.Tool("go"))
}
