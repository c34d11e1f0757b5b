package kernel

import (
	"context"
	"slices"

	"clew/internal/home"
	"clew/kernel/internal/buildcache"
	"clew/kernel/internal/gonb"
)

// Packages lists what an installation carries for Go cells, with all that these import.
// The built-in problems among them follow the table in package solvers.
func Packages() []string {
	return append(gonb.Imported(), gonb.Prelude, "github.com/go-echarts/go-echarts/v2/components", "github.com/janpfeifer/gonb/cache")
}

// Tools lists the programs that the kernel runs, by import path.
func Tools() []string {
	return []string{
		"github.com/janpfeifer/gonb", "golang.org/x/tools/cmd/goimports", "golang.org/x/tools/gopls",
		"clew/kernel/internal/gonb/wholetext",
	}
}

// CompileFlags are those with which the packages of cells are compiled. A build with the same shares their work.
const CompileFlags = gonb.CompileFlags

// popular is what else students take from the standard library. Any other of its packages is compiled on first use.
var popular = []string{"container/heap", "container/list", "encoding/csv", "log", "math/rand", "os/signal", "testing"}

// Precompile compiles [Packages] into the installation, so that no user's first cell has to.
func Precompile(ctx context.Context, dir home.Dir) error {
	return gonb.Precompile(ctx, dir, slices.Concat(Packages(), popular))
}

// A BuildCache hands the go command what [Precompile] made.
type BuildCache = buildcache.Cache
