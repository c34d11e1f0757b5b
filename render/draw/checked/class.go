package checked

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"clew/internal/exit"
	"clew/internal/export"
	"clew/internal/program"
	"clew/internal/program/confine"
	"clew/render/handout"
	"clew/solvers/judge/marking"
)

// faultWidth keeps a row of the table within a wide terminal.
const faultWidth = 100

// feedbackDir is beside the marks, and named after them.
func (r *Request) feedbackDir() string {
	return strings.TrimSuffix(r.output, filepath.Ext(r.output)) + "-feedback"
}

func (r *Request) markClass(ctx context.Context) (string, error) {
	submissions, err := marking.Find(r.Path, r.output, r.feedbackDir(), r.CasesDir)
	if err != nil {
		return "", err
	}
	if r.format() == ".json" {
		submissions = marking.Whole(r.Path, submissions)
	}
	class := marking.Class{Request: &r.Request}
	if !r.unconfined {
		home, _ := os.UserHomeDir() // if there is none, there is none to hide
		class.Sandbox, err = confine.New(ctx, home, r.Resolve("."), r.Path, r.CasesDir, r.Installation, filepath.Dir(r.output))
		if err != nil {
			return "", exit.Usagef("will not run other people's programs with no sandbox: %w\nIf you trust them all, --unconfined runs them with all of your rights", err)
		}
	}
	pages := &feedback{Request: r, names: marking.FileNames(submissions)}
	if r.output != "" {
		if err := pages.prepare(); err != nil {
			return "", err
		}
		class.Marked = pages.write
	}
	rows := class.Mark(ctx, submissions)
	if len(rows) == 0 {
		return "", ctx.Err()
	}
	marks := marking.Table(r.Groups(), rows, faultWidth) + "\n" + summary(rows) + "\n"
	if r.output != "" {
		if err := r.writeMarks(rows); err != nil {
			return marks, err
		}
		marks += fmt.Sprintf("Wrote %s, and a page for each student in %s.\n", r.output, r.feedbackDir())
	}
	if len(rows) < len(submissions) {
		return marks, fmt.Errorf("interrupted after %d of %d submissions", len(rows), len(submissions))
	}
	return marks, cmp.Or(pages.err, machineFault(rows))
}

func summary(rows []marking.Row) string {
	var passed, unmarked int
	for _, row := range rows {
		if row.Report == nil {
			unmarked++
		} else if row.Report.Passed {
			passed++
		}
	}
	text := fmt.Sprintf("%d of %d passed every input.", passed, len(rows))
	if unmarked > 0 {
		text += fmt.Sprintf(" %d could not be marked.", unmarked)
	}
	return text
}

// machineFault is the first obstacle that the lecturer must mend, and that no student is to blame for.
func machineFault(rows []marking.Row) error {
	for _, row := range rows {
		if _, missing := errors.AsType[*program.MissingError](row.Obstacle); missing || errors.Is(row.Obstacle, marking.ErrUnserved) {
			return fmt.Errorf("%s was not marked: %w", marking.Printable(row.Name), row.Obstacle)
		}
	}
	return nil
}

func (r *Request) writeMarks(rows []marking.Row) (err error) {
	var content []byte
	switch r.format() {
	case ".csv":
		content = marking.CSV(r.Groups(), rows)
	case ".json":
		content = marking.Gradescope(rows...)
	default:
		part := handout.Part{Text: summary(rows), Output: marking.Table(r.Groups(), rows, math.MaxInt)}
		if content, err = handout.Figures(strings.TrimSpace("Marks "+r.forProblem()), part); err != nil {
			return err
		}
	}
	return export.Write(r.output, content, r.force)
}

// feedback writes each student's page, and with Gradescope's format their own results too.
type feedback struct {
	*Request
	names map[string]string

	mu  sync.Mutex
	err error // the first
}

func (f *feedback) path(name, extension string) string {
	return filepath.Join(f.feedbackDir(), f.names[name]+extension)
}

// prepare refuses before any work if a page would be lost.
func (f *feedback) prepare() error {
	if err := os.MkdirAll(f.feedbackDir(), 0o777); err != nil {
		return exit.Usage(err)
	}
	for name := range f.names {
		if err := export.Check(f.path(name, ".html"), f.force); err != nil {
			return err
		}
	}
	return nil
}

func (f *feedback) write(ctx context.Context, row *marking.Row) {
	page, err := f.page(ctx, *row, true)
	if err == nil {
		err = export.Write(f.path(row.Name, ".html"), page, f.force)
	}
	if err == nil {
		row.Feedback = filepath.Join(filepath.Base(f.feedbackDir()), f.names[row.Name]+".html")
	}
	if err == nil && f.format() == ".json" && len(f.names) > 1 {
		err = export.Write(f.path(row.Name, ".json"), marking.Gradescope(*row), f.force)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.err = cmp.Or(f.err, err)
}
