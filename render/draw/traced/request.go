// Package traced turns a student's program into its figures, for clew trace and %trace
// alike: it records a run, replays it, and draws the replay. Start at [Request].
//
// It stands apart from package draw, which must also build for a browser, where no
// program can be run.
package traced

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"clew/internal/exit"
	"clew/internal/program/source"
	"clew/render/draw"
	"clew/solvers"
	"clew/solvers/judge"
	"clew/watch/replay"
	"clew/watch/trace"
	"clew/watch/trace/recording"
)

// About says in one line what tracing does.
const About = "Watch a program in C, C++, Python, Java or Go, unmodified"

// A Request is a program, and how to show it. Only Name and Text are needed.
type Request struct {
	trace.Request
	Problem string      // reads the input as this problem's puzzle, and judges the run
	Puzzle  string      // is read in the place of the input, if that is in a format of the program's own
	Specs   []draw.Spec // the figures to draw; none for a player
	// Edit, if set, may change the recording before it is drawn.
	Edit func(*recording.Recording)

	reading          map[string]string // the given flags that say how to read the puzzle
	input, inputFile string
	path             func(name string) string
	flags            *pflag.FlagSet
	views            *draw.Flags
}

// AddFlags adds the flags of a trace to a set. Once that is parsed, call [Request.Take].
func (r *Request) AddFlags(set *pflag.FlagSet) {
	r.flags, r.reading = set, map[string]string{}
	set.StringVar(&r.input, "input", "", `give the program this `+"`TEXT`"+` as its input; \n starts a line`)
	set.StringVar(&r.inputFile, "input-file", "", "give the program this `FILE` as its input")
	set.StringVar(&r.Problem, "problem", "", "judge the run as a search of the problem `NAME`: "+strings.Join(solvers.Names(), ", "))
	set.StringVar(&r.Function, "function", "", "follow the function `NAME`, or several with commas between (default: the recursive ones)")
	set.StringVar(&r.Board, "board", "", "draw the variable `NAME` as the board")
	set.DurationVar(&r.Time, "timeout", trace.DefaultTime, "stop the program after a `TIME`")
	r.views = draw.AddFlags(set, draw.Player, draw.Tree)
	for _, kind := range solvers.All() {
		for _, f := range kind.Flags {
			if f.Answers || set.Lookup(f.Name) != nil {
				continue
			}
			set.Func(f.Name, f.About, func(value string) error {
				r.reading[f.Name] = value
				return nil
			})
			flag := set.Lookup(f.Name)
			if flag.Hidden = true; f.Value == "" {
				flag.NoOptDefVal = "true"
			}
		}
	}
}

// Take completes the request from its parsed flags. path resolves a file's name.
func (r *Request) Take(path func(name string) string) error {
	switch {
	case r.Time <= 0:
		return exit.Usagef("--timeout is %v; it must be more than 0", r.Time)
	case r.flags.Changed("input") && r.inputFile != "":
		return exit.Usagef("give --input or --input-file, not both")
	case r.flags.Changed("input"):
		r.Input = strings.NewReader(strings.ReplaceAll(r.input, `\n`, "\n") + "\n")
	case r.inputFile != "":
		text, err := readFile(path(r.inputFile))
		if err != nil {
			return err
		}
		r.Input = strings.NewReader(text)
	}
	r.Specs, r.path = r.views.Specs(draw.Player), path
	return nil
}

// Load takes the program from a file. It will run in that file's folder.
func (r *Request) Load(path string) (err error) {
	r.Name, r.Dir = filepath.Base(path), filepath.Dir(path)
	r.Text, err = readFile(path)
	return err
}

func readFile(path string) (string, error) {
	file, err := judge.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return source.Read(file, path, source.Most)
}

// Run builds and runs the program, and draws it. A crash or a limit is no error,
// since the trace up to that point is the lesson.
func (r Request) Run(ctx context.Context) (*Report, error) {
	puzzles, err := r.puzzles()
	if err != nil {
		return nil, err
	}
	recorded, err := trace.Record(ctx, r.Request)
	if err != nil {
		return nil, err
	}
	if r.Edit != nil {
		r.Edit(recorded)
	}
	search, verdict := replay.New(ctx, recorded, puzzles...)
	report := &Report{Recording: recorded, Verdict: verdict}
	if len(r.Specs) == 0 {
		r.Specs = []draw.Spec{{View: draw.Player}}
	}
	return report, report.draw(ctx, search, r.Specs)
}

// puzzles reads the input as the problem's puzzles, and leaves it for the program to read again.
func (r *Request) puzzles() ([]solvers.Puzzle, error) {
	if r.Problem == "" {
		for name := range r.reading {
			return nil, exit.Usagef("--%s says how to read a puzzle, so it needs --problem", name)
		}
		return nil, nil
	}
	kind, err := solvers.Find(r.Problem)
	if err != nil {
		return nil, err
	}
	reader, flags := judge.Request{Kind: kind}, pflag.NewFlagSet("", pflag.ContinueOnError)
	reader.AddFlags(flags)
	for name, value := range r.reading {
		if err := flags.Set(name, value); err != nil {
			return nil, exit.Usagef("--%s is not for %s", name, kind.Name)
		}
	}
	reader.Resolve(r.path)
	var text string
	if r.Input != nil {
		if text, err = source.Read(r.Input, "the input", source.Most); err != nil {
			return nil, err
		}
	}
	if strings.TrimSpace(text) == "" {
		return nil, exit.Usage(errors.New("--problem reads the input as the puzzle, and there is none: give --input or --input-file, even if the program has the puzzle built in"))
	}
	r.Input = strings.NewReader(text)
	return reader.First(strings.NewReader(cmp.Or(r.Puzzle, text)), mostPuzzles)
}

const mostPuzzles = 1000
