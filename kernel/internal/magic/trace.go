package magic

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"clew/internal/home"
	"clew/internal/program"
	"clew/render/draw"
	"clew/render/draw/traced"
	"clew/render/handout"
	"clew/solvers"
)

const traceHelp = `%%trace NAME.cpp [flags]   the rest of the cell is the source, and no file is written
%trace FILE [flags]        the source is in a file

The extension picks the language. For example:

%%trace fib.py --input 4 --tree
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(int(input())))`

// traceMagic returns %trace. A program that crashes or runs away is shown, and is no error of the cell.
func traceMagic(installation home.Dir) Magic {
	choices := map[string][]string{"problem": solvers.Names(), "view": draw.TreeViews}
	m := Magic{Name: "trace", TakesBody: true, About: traced.About, Help: traceHelp}
	m.Flags = describe(flagSet(new(traced.Request).AddFlags), choices)
	m.Run = func(ctx context.Context, call *Call) error {
		request, err := traceRequest(call)
		if err != nil {
			return err
		}
		request.Go = installation.Go() // the Go of the cells, which a front end's PATH may lack
		report, err := request.Run(ctx)
		if err != nil {
			return call.excuseMissingLanguage(err)
		}
		return call.show(report.Parts())
	}
	return m
}

func traceRequest(call *Call) (*traced.Request, error) {
	request := new(traced.Request)
	flags := flagSet(request.AddFlags)
	if err := parseFlags("trace", flags, call.Args); err != nil {
		return nil, err
	}
	if flags.NArg() != 1 {
		return nil, errors.New(`name one program, as in %%trace queens.cpp, and put an input of several words in quotes: --input "3 4"`)
	}
	if err := request.Take(call.Path); err != nil {
		return nil, err
	}
	if strings.TrimSpace(call.Body) == "" {
		return request, request.Load(call.Path(flags.Arg(0)))
	}
	request.Name, request.Text = flags.Arg(0), call.Body
	return request, nil
}

// excuseMissingLanguage returns err, unless it is the lack of a compiler. That is
// only said, so that the rest of a notebook can still run.
func (c *Call) excuseMissingLanguage(err error) error {
	if missing, ok := errors.AsType[*program.MissingError](err); ok {
		_, err = fmt.Fprintln(c.Stderr, "This cell was not run:", missing)
	}
	return err
}

// show gives the cell each part's text, and then its figure.
func (c *Call) show(parts []handout.Part) error {
	for _, part := range parts {
		drawn := part.Figure
		part.Figure = nil
		if _, err := fmt.Fprint(c.Stdout, handout.Text(part)); err != nil {
			return err
		}
		if drawn != nil {
			c.Display(drawn.Bundle())
		}
	}
	return nil
}
