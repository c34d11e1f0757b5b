package magic

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"clew/internal/lazy"
	"clew/render/draw"
	"clew/solvers"
	"clew/solvers/judge"
)

// A request is one use of a problem's magic.
type request struct {
	judge.Request
	flags *pflag.FlagSet

	views      *draw.Flags
	text       bool
	name, file string

	seed, personal, size int // of a generated puzzle
}

func newRequest(kind solvers.Kind) *request {
	f := pflag.NewFlagSet(kind.Name, pflag.ContinueOnError)
	f.SetOutput(io.Discard)
	f.SortFlags = false
	r := &request{Request: judge.Request{Kind: kind}, flags: f}
	f.BoolVar(&r.text, "text", false, "give the judge's output")
	r.views = draw.AddFlags(f, draw.PuzzleViews...)
	f.StringVar(&r.name, "name", "", "give later Go cells the puzzle as the variable `NAME`")
	f.StringVar(&r.file, "file", "", "read the puzzle from `FILE`")
	if g := kind.Generator; g.Text != nil {
		f.IntVar(&r.seed, "seed", 0, "take the puzzle that clew generate makes of the seed `S`, and draw it unsolved")
		f.IntVar(&r.personal, "personal", 0, "draw a puzzle that clew handout --roster makes each student's own, and its key; =`N` for another")
		f.Lookup("personal").NoOptDefVal = "1"
		f.IntVar(&r.size, "size", g.Sizes.Usual, fmt.Sprintf("the size `N` of a generated puzzle, %v", g.Sizes))
	}
	r.AddFlags(f)
	return r
}

func (r *request) describeFlags() []Flag {
	return describe(r.flags, map[string][]string{"strategy": judge.Strategies(r.Kind), "strategies": judge.Strategies(r.Kind), "view": draw.TreeViews})
}

func (r *request) generated() bool { return r.flags.Changed("seed") || r.flags.Changed("personal") }

var negative = lazy.Regexp(`^-\d`)

func (r *request) parse(call *Call) error {
	args := slices.Clone(call.Args)
	for i, arg := range args {
		if negative().MatchString(arg) && (i == 0 || !strings.HasPrefix(args[i-1], "--")) {
			args[i] = " " + arg // part of the puzzle, and no flag
		}
	}
	if err := parseFlags(r.Kind.Name, r.flags, args); err != nil {
		return err
	}
	if r.flags.Changed("personal") {
		r.seed = r.personal
	}
	switch {
	case r.flags.Changed("seed") && r.flags.Changed("personal"):
		return errors.New("give --seed or --personal, not both")
	case r.flags.Changed("size") && !r.generated():
		return errors.New("--size goes with --seed or --personal")
	}
	r.Resolve(call.Path)
	r.text = r.text || r.Count || r.AnswerFlag() != ""
	return r.Validate()
}
