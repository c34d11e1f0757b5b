package check

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/pflag"

	"clew/internal/home"
	"clew/internal/job"
	"clew/internal/magic"
)

// Magic returns %check. A program that fails is shown, and is no error of the cell.
func Magic(installation home.Dir) magic.Magic {
	m := magic.Magic{Name: "check", About: About, Help: "%check PROBLEM [flags] -- COMMAND…\n\n" + Help}
	newFlags(new(Request)).VisitAll(func(f *pflag.Flag) {
		value, about := pflag.UnquoteUsage(f)
		m.Flags = append(m.Flags, magic.Flag{Name: f.Name, Value: value, About: about})
	})
	m.Run = func(ctx context.Context, call *magic.Call) error {
		request := Request{Dir: call.Dir}
		flags := newFlags(&request)
		if err := flags.Parse(call.Args); err != nil {
			return err
		}
		if err := request.Take(flags); err != nil {
			return err
		}
		if len(lines(call.Body)) > 0 {
			return errors.New("%check takes one line: save the program from another cell, with %%writefile")
		}
		if request.command[0] == "go" { // the Go of the cells, which a front end's PATH may lack
			request.command[0] = installation.Tool("go")
		}
		report, err := request.Run(job.With(ctx, job.Settings{Progress: call.Progress}))
		if err != nil {
			return err
		}
		return report.show(call)
	}
	return m
}

func newFlags(r *Request) *pflag.FlagSet {
	flags := pflag.NewFlagSet("check", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	r.AddFlags(flags)
	return flags
}

func (r *Report) show(call *magic.Call) error {
	text := r.String()
	if !r.Passed {
		drawn, err := r.figure()
		if err != nil {
			return err
		}
		call.Display(drawn.Bundle())
		text = r.evidence
	}
	_, err := io.WriteString(call.Stdout, text)
	return err
}
