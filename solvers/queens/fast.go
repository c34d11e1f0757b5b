package queens

import (
	"context"
	"iter"
	"math/big"

	"clew/internal/trace"
	"clew/solvers/board"
)

// Count returns the number of solutions.
func (p *Problem) Count(ctx context.Context) (*big.Int, error) {
	return trace.Count(ctx, trace.Of(p))
}

// Solutions yields each solved board. An error ends the list.
func (p *Problem) Solutions(ctx context.Context) iter.Seq2[board.Board, error] {
	return trace.Boards(ctx, trace.Of(p))
}
