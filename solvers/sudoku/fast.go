package sudoku

import (
	"context"
	"iter"
	"math/big"

	"clew/solvers/board"
	"clew/solvers/sudoku/internal/fast"
)

// Count returns the number of solutions.
func (p *Problem) Count(ctx context.Context) (*big.Int, error) { return p.fast().Count(ctx) }

// Solutions yields each solved board: up to 9×9 in the textbook's order, and
// beyond that in an order that is the same on every run. An error ends the list.
func (p *Problem) Solutions(ctx context.Context) iter.Seq2[board.Board, error] {
	return func(yield func(board.Board, error) bool) {
		for digits, err := range p.fast().Solutions(ctx) {
			if err != nil {
				yield(board.Board{}, err)
				return
			}
			if !yield(p.boardOf(digits), nil) {
				return
			}
		}
	}
}

func (p *Problem) fast() fast.Grid {
	return fast.Grid{BoxRows: p.boxRows, BoxCols: p.boxCols, Cells: p.digits}
}
