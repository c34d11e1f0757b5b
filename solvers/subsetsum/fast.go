package subsetsum

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"clew/solvers/board"
	"clew/solvers/subsetsum/internal/subsets"
)

// Count returns the exact number of solutions, without visiting them. It
// refuses a list too long and too large to count within the memory limit.
func (p *Problem) Count(ctx context.Context) (*big.Int, error) {
	return subsets.Count(ctx, p.values[len(p.choices):], p.target-p.sum)
}

// Solutions yields each solved board, in the textbook's order. An error ends the list.
func (p *Problem) Solutions(ctx context.Context) iter.Seq2[board.Board, error] {
	return func(yield func(board.Board, error) bool) {
		made := slices.Clone(p.choices)
		for taken, err := range subsets.List(ctx, p.values[len(made):], p.target-p.sum) {
			if err != nil {
				yield(board.Board{}, err)
				return
			}
			choices := made
			for _, take := range taken {
				choices = append(choices, Choice{Index: len(choices), Take: take})
			}
			if !yield(p.boardOf(choices), nil) {
				return
			}
		}
	}
}
