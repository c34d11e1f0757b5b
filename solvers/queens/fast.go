package queens

import (
	"context"
	"iter"
	"math/big"

	"clew/solvers/board"
	"clew/solvers/queens/internal/fast"
	"clew/solvers/queens/internal/sweep"
)

// Count returns the number of solutions.
func (p *Problem) Count(ctx context.Context) (*big.Int, error) {
	count, err := fast.Count(ctx, p.n, p.queens, sweep.Paths[0])
	if err != nil {
		return nil, err
	}
	return new(big.Int).SetUint64(count), nil
}

// Solutions yields each solved board, in the textbook's order. An error ends the list.
func (p *Problem) Solutions(ctx context.Context) iter.Seq2[board.Board, error] {
	return func(yield func(board.Board, error) bool) {
		for columns, err := range fast.Solutions(ctx, p.n, p.queens) {
			if err != nil {
				yield(board.Board{}, err)
				return
			}
			b := p.Board()
			for row, col := range columns {
				b.At(board.Cell{Row: row, Col: col}).Piece = board.Queen
			}
			if !yield(b, nil) {
				return
			}
		}
	}
}
