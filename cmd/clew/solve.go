package main

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"clew/internal/exit"
	"clew/internal/export"
	"clew/render/draw"
	"clew/render/handout"
	"clew/solvers"
	"clew/solvers/judge"
)

// solveCommand gives flags only to a problem that the command line names. Making them reads
// the problem's example, and to read every one would be a third of the time that clew takes to start.
func solveCommand(line []string) *cobra.Command {
	return perProblem("solve PROBLEM [FILE]", "Answer a puzzle as its online judge expects", func(kind solvers.Kind) *cobra.Command {
		if !slices.Contains(line, kind.Name) {
			return &cobra.Command{Use: kind.Name, Short: kind.About, Run: func(*cobra.Command, []string) {}} // for the list in --help
		}
		return problemCommand(kind)
	})
}

// perProblem returns a command with a subcommand for each problem.
func perProblem(use, short string, subcommand func(solvers.Kind) *cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use:   use,
		Short: short,
		// Only an unknown problem gets here; that is the thing to report, whatever flags follow.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return exit.Usagef("name a problem first: %s", strings.Join(solvers.Names(), ", "))
			}
			return solvers.Unknown(args[0])
		},
	}
	for _, kind := range solvers.All() {
		cmd.AddCommand(subcommand(kind))
	}
	return cmd
}

func problemCommand(kind solvers.Kind) *cobra.Command {
	s := solving{Request: judge.Request{Kind: kind}}
	cmd := &cobra.Command{
		Use:   kind.Name + " [FILE]",
		Short: kind.About,
		Long:  kind.About + ".\n\nThe puzzle comes from FILE or from standard input. For example:\n\n" + strings.TrimSpace(kind.Example),
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := s.Validate(); err != nil {
				return err
			}
			text := os.Stdin
			if len(args) == 1 && args[0] != "-" {
				var err error
				if text, err = judge.Open(args[0]); err != nil {
					return err
				}
				defer text.Close()
			}
			if kind.Parallel {
				debug.SetGCPercent(800) // little stays alive, and each collection stops every thread
			}
			bar := newTerminalBar(os.Stderr)
			defer bar.Clear()
			return s.Within(cmd.Context(), bar.Report, func(ctx context.Context) error {
				return s.run(ctx, text, bar.Around(os.Stdout), bar.Around(os.Stderr))
			})
		},
	}
	s.AddFlags(cmd.Flags())
	s.out.addFlags(cmd.Flags())
	s.views = draw.AddFlags(cmd.Flags(), draw.PuzzleViews...)
	return cmd
}

// A solving is one use of clew solve.
type solving struct {
	judge.Request
	views *draw.Flags
	out   output
}

// run gives the judge's answer, unless a view or a picture's file is asked for.
func (s *solving) run(ctx context.Context, text io.Reader, stdout, stderr io.Writer) error {
	specs := s.views.Specs()
	if len(specs) == 0 && s.out.path == "" {
		return s.Answer(ctx, text, stdout, stderr)
	}
	if err := s.out.check(len(specs)); err != nil {
		return err
	}
	if len(specs) == 0 && s.out.isText() {
		var answer bytes.Buffer
		if err := s.Answer(ctx, text, &answer, stderr); err != nil {
			return err
		}
		return export.Write(s.out.path, answer.Bytes(), s.out.force)
	}
	if s.Count || s.AnswerFlag() != "" {
		return exit.Usagef("--%s asks for the judge's text, and not for a figure: leave out one of them", cmp.Or(s.AnswerFlag(), "count"))
	}
	return s.draw(ctx, text, stdout, s.views.Specs(draw.Solutions))
}

func (s *solving) draw(ctx context.Context, text io.Reader, stdout io.Writer, specs []draw.Spec) error {
	puzzles, err := s.First(text, draw.MaxPuzzles+1)
	if err != nil {
		return err
	}
	if len(puzzles) > draw.MaxPuzzles {
		return exit.Usagef("there are more than %d puzzles, which is the most that can be drawn at once", draw.MaxPuzzles)
	}
	if err := s.out.check(len(puzzles) * len(specs)); err != nil {
		return err
	}
	var parts []handout.Part
	for f, err := range draw.Puzzles(ctx, &s.Request, puzzles, specs) {
		if err != nil {
			return err
		}
		parts = append(parts, handout.Part{Figure: &f})
	}
	return s.out.write(stdout, puzzles[0].Source.Title(), parts)
}
