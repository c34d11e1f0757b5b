package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"clew/internal/exit"
	"clew/internal/lazy"
)

// Limits bound one run. Time and Output must be set.
type Limits struct {
	Time   time.Duration // by the clock
	Memory int64         // bytes of heap; macOS enforces it only for Java
	Output int64         // bytes of standard output, and of standard error
	// Errors, if set, bounds standard error in the place of Output.
	Errors int64
	// Busy, if set, stops a program that has had so much both of the clock and of a processor.
	// One that is working, and only waits its turn on a busy machine, may then run past Time.
	Busy time.Duration
}

// A Limit names one of [Limits].
type Limit int

// The limits.
const (
	NoLimit Limit = iota
	TimeLimit
	MemoryLimit
	OutputLimit
	ProcessLimit
)

func (l Limit) String() string {
	return [...]string{"nothing", "time", "memory", "room for output", "processes"}[l]
}

// A Run says how to run a program once.
type Run struct {
	Limits
	Input io.Reader       // nil for none
	Stdin *os.File        // in the place of Input: a file that the program reads itself
	Env   []string        // added to ours
	Files []*os.File      // passed on as descriptors 3 and up
	Stop  <-chan struct{} // if closed, ends the run early, with a Result

	oneStream bool // standard error joins standard output
}

// A Result is how a run went.
type Result struct {
	Output string
	Errors string         // the end of standard error
	Status int            // -1 if a signal ended it
	Signal syscall.Signal // 0 if none did
	Limit  Limit          // the one that it ran into
	Time   time.Duration  // by the clock
	Busy   time.Duration  // on a processor
}

const (
	keptErrors = 16 << 10
	// keptLongErrors, for a run that sets Errors, holds the whole of a Java stack overflow, whose cause comes first.
	keptLongErrors = 256 << 10
	// patience multiplies the time of a program that is working: see [Limits].
	patience = 5
	// grace is how long a program has between SIGTERM and SIGKILL, to write what it holds.
	grace = 2 * time.Second
)

// outOfMemory matches the last words of each language's runtime when it is refused memory.
// Go's collector may then crash outright, whereas a fault of the program's own is a panic.
var outOfMemory = lazy.Regexp(`std::bad_alloc|\bMemoryError|OutOfMemoryError|fatal error: .*(out of|cannot allocate) memory|` +
	`SIGSEGV: segmentation violation\nPC=`)

// Run runs the built program. A crash or a limit is a Result, not an error. By the time
// it returns, the program's process group has been killed, whatever ended the run.
// Standard output is a file, so the program can tell how much it has written.
func (p *Program) Run(ctx context.Context, run Run) (Result, error) {
	return p.execute(ctx, p.Dir, p.Command, run)
}

func (p *Program) execute(ctx context.Context, dir string, command []string, run Run) (Result, error) {
	command = limitMemory(command, run.Memory)
	if p.Wrap != nil {
		command = p.Wrap(p, command)
	}
	stdout, err := namelessFile()
	if err != nil {
		return Result{}, err
	}
	defer stdout.Close()
	stderr := stdout
	if !run.oneStream {
		if stderr, err = namelessFile(); err != nil {
			return Result{}, err
		}
		defer stderr.Close()
	}

	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = dir, stdout, stderr, run.Files
	cmd.Env = append(p.environment(cmd.Environ()), run.Env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // a process group, and no hold on our terminal
	if err := feed(cmd, run); err != nil {
		return Result{}, err
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return Result{}, exit.Usagef("cannot run the program: %w", err)
	}
	overflowed := func() bool { return size(stdout) > run.Output || size(stderr) > cmp.Or(run.Errors, run.Output) }
	limit := supervise(ctx, cmd, run, func() Limit {
		if overflowed() {
			return OutputLimit
		}
		return p.overuse(cmd.Process.Pid, run.Limits, time.Since(start))
	})
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}

	result := Result{Status: cmd.ProcessState.ExitCode(), Limit: limit, Time: time.Since(start)}
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		result.Signal = status.Signal()
	} else if signal := result.Status - 128; p.Wrap != nil && 0 < signal && signal < 32 { // as a shell passes it on
		result.Status, result.Signal = -1, syscall.Signal(signal)
	} else if p.hasNoStatus() {
		result.Status = 0
	}
	result.Busy = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	kept := int64(keptErrors)
	if run.Errors > 0 {
		kept = keptLongErrors
	}
	output, err1 := io.ReadAll(io.NewSectionReader(stdout, 0, run.Output))
	ending, err2 := io.ReadAll(io.NewSectionReader(stderr, max(size(stderr)-kept, 0), kept))
	opening, err3 := io.ReadAll(io.NewSectionReader(stderr, 0, keptErrors)) // Go gives the cause first, and then every stack
	result.Output, result.Errors = string(output), p.ownNames(string(ending))
	if overflowed() {
		result.Limit = OutputLimit
	} else if limit == NoLimit && result.Status != 0 && outOfMemory().Match(slices.Concat(opening, ending)) {
		result.Limit = MemoryLimit
	}
	return result, errors.Join(err1, err2, err3)
}

// passedOn are the variables that a wrapped command keeps. The rest may hold secrets.
var passedOn = lazy.Regexp(`^(HOME|LANG|GOCACHE|XDG_CACHE_HOME|DEVELOPER_DIR|SDKROOT)=`)

func (p *Program) environment(env []string) []string {
	if p.Language == nil {
		return env
	}
	if p.Wrap != nil {
		env = slices.DeleteFunc(env, func(variable string) bool { return !passedOn().MatchString(variable) })
	}
	if p.Prelude != "" && !p.building {
		env = append(env, "PYTHONPATH="+p.Path(preludeFolder))
	}
	// A compiler finds its assembler and linker by PATH.
	path := strings.Join(slices.Concat(filepath.SplitList(os.Getenv("PATH")), usualFolders), ":")
	return append(env, "PATH="+path, "TMPDIR="+p.Scratch)
}

// feed gives cmd its standard input.
func feed(cmd *exec.Cmd, run Run) error {
	if run.Stdin != nil {
		cmd.Stdin = run.Stdin
		return nil
	}
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	go func() { // nothing waits for this: the input may be a terminal that nobody types at
		if run.Input != nil {
			_, _ = io.Copy(stdin, run.Input) // a program need not read it all
		}
		stdin.Close()
	}()
	return nil
}

// supervise waits for cmd to end, or ends it, and then kills whatever it started.
func supervise(ctx context.Context, cmd *exec.Cmd, run Run, exceeded func() Limit) (limit Limit) {
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the caller reads cmd.ProcessState
		close(ended)
	}()
	signal := func(s syscall.Signal) { _ = syscall.Kill(-cmd.Process.Pid, s) } // it may be gone
	defer func() {
		signal(syscall.SIGKILL)
		<-ended
	}()
	if run.Busy > 0 {
		run.Time *= patience
	}
	timeUp, tick := time.After(run.Time), time.Tick(20*time.Millisecond)
	var killAt <-chan time.Time
	stop := func(why Limit) {
		limit, timeUp, tick, run.Stop, killAt = why, nil, nil, nil, time.After(grace)
		signal(syscall.SIGTERM)
	}
	for {
		select {
		case <-ended:
			return limit
		case <-killAt:
			return limit
		case <-ctx.Done():
			return limit
		case <-run.Stop:
			stop(NoLimit)
		case <-timeUp:
			stop(TimeLimit)
		case <-tick:
			if why := exceeded(); why != NoLimit {
				stop(why)
			}
		}
	}
}

// limitMemory bounds a command's heap. A Java machine reserves far more than it uses,
// so it is bounded by its own flag.
func limitMemory(command []string, bytes int64) []string {
	if bytes == 0 {
		return command
	}
	switch filepath.Base(command[0]) {
	case "java":
		return slices.Insert(slices.Clone(command), 1, fmt.Sprint("-Xmx", bytes>>10, "k"))
	case "javac":
		return slices.Insert(slices.Clone(command), 1, fmt.Sprint("-J-Xmx", bytes>>10, "k"))
	}
	script := fmt.Sprintf(`ulimit -c 0; ulimit -d %d 2>/dev/null; exec "$@"`, bytes>>10)
	return append([]string{"/bin/sh", "-c", script, "sh"}, command...)
}

// namelessFile returns a temporary file that goes when it is closed.
func namelessFile() (*os.File, error) {
	f, err := os.CreateTemp("", "clew-output")
	if err != nil {
		return nil, err
	}
	return f, os.Remove(f.Name())
}

func size(f *os.File) int64 {
	info, err := f.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}
