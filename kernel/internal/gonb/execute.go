package gonb

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"clew/kernel/internal/cell"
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
	code, err := s.prepare(ctx, c, r)
	if err != nil {
		return err
	}
	c.forgetBuild()
	var missing string
	err = s.withShortcut(ctx, c, r.Cell, func() (err error) {
		missing, err = s.run(ctx, c, r, code)
		return err
	})
	if missing != "" && s.fetch == fetchMissing {
		err = s.fetchAndRun(ctx, c, r, missing)
	}
	if err == nil || c.built() {
		s.journal.define(r.Count, r.Cell.Declarations())
	}
	if ctx.Err() != nil {
		_ = os.Remove(c.program()) // go will not replace one that the linker left half written
	}
	if code := r.Cell.Statements(); err == nil && r.Output.Empty() && makesFigure.MatchString(code) && !usesFigure.MatchString(code) {
		_, _ = io.WriteString(r.Output.Stream("stderr"), "[Nothing was drawn. To see a figure, end its line with .Show()]\n")
	}
	return err
}

var (
	makesFigure = regexp.MustCompile(`(?m)^\s*render\.[A-Z]`)
	usesFigure  = regexp.MustCompile(`\b(Show|Save)\(`)
)

// run also returns the package, if any, for want of which the cell did not compile.
func (s *Session) run(ctx context.Context, c *child, r Request, code string) (missing string, err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	relay := &relay{Request: r, ctx: ctx, stop: stop, session: s, child: c}
	err = relay.conclude(c.execute(ctx, code, relay.handle))
	return relay.report.MissingPackage(), err
}

// fetchAndRun runs the cell's Go again, but not its commands, with "go get" before the build.
func (s *Session) fetchAndRun(ctx context.Context, c *child, r Request, missing string) error {
	_, _ = r.Output.Stream("stdout").Write([]byte("Fetching " + missing + "\n"))
	s.stopGopls()
	if err := c.tell(ctx, "%autoget"); err != nil {
		return err
	}
	defer func() { _ = c.tell(context.WithoutCancel(ctx), "%noautoget") }()
	_, err := s.run(ctx, c, r, withSync(r.Cell, r.Cell.Only(buildDirectives...)))
	return err
}

// prepare notes the cell's settings, and returns it as GoNB is to get it.
func (s *Session) prepare(ctx context.Context, c *child, r Request) (string, error) {
	var err error
	prompted := false
	code := r.Cell.Rewrite(func(d cell.Directive) string {
		switch name := d.Name(); name {
		case "%":
			return "" // it would crash GoNB
		case "%%script":
			if d.Rest() == "" { // so would this
				err = errors.New("%%script needs a program, as in: %%script python3")
			}
		case "%wasm": // it would fail, and leave GoNB building later cells for the browser
			err = errors.New("%wasm does not work: GoNB needs a file that Go no longer has in misc/wasm")
		case "!":
			defer func() { prompted = false }()
			return shellCommand(d.Rest(), prompted)
		case "%with_inputs", "%with_password":
			prompted = true
		case "%reset":
			err = errors.Join(err, s.reset(ctx, c, r, d))
			return ""
		case "%rm", "%remove":
			err = errors.Join(err, s.forget(ctx, c, r, strings.Fields(d.Rest())))
			return ""
		default:
			s.note(d)
		}
		return d.Text
	})
	return withSync(r.Cell, code), errors.Join(err, s.chooseStdin(r.Cell))
}

// shellCommand keeps a command from waiting for input that nobody is asked for.
func shellCommand(command string, prompted bool) string {
	sign := "!"
	if rest, inModule := strings.CutPrefix(command, "*"); inModule {
		sign, command = "!*", rest
	}
	switch {
	case command == "":
		return "" // it would crash GoNB
	case prompted:
		return sign + command
	}
	return sign + "exec </dev/null; " + command
}

func (s *Session) note(d cell.Directive) {
	switch d.Name() {
	case "%autoget":
		s.fetch = fetchAlways
		s.journal.set(d.Text)
	case "%noautoget":
		s.fetch = fetchNever
		s.journal.set(d.Text)
	case "%env", "%goflags", "%track", "%untrack":
		s.journal.set(d.Text)
	}
}

// reset runs %reset ahead of the rest of its cell, to put back the go.mod that it empties.
func (s *Session) reset(ctx context.Context, c *child, r Request, d cell.Directive) error {
	_, err := s.run(ctx, c, r, d.Text)
	if err == nil && d.Rest() == "" {
		s.journal.definitions = nil
		err = s.withStubs(func() error { return c.learn(ctx, definition{code: importLine(packageNames())}) })
	}
	return errors.Join(err, writeModule(c.module, s.config.Home))
}

// forget runs %rm ahead of the rest of its cell, to put back the imports that it takes.
func (s *Session) forget(ctx context.Context, c *child, r Request, names []string) error {
	before, remove, after := removal(names)
	s.journal.define(r.Count, before+"\n"+remove+"\n"+after)
	ctx = context.WithoutCancel(ctx) // all three steps or none
	err := c.tell(ctx, before)
	_, removeErr := s.run(ctx, c, r, remove)
	return cmp.Or(err, removeErr, s.withStubs(func() error { return c.learn(ctx, definition{code: after}) }))
}

var displaysItself = regexp.MustCompile(`\bgonbui\.(Display|Update|SendData)`)

// withSync ends a "%%" cell with a wait for its gonbui displays, which GoNB
// drops if the program exits first.
func withSync(c cell.Cell, code string) string {
	if c.Has("%%", "%main") && displaysItself.MatchString(c.Only()) {
		return code + "\ngonbui.Sync()"
	}
	return code
}

var readsStdin = regexp.MustCompile(`\bos\.Stdin\b|\bfmt\.Scan`)

// chooseStdin tells the prelude what standard input is to be. Asking the user
// takes a goroutine, which would hide a deadlock, so it is only for code that reads.
func (s *Session) chooseStdin(c cell.Cell) error {
	choice := "empty"
	if source := c.Only(); strings.Contains(source+s.journal.text(), "RequestInput") && !readsOnly(source) {
		choice = "gonb"
	} else if readsStdin.MatchString(source + s.journal.text()) {
		choice = "ask"
	}
	_ = os.Remove(filepath.Join(s.folder.displays(), "answer"))
	return os.WriteFile(filepath.Join(s.folder.displays(), "stdin"), []byte(choice), 0o600)
}

// readsOnly reports whether source reads with no prompt of its own.
func readsOnly(source string) bool {
	return readsStdin.MatchString(source) && !strings.Contains(source, "RequestInput")
}
