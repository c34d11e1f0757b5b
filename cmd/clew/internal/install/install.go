// Package install puts clew under a prefix, and takes it away again.
//
// All is built out of sight and then moved into place, so a failed run changes nothing.
// Start at [Run], and the list of steps in installer.run.
package install

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sync/errgroup"

	"clew/cmd/clew/internal/doctor"
	"clew/internal/home"
)

// An installer holds the state of one run.
type installer struct {
	layout
	source string   // the checkout
	staged home.Dir // the installation while it is being built
	python string
	change *change
	builds *errgroup.Group
	meter  meter
}

// Run installs the running program, and the checkout it was built from, under prefix.
// With no prefix it installs under the user's home, where their Jupyter looks.
func Run(ctx context.Context, source, prefix string, out io.Writer) (err error) {
	l, err := layoutOf(prefix)
	if err != nil {
		return err
	}
	unlock, err := l.claim()
	if err != nil {
		return err
	}
	defer unlock()

	in := &installer{layout: l, source: source, change: new(change), builds: new(errgroup.Group)}
	defer func() { err = errors.Join(err, in.change.clean()) }()
	if err := in.run(ctx, out); err != nil {
		if ctx.Err() != nil {
			err = errors.New("interrupted")
		}
		if undoErr := in.change.undo(); undoErr != nil {
			return errors.Join(err, undoErr)
		}
		return fmt.Errorf("%w\nNothing was installed; an earlier installation is as it was", err)
	}
	in.welcome(out)
	return nil
}

func (in *installer) run(ctx context.Context, out io.Writer) error {
	staged, err := in.change.stage(string(in.home), in.scratch())
	if err != nil {
		return err
	}
	in.staged = home.Dir(staged)
	ctx, stop := context.WithCancel(ctx)
	defer func() {
		stop()
		_ = in.builds.Wait() // nothing may write to what is about to be cleaned away
	}()
	return runSteps(ctx, out, &in.meter, []step{
		{"Copying the course and the packages for cells", in.startBuilds},
		{"Finding JupyterLab", in.findJupyter},
		{"Getting ECharts and KaTeX", in.getAssets},
		{"Building GoNB, gopls, the packages for cells and the solvers for browsers", func(context.Context, note) error { return in.builds.Wait() }},
		{"Registering the kernel and the plugin", in.register},
		{"Trying a Go cell", func(ctx context.Context, _ note) error { return doctor.TryCell(ctx, in.home) }},
	})
}

func (in *installer) register(context.Context, note) error {
	record, err := json.MarshalIndent(home.Record{Python: in.python, JupyterData: in.data}, "", "  ")
	if err != nil {
		return err
	}
	err = errors.Join(
		writeFile(in.staged.RecordFile(), append(record, '\n')),
		copyEmbedded(in.staged.JupyterConfig(), "config"),
		in.stageKernel(),
		in.stagePlugin(),
		in.stageVSIX(),
		in.stageCommand(),
	)
	if err != nil {
		return err
	}
	return in.change.apply()
}

func (in *installer) stageCommand() error {
	link, err := in.change.stage(in.command(), filepath.Join(filepath.Dir(in.command()), scratchName))
	if err != nil {
		return err
	}
	return os.Symlink(in.commandTarget(), link)
}

func (in *installer) welcome(out io.Writer) {
	command := "clew"
	if found, err := exec.LookPath(command); err != nil || !sameFile(found, in.command()) {
		command = shellQuote(in.command())
	}
	fmt.Fprintf(out, "\nclew is installed.\n\n  %s lab      opens the course\n  %s doctor   checks the installation\n\n", command, command)
	fmt.Fprintf(out, "For figures in VS Code:  code --install-extension %s\n", shellQuote(in.vsix()))
	if command != "clew" {
		fmt.Fprintf(out, "To type just \"clew\":  export PATH=%s:\"$PATH\"\n", shellQuote(filepath.Dir(in.command())))
	}
	// Jupyter looks in the user's folder, and under the prefix of its own Python.
	usual, _ := userJupyterData()
	if usual != in.data && !sameFile(filepath.Dir(in.python), filepath.Dir(in.command())) {
		fmt.Fprintf(out, "For a Jupyter that you start yourself:  export JUPYTER_PATH=%s\n", shellQuote(in.data))
	}
}

// Uninstall removes what [Run] put under prefix, and nothing else.
func Uninstall(prefix string, out io.Writer) error {
	l, err := layoutOf(prefix)
	if err != nil {
		return err
	}
	parts := []string{l.privateJupyter(), l.scratch()}
	record, err := l.home.Record()
	switch {
	case err == nil:
		l.data = record.JupyterData
		parts = append(parts, l.kernel(), l.plugin(), l.vsix(), string(l.home))
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}
	if l.ownsCommand() {
		parts = append(parts, l.command())
	}
	removed := false
	for _, part := range parts {
		if !exists(part) {
			continue
		}
		if err := os.RemoveAll(part); err != nil {
			return err
		}
		fmt.Fprintln(out, "Removed", part)
		removed = true
	}
	_ = syscall.Rmdir(filepath.Dir(l.vsix())) // unless the user keeps something there
	if !removed {
		fmt.Fprintln(out, "clew is not installed under", l.prefix)
	}
	return nil
}
