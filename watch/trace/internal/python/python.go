// Package python traces a Python program, by running it under tracer.py.
package python

import (
	"context"
	_ "embed"

	"clew/internal/program"
)

//go:embed tracer.py
var tracer string

// Build checks the program's syntax, and makes its Command report on it.
func Build(ctx context.Context, p *program.Program) error {
	if err := p.Build(ctx); err != nil {
		return err
	}
	// Unbuffered, so that the size of standard output says how much has been printed.
	p.Command = []string{p.Tool, "-B", "-u", "-X", "utf8", p.Path("clew_tracer.py"), p.Path(p.Source()), p.Name, p.Dir}
	return p.Write("clew_tracer.py", tracer)
}
