package gonb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"clew/internal/lazy"
	"clew/kernel/internal/cell"
	"clew/kernel/internal/explain"
	"clew/kernel/internal/output"
)

// A Request is one cell to run.
type Request struct {
	Cell   cell.Cell
	Count  int // the number that the user sees
	Output *output.Cell
	// Input asks the user for a line. It is nil if the front end cannot.
	Input func(ctx context.Context, prompt string, password bool) (string, error)
}

// A fetchMode says when "go get" runs.
type fetchMode int

const (
	fetchMissing fetchMode = iota
	fetchAlways            // after %autoget
	fetchNever             // after %noautoget
)

// buildDirectives bear only on how the cell's own Go is built and run.
var buildDirectives = []string{"%%", "%main", "%args", "%test", "%exec", "%capture"}

// Execute runs a cell of Go, directives and shell commands. If ctx ends, so does the cell.
func (s *Session) Execute(ctx context.Context, r Request) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.execute(ctx, r)
	if errors.Is(err, errDied) {
		return output.NewError("Crash", err.Error(), "It starts again with the next cell, and definitions are kept.")
	}
	return err
}

func (s *Session) execute(ctx context.Context, r Request) error {
	c, err := s.ready(ctx)
	if err != nil {
		return err
	}
	if err := c.countTo(r.Count); err != nil {
		return err
	}
	s.cells[r.Count] = r.Cell
	if r.Cell.Foreign || r.Cell.Has("!", "%reset", "%track", "%goworkfix") {
		s.stopGopls()
	}
	err = s.compileAndRun(ctx, c, r)
	if ctx.Err() != nil {
		_ = os.Remove(c.program()) // go will not replace one that the linker left half written
	}
	if code := r.Cell.Statements(); err == nil && r.Output.Empty() && makesFigure().MatchString(code) && !usesFigure().MatchString(code) {
		_, _ = io.WriteString(r.Output.Stream("stderr"), "[Nothing was drawn. To see a figure, end its line with .Show()]\n")
	}
	return err
}

var (
	makesFigure = lazy.Regexp(`(?m)^\s*render\.[A-Z]`)
	usesFigure  = lazy.Regexp(`\b(Show|Save)\(`)
)

// compileAndRun runs the cell. While it fails to compile for a reason that is not the
// user's mistake, that is mended and its Go is tried again, without its commands.
func (s *Session) compileAndRun(ctx context.Context, c *child, r Request) error {
	show := s.mayHaveValue(r.Cell)
	code, err := s.prepare(ctx, c, r, asProgram(r.Cell, show))
	if err != nil {
		return err
	}
	c.forgetBuild()
	var report explain.Report
	attempt := func() error {
		return s.withShortcut(ctx, c, r.Cell, func() (err error) {
			report, err = s.run(ctx, c, r, code)
			return err
		})
	}
	before := slices.Clone(s.journal.definitions)
	var aside []stale
	err = attempt()
	for fetched := s.fetch != fetchMissing; err != nil && !c.built() && ctx.Err() == nil; {
		show = show && !report.LacksValue()
		tried := code
		code = asProgram(r.Cell, show).Only(buildDirectives...)
		if missing := report.Missing(); missing != "" && !fetched {
			fetched = true
			_, _ = io.WriteString(r.Output.Stream("stdout"), "Fetching "+missing+"\n")
			report, err = s.fetchAndRun(ctx, c, r, code)
		} else if report.LacksValue() && code != tried {
			err = attempt()
		} else if found := c.findStale(r.Cell, report.Complaints()); len(found) > 0 && !slices.Contains(aside, found[0]) {
			aside = append(aside, found...)
			if err = s.setAside(ctx, c, r.Count, found); err != nil {
				break
			}
			err = attempt()
		} else {
			break
		}
	}
	switch {
	case err == nil || c.built():
		s.journal.define(r.Count, r.Cell.Declarations())
		for _, d := range aside {
			_, _ = fmt.Fprintf(r.Output.Stream("stderr"), "[%s]\n", d)
		}
	case aside != nil: // a cell that does not compile changes nothing, so the next gets a new child
		s.journal.definitions = before
		c.stop()
	}
	return err
}

// run also returns GoNB's account of a failure.
func (s *Session) run(ctx context.Context, c *child, r Request, code string) (explain.Report, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go c.watchMemory(ctx, stop)
	relay := &relay{Request: r, ctx: ctx, stop: stop, session: s, child: c}
	err := relay.conclude(c.execute(ctx, code, relay.handle))
	return relay.report, err
}

// fetchAndRun is run with "go get" before the build.
func (s *Session) fetchAndRun(ctx context.Context, c *child, r Request, code string) (explain.Report, error) {
	s.stopGopls()
	if err := c.tell(ctx, "%autoget"); err != nil {
		return nil, err
	}
	defer func() { _ = c.tell(context.WithoutCancel(ctx), "%noautoget") }()
	return s.run(ctx, c, r, code)
}
