package maze

import (
	"context"
	"io"

	"clew/internal/puzzle"
	"clew/internal/trace"
	"clew/solvers/board"
)

// answer writes every path as a line of cells, 1 on the path, or of moves.
func answer(ctx context.Context, w io.Writer, p *Problem, o puzzle.Options) (bool, error) {
	return puzzle.WriteEach(w, o.Solutions(ctx, trace.Of(p)), func(b board.Board) string {
		if !o.Moves {
			return puzzle.BitLine(b, b.Path)
		}
		var letters []byte
		for i, c := range b.Path[1:] {
			letters = append(letters, heading(b.Path[i], c).letter)
		}
		return string(letters) + "\n"
	})
}
