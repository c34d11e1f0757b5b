package fast

import (
	"context"
	"math"
	"math/big"
	"math/bits"

	"clew/internal/job"
)

const (
	fewSolutions = 1 << 13 // fewer than this are not worth sharing out
	enoughParts  = 1 << 10 // to keep threads evenly busy and progress smooth
)

// Count returns the number of solutions, using the threads that ctx allows.
func (g Grid) Count(ctx context.Context) (*big.Int, error) {
	few, err := g.CountUpTo(ctx, fewSolutions, nil)
	if err != nil {
		return nil, err
	}
	if few < fewSolutions {
		return big.NewInt(few), nil
	}
	parts, err := g.split(ctx)
	if err != nil {
		return nil, err
	}
	counts := make([]int64, len(parts))
	err = job.Each(ctx, len(parts), func(ctx context.Context, i int) (err error) {
		counts[i], err = parts[i].CountUpTo(ctx, math.MaxInt64, nil)
		return err
	})
	if err != nil {
		return nil, err
	}
	total := new(big.Int)
	for i, count := range counts {
		total.Add(total, new(big.Int).Mul(parts[i].weight, big.NewInt(count)))
	}
	return total, nil
}

// A part is a grid that stands for weight grids, alike but for the names of digits.
type part struct {
	Grid
	weight *big.Int
}

// split shares the solutions of g among many parts.
func (g Grid) split(ctx context.Context) ([]part, error) {
	var full []part
	queue := []part{{g, big.NewInt(1)}}
	for ; len(queue) > 0 && len(queue)+len(full) < enoughParts; queue = queue[1:] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if cell, digits := queue[0].tightestBlank(); cell < 0 {
			full = append(full, queue[0])
		} else {
			queue = append(queue, queue[0].branches(cell, digits)...)
		}
	}
	return append(queue, full...), nil
}

// branches tries the digits in a cell. Those not yet in the grid are
// interchangeable, so one of them stands for all.
func (p part) branches(cell int, digits digitSet) (branches []part) {
	unused := p.unused()
	for digit := range members(digits &^ unused) {
		branches = append(branches, part{p.with(cell, digit), p.weight})
	}
	if unused != 0 {
		weight := new(big.Int).Mul(p.weight, big.NewInt(int64(bits.OnesCount32(unused))))
		branches = append(branches, part{p.with(cell, uint8(bits.TrailingZeros32(unused))), weight})
	}
	return branches
}

// tightestBlank returns a blank with the fewest candidates, or -1.
func (g Grid) tightestBlank() (blank int, digits digitSet) {
	blank, digits = -1, math.MaxUint32
	candidates := g.candidates()
	for cell, digit := range g.Cells {
		if digit != 0 {
			continue
		}
		if c := candidates(cell); bits.OnesCount32(c) < bits.OnesCount32(digits) {
			blank, digits = cell, c
		}
	}
	return blank, digits
}
