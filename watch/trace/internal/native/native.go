// Package native traces C and C++, with GCC or Clang, on x86-64 and arm64.
//
// The compiler turns the program into assembly, in which it marks where each line of
// source begins. assembly.go puts a call to the runtime at those marks. Once the program
// is linked, plan.go reads its DWARF tables, and writes down where each function keeps
// its variables and what shape they have. The runtime, in C, reports by that plan.
//
// -finstrument-functions would give no results and no lines, and Clang calls that hook
// before the arguments are in their places.
package native

import (
	"context"
	"embed"
	"os"
	"strings"

	"clew/internal/lazy"
	"clew/internal/program"
)

//go:embed runtime
var runtimeFiles embed.FS

// tuning matches the pragmas with which contest programs turn on optimisation,
// which would move their variables into registers.
var tuning = lazy.Regexp(`(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+optimize.*`)

// Build compiles the program so that its Command reports on it.
func Build(ctx context.Context, p *program.Program) error {
	if err := p.Write(p.Source(), tuning().ReplaceAllString(p.Text, "")); err != nil {
		return err
	}
	if err := p.CompileNative(ctx, "-O0", "-g", "-gdwarf-4", "-fno-omit-frame-pointer", "-S", "-o", "plain.s"); err != nil {
		return err
	}
	assembly, err := os.ReadFile(p.Path("plain.s"))
	if err != nil {
		return err
	}
	if err := p.Write("hooked.s", addHooks(string(assembly), p.Source(), p.Text)); err != nil {
		return err
	}
	if err := os.CopyFS(p.Scratch, runtimeFiles); err != nil {
		return err
	}
	link := []string{p.Tool, "-w", "-O1", "-U_FORTIFY_SOURCE", "-pthread", "-o", "program", "hooked.o", "runtime/hook.S"}
	if p.Language.ID == "cpp" {
		link = append(link, "-DCLEW_CPP")
	}
	if strings.Contains(string(assembly), "sync_with_stdio") {
		link = append(link, "-DCLEW_COUT", "runtime/cout.cc")
	}
	link = append(link, "-x", "c", "runtime/report.c", "-lm")
	for _, command := range [][]string{{p.Tool, "-w", "-c", "hooked.s"}, link} {
		if err := p.Compile(ctx, command...); err != nil {
			return err
		}
	}

	tables, err := debugTables(ctx, p)
	if err != nil {
		return err
	}
	plan, err := makePlan(tables, p.Source(), p.Text)
	if err != nil {
		return err
	}
	p.Command = []string{"/usr/bin/env", "CLEW_PLAN=" + p.Path("plan"), p.Path("program")}
	return p.Write("plan", string(plan))
}
