package magic

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"sync"

	"github.com/spf13/pflag"

	"clew/internal/home"
	"clew/internal/job"
	"clew/internal/program"
	"clew/render/draw/checked"
	"clew/solvers/judge/check"
)

// A checker is %check and %%cases, with the cases that a notebook has given so far.
type checker struct {
	installation home.Dir

	mu    sync.Mutex
	cases map[string]check.CaseSet
}

func checkMagics(installation home.Dir) []Magic {
	c := &checker{installation: installation, cases: map[string]check.CaseSet{}}
	return []Magic{{
		Name: "check", About: checked.About, Run: c.check,
		Help: "%%check PROBLEM NAME.py [flags], with the source below it\n%check PROBLEM FILE|DIR [flags]\n" +
			"%check PROBLEM [flags] -- COMMAND…\n\n" + checked.Help,
		Flags: describe(flagSet(new(checked.Request).AddFlags), nil),
	}, {
		Name: "cases", TakesBody: true, About: "Give %check the inputs and outputs of a problem of your own", Run: c.keepCases,
		Help:  "%%cases NAME [flags]\n--- input\n5\n--- output\n120\n--- input\n…\n\nLater cells can then begin: %%check NAME program.py",
		Flags: describe(flagSet(addCaseFlags(new(check.CaseSet))), nil),
	}}
}

func addCaseFlags(set *check.CaseSet) func(*pflag.FlagSet) {
	return func(flags *pflag.FlagSet) {
		flags.BoolVar(&set.AnyOrder, "any-order", false, "accept the lines of an output in any order")
	}
}

func (c *checker) keepCases(_ context.Context, call *Call) (err error) {
	var set check.CaseSet
	flags := flagSet(addCaseFlags(&set))
	if err := parseFlags("cases", flags, call.Args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("give the problem one name, as in: %%cases factorial")
	}
	if set.Cases, err = check.ParseCases(call.Body); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.cases[flags.Arg(0)] = set
	noun := "cases"
	if len(set.Cases) == 1 {
		noun = "case"
	}
	_, err = fmt.Fprintf(call.Stdout, "%s has %d %s.\n", flags.Arg(0), len(set.Cases), noun)
	return err
}

// check shows a program that fails, or a compiler that is missing. Neither is an error of the cell, so Run All goes on.
func (c *checker) check(ctx context.Context, call *Call) error {
	request, err := c.request(call)
	if err != nil {
		return err
	}
	ctx = job.With(ctx, job.Settings{Progress: call.Progress})
	outcome, err := request.Run(ctx)
	_, _ = io.WriteString(call.Stdout, outcome.Marks) // the cell's stream cannot fail
	if err != nil || outcome.Report == nil {
		return call.excuseMissingLanguage(err)
	}
	return call.show(checked.Parts(ctx, outcome.Report))
}

func (c *checker) request(call *Call) (*checked.Request, error) {
	request := &checked.Request{Installation: string(c.installation)}
	c.mu.Lock()
	request.Dir, request.Known = call.Dir, maps.Clone(c.cases)
	c.mu.Unlock()
	if c.installation != "" { // the Go of the cells, which a front end's PATH may lack
		request.Go = c.installation.Go()
	}
	flags := flagSet(request.AddFlags)
	if err := parseFlags("check", flags, call.Args); err != nil {
		return nil, err
	}
	if strings.TrimSpace(call.Body) != "" {
		if _, err := program.LanguageOf(flags.Arg(flags.NArg() - 1)); err != nil || flags.ArgsLenAtDash() >= 0 {
			return nil, errors.New("a cell of source needs a problem, and a name that tells its language, as in: %%check queens queens.py")
		}
		request.Source = &call.Body
	}
	if err := request.Take(flags); err != nil {
		return nil, err
	}
	if request.Command != nil && request.Command[0] == "go" && request.Go != "" {
		request.Command[0] = request.Go
	}
	return request, nil
}
