// Package golang traces a Go program. It inserts calls of runtime/report.go into the
// source, where go/ast says, and leaves every line where it was.
package golang

import (
	"context"
	_ "embed"
	"strings"

	"clew/internal/program"
	"clew/internal/program/source"
)

//go:embed runtime/report.go
var runtime string

// Build compiles the program so that its Command reports on it.
func Build(ctx context.Context, p *program.Program) error {
	rewritten, err := rewrite(p.Source(), source.Unshadow(p.Text, runtime))
	if err != nil {
		return mistake(ctx, p, err)
	}
	for name, text := range map[string]string{p.Source(): rewritten, "clew_report.go": strings.TrimPrefix(runtime, "//go:build ignore\n")} {
		if err := p.Write(name, text); err != nil {
			return err
		}
	}
	if err := p.BuildGo(ctx, "clew_report.go"); err != nil {
		return mistake(ctx, p, err)
	}
	return nil
}

// mistake returns what the compiler says of the student's own text, or else err.
func mistake(ctx context.Context, p *program.Program, err error) error {
	if err := p.Write(p.Source(), p.Text); err != nil {
		return err
	}
	if own := p.Build(ctx); own != nil {
		return own
	}
	return err
}
