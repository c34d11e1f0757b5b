package sweep

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// plainCount is the textbook's count, with the queens so far in placed.
func plainCount(rows []Row, placed [][2]int) (count uint64) {
	if len(rows) == 0 {
		return 1
	}
	for open := rows[0].Open; open != 0; open &= open - 1 {
		row, col := rows[0].Index, bits.TrailingZeros64(open)
		if !slices.ContainsFunc(placed, func(q [2]int) bool { return q[1] == col || q[0]-q[1] == row-col || q[0]+q[1] == row+col }) {
			count += plainCount(rows[1:], append(placed, [2]int{row, col}))
		}
	}
	return count
}

// someRows draws up to most rows and as many columns from a board, and closes a few of their squares.
func someRows(t *rapid.T, most int) []Row {
	n := rapid.IntRange(1, MaxSize).Draw(t, "size")
	k := min(n, most-rapid.IntRange(0, most).Draw(t, "fewer"))
	lines := rapid.Permutation(upTo(n))
	var columns uint64
	for _, col := range lines.Draw(t, "columns")[:k] {
		columns |= 1 << col
	}
	var rows []Row
	for _, index := range slices.Sorted(slices.Values(lines.Draw(t, "rows")[:k])) {
		rows = append(rows, Row{index, columns &^ (1 << rapid.IntRange(0, n).Draw(t, "closed"))})
	}
	return rows
}

func upTo(n int) (all []int) {
	for i := range n {
		all = append(all, i)
	}
	return all
}

func emptyBoard(n int) (rows []Row) {
	for i := range n {
		rows = append(rows, Row{i, 1<<n - 1})
	}
	return rows
}

func agreesWithPlainCount(t *testing.T, p Path, mostRows int) {
	rapid.Check(t, func(t *rapid.T) {
		rows := someRows(t, mostRows)
		if got, err := p.Count(t.Context(), rows); err != nil || got != plainCount(rows, nil) {
			t.Fatalf("got %d, %v; want %d", got, err, plainCount(rows, nil))
		}
	})
}

func TestEveryPath(t *testing.T) {
	for _, p := range Paths {
		t.Run(p.Name, func(t *testing.T) {
			agreesWithPlainCount(t, p, 8)
			if got, err := p.Count(t.Context(), emptyBoard(12)); got != 14200 {
				t.Errorf("12 queens: got %d, %v", got, err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			cancel()
			if _, err := p.Count(ctx, emptyBoard(MaxSize)); !errors.Is(err, context.Canceled) {
				t.Errorf("once cancelled: got %v", err)
			}
		})
	}
}
