// Package solve answers puzzles in the judge's format, for clew solve and the magics alike.
package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"clew/internal/exit"
	"clew/internal/job"
	"clew/internal/puzzle"
)

// A Request is a problem and the flags given for it.
type Request struct {
	Kind puzzle.Kind
	puzzle.Options
	Threads  int
	MemoryMB int64
	Timeout  time.Duration
}

// AddFlags adds the flags that the request's problem takes.
func (r *Request) AddFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&r.Count, "count", false, "give the number of solutions")
	flags.StringVar(&r.Strategy, "strategy", "", "use the search `NAME`, not the fast path: "+strings.Join(Strategies(r.Kind), ", "))
	flags.IntVar(&r.Threads, "threads", 0, "use `N` threads (default: every core)")
	flags.Int64Var(&r.MemoryMB, "memory", job.DefaultMemory>>20, "refuse a job that needs more than `MB` megabytes")
	flags.DurationVar(&r.Timeout, "timeout", 0, "give up after a `TIME` such as 30s")

	own := pflag.NewFlagSet("", pflag.ContinueOnError)
	own.BoolVar(&r.Solution, "solution", false, "give the completed grid")
	own.StringVar(&r.Symbols, "symbols", "", "the values are these `SYMBOLS`, such as 0123456789ABCDEF")
	own.BoolVar(&r.Moves, "moves", false, "give each path as U, D, L and R")
	own.BoolVar(&r.ZeroOpen, "zero-open", false, "0 is open and 1 is a wall")
	own.StringVar(&r.Start, "start", "", "start at `ROW,COL`, counting from 1")
	own.StringVar(&r.Exit, "exit", "", "end at `ROW,COL`, counting from 1")
	own.StringVar(&r.Words, "words", "", "fill the grid from the dictionary in `FILE`")
	for _, name := range r.Kind.Flags {
		flags.AddFlag(own.Lookup(name))
	}
}

// Strategies returns the names of a problem's strategies.
func Strategies(kind puzzle.Kind) []string {
	var names []string
	for example, err := range kind.Read(strings.NewReader(kind.Example), puzzle.Options{}) {
		if err != nil {
			panic(err)
		}
		for _, s := range example.Source.Strategies() {
			names = append(names, s.Name)
		}
	}
	return names
}

// Validate refuses flags that make no sense.
func (r *Request) Validate() error {
	switch {
	case r.Strategy != "" && !slices.Contains(Strategies(r.Kind), r.Strategy):
		return exit.Usagef("%s has no strategy %q; there are %s", r.Kind.Name, r.Strategy, strings.Join(Strategies(r.Kind), ", "))
	case r.Count && (r.Solution || r.Moves):
		return exit.Usagef("--count gives only a number: leave out --solution and --moves")
	case r.Threads < 0 || r.Threads > maxThreads:
		return exit.Usagef("--threads is %d; it must be from 1 to %d", r.Threads, maxThreads)
	case r.MemoryMB < 1 || r.MemoryMB > maxMemoryMB:
		return exit.Usagef("--memory is %d; it must be from 1 to %d", r.MemoryMB, maxMemoryMB)
	case r.Timeout < 0:
		return exit.Usagef("--timeout is %v; it must not be negative", r.Timeout)
	}
	return nil
}

const (
	maxThreads  = 1024
	maxMemoryMB = 1 << 24
)

// Within runs work under the request's limits on threads, memory and time.
func (r *Request) Within(ctx context.Context, progress func(done, total int64), work func(context.Context) error) error {
	ctx = job.With(ctx, job.Settings{Threads: r.Threads, Memory: r.MemoryMB << 20, Progress: progress})
	if r.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.Timeout)
		defer cancel()
	}
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return gaveUp{r.Timeout}
	}
	return err
}

type gaveUp struct{ after time.Duration }

func (g gaveUp) Error() string { return fmt.Sprintf("gave up after %v (--timeout)", g.after) }
func (gaveUp) Unwrap() error   { return context.DeadlineExceeded }
