package crossword

import (
	"context"
	"io"
	"strings"

	"clew/internal/puzzle"
	"clew/internal/trace"
)

// answer writes the first filled grid.
func answer(ctx context.Context, w io.Writer, p *Problem, o puzzle.Options) (bool, error) {
	b, found, err := puzzle.First(o.Solutions(ctx, trace.Of(p)))
	if !found {
		return false, err
	}
	var text strings.Builder
	for i, square := range b.Squares {
		if square.Blocked {
			text.WriteRune(p.blockSymbol)
		}
		text.WriteString(square.Text)
		if (i+1)%b.Cols == 0 {
			text.WriteByte('\n')
		}
	}
	_, err = io.WriteString(w, text.String())
	return true, err
}
