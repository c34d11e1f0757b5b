package gonb

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"clew/internal/lazy"
	"clew/kernel/internal/cell"
	"clew/kernel/internal/limit"
)

// prepare notes the settings of program, which is the request's cell, and returns it as GoNB is to get it.
func (s *Session) prepare(ctx context.Context, c *child, r Request, program cell.Cell) (string, error) {
	var err error
	prompted := false
	code := program.Rewrite(func(d cell.Directive) string {
		switch name := d.Name(); name {
		case "%":
			return "" // it would crash GoNB
		case "%%script":
			if d.Rest() == "" { // so would this
				err = errors.New("%%script needs a program, as in: %%script python3")
			}
			return scriptDirective(d.Rest())
		case "%%bash", "%%sh":
			if d.Rest() == "" {
				return scriptDirective(name[2:])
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
			err = errors.Join(err, s.note(d))
		}
		return d.Text
	})
	return code, errors.Join(err, s.chooseStdin(r.Cell))
}

// note records a directive that outlasts its cell.
func (s *Session) note(d cell.Directive) error {
	switch d.Name() {
	case "%autoget":
		s.fetch = fetchAlways
		s.journal.set(d.Text)
	case "%noautoget":
		s.fetch = fetchNever
		s.journal.set(d.Text)
	case "%env":
		if err := setVariable(d.Rest()); err != nil {
			return err
		}
		s.journal.set(d.Text)
	case "%goflags", "%track", "%untrack":
		s.journal.set(d.Text)
	}
	return nil
}

var assignment = lazy.Regexp(`^([^\s=]+)[\s=](.*)`)

// setVariable follows a %env in the kernel itself, where limits and magics such as %check read it.
func setVariable(text string) error {
	parts := assignment().FindStringSubmatch(text)
	if parts == nil {
		return nil // GoNB will say what is wrong
	}
	variable, value := parts[1], strings.Trim(parts[2], " \t\"")
	if err := limit.Check(variable, value); err != nil {
		return err
	}
	return os.Setenv(variable, value)
}

// reset runs %reset ahead of the rest of its cell, to put back the go.mod that it empties.
func (s *Session) reset(ctx context.Context, c *child, r Request, d cell.Directive) error {
	_, err := s.run(ctx, c, r, d.Text)
	if err == nil && d.Rest() == "" {
		s.journal.definitions = nil
		err = s.withStubs(func() error { return c.learn(ctx, definition{code: importLine(packageNames())}) })
	}
	return errors.Join(err, s.renewModule(c))
}

// forget runs %rm ahead of the rest of its cell, to put back the imports that it takes.
func (s *Session) forget(ctx context.Context, c *child, r Request, names []string) error {
	before, remove, after := removal(names)
	s.journal.define(r.Count, forgetting(names))
	ctx = context.WithoutCancel(ctx) // all three steps or none
	err := c.tell(ctx, before)
	_, removeErr := s.run(ctx, c, r, remove)
	return cmp.Or(err, removeErr, s.withStubs(func() error { return c.learn(ctx, definition{code: after}) }))
}

var readsStdin = lazy.Regexp(`\bos\.Stdin\b|\bfmt\.Scan`)

// chooseStdin tells the prelude what standard input is to be. Asking the user
// takes a goroutine, which would hide a deadlock, so it is only for code that reads.
func (s *Session) chooseStdin(c cell.Cell) error {
	choice := "empty"
	if source := c.Only(); strings.Contains(source+s.journal.text(), "RequestInput") && !readsOnly(source) {
		choice = "gonb"
	} else if readsStdin().MatchString(source + s.journal.text()) {
		choice = "ask"
	}
	_ = os.Remove(filepath.Join(s.folder.displays(), "answer"))
	return os.WriteFile(filepath.Join(s.folder.displays(), "stdin"), []byte(choice), 0o600)
}

// readsOnly reports whether source reads with no prompt of its own.
func readsOnly(source string) bool {
	return readsStdin().MatchString(source) && !strings.Contains(source, "RequestInput")
}
