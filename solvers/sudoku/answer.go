package sudoku

import (
	"context"
	"fmt"
	"io"
	"strings"

	"clew/internal/puzzle"
	"clew/internal/trace"
)

// answer writes true or false or, for --solution, the completed grid as one line.
func answer(ctx context.Context, w io.Writer, p *Problem, o puzzle.Options) (bool, error) {
	b, found, err := puzzle.First(o.Solutions(ctx, trace.Of(p)))
	if err != nil {
		return false, err
	}
	if !found || !o.Solution {
		_, err = fmt.Fprintln(w, found)
		return found, err
	}
	symbols := make([]string, len(b.Squares))
	for i, square := range b.Squares {
		symbols[i] = square.Text
	}
	gap := ""
	if len(p.symbols[p.size-1]) > 1 { // numbers past 9 would run together
		gap = " "
	}
	_, err = fmt.Fprintln(w, strings.Join(symbols, gap))
	return true, err
}
