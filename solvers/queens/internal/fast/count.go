package fast

import (
	"context"
	"math"
	"sync/atomic"

	"clew/internal/job"
	"clew/solvers/board"
	"clew/solvers/queens/internal/sweep"
)

const (
	enoughParts = 1 << 10 // to keep threads evenly busy and progress smooth
	fewRows     = 10      // so few are not worth sharing out
)

// A part is a position that stands for weight positions with equally many solutions.
type part struct {
	position
	weight uint64
}

// Count returns the number of ways to complete an n×n board, using the threads
// that ctx allows. No count that could be waited for overflows.
func Count(ctx context.Context, n int, given []board.Cell, path sweep.Path) (uint64, error) {
	parts, partAt := split(n, given)
	var total atomic.Uint64
	err := job.Each(ctx, parts, func(ctx context.Context, i int) (err error) {
		var count uint64
		switch p := partAt(i); {
		case p.weight == 0 || p.hopeless():
		case n <= sweep.MaxSize:
			count, err = path.Count(ctx, p.position)
			total.Add(count * p.weight)
		default:
			s := newSearch(ctx, len(p.position))
			total.Add(s.countUpTo(p.position, math.MaxUint64) * p.weight)
			err = s.err
		}
		return err
	})
	return total.Load(), err
}

// split shares the solutions among a number of parts.
func split(n int, given []board.Cell) (int, func(int) part) {
	if len(given) == 0 && n <= sweep.MaxSize {
		all := borders(n)
		return len(all), func(i int) part { return all[i].part(n) }
	}
	whole, ok := start(n, given)
	if !ok {
		return 0, nil
	}
	queue := []position{whole}
	for ; len(queue) > 0 && len(queue) < enoughParts && len(queue[0]) > fewRows; queue = queue[1:] {
		for q := range squares(queue[0][0]) {
			queue = append(queue, queue[0].with(q, nil))
		}
	}
	return len(queue), func(i int) part { return part{queue[i], 1} }
}
