package subsets

import (
	"context"
	"math"
	"math/bits"
)

const (
	narrow   = 1 << 17 // the widest range whose sums are tallied by position, in a table that fits the cache
	runSize  = 64      // a wider window holds at most this many sums for each of its runs
	shortRun = 8       // below this mean length, finding the runs costs more than hashing their sums
	sparsity = 4       // places in the hash table for each sum
)

// A matcher counts equal pairs one window at a time: it tallies the left
// half's sums in the window, and looks up the right half's.
type matcher struct {
	left, right window
	width       uint64 // of the next window; it follows the density of the sums
	direct      *[narrow]uint32
	hashed      []tally
	pairs       [2]uint64
	work        int
}

type tally struct{ sum, count uint64 }

func matcherBytes(short int) int { return 4*narrow + short*(4*8+16*runSize*sparsity) }

func newMatcher(left, right half) *matcher {
	return &matcher{
		left: newWindow(left), right: newWindow(right), width: narrow,
		direct: new([narrow]uint32),
		hashed: make([]tally, len(left.short)*runSize*sparsity),
	}
}

// match counts the pairs whose sum is from first to last.
func (m *matcher) match(ctx context.Context, first, last uint64) error {
	m.left.seek(first)
	m.right.seek(first)
	runs := len(m.left.short)
	for ctx.Err() == nil {
		end := first + min(m.width-1, last-first)
		size := m.left.extend(end)
		if m.width > narrow && (size > runs*runSize || size/int(m.width/narrow) > 2*runs*shortRun) {
			m.width /= 2
			continue
		}
		m.right.extend(end)
		switch {
		case size == 0:
		case m.width == narrow && uint64(size) <= math.MaxUint32: // more takes so many runs that the hash table has room
			m.matchDirect(ctx, size)
		default:
			m.matchHashed(ctx)
		}
		if end == last {
			break
		}
		if size < runs*shortRun && m.width < 1<<63 {
			m.width *= 2
		}
		first = end + 1
		m.left.advance()
		m.right.advance()
	}
	return ctx.Err()
}

// each visits the runs of w, until ctx ends.
func (m *matcher) each(ctx context.Context, w *window, visit func(a uint64, run []uint64)) {
	for i, a := range w.short {
		run := w.run(i)
		if m.work += len(run); m.work > pollEvery {
			if ctx.Err() != nil {
				return
			}
			m.work = 0
		}
		visit(a, run)
	}
}

func (m *matcher) add(pairs uint64) {
	var carry uint64
	m.pairs[0], carry = bits.Add64(m.pairs[0], pairs, 0)
	m.pairs[1] += carry
}

// matchDirect tells the sums in a narrow window apart by their low bits.
func (m *matcher) matchDirect(ctx context.Context, size int) {
	m.each(ctx, &m.left, func(a uint64, run []uint64) {
		table := m.direct
		for _, b := range run {
			table[(a+b)%narrow]++
		}
	})
	m.each(ctx, &m.right, func(a uint64, run []uint64) {
		table, pairs := m.direct, uint64(0)
		for _, b := range run {
			pairs += uint64(table[(a+b)%narrow])
		}
		m.add(pairs)
	})
	if size > narrow/16 {
		clear(m.direct[:])
		return
	}
	m.each(ctx, &m.left, func(a uint64, run []uint64) {
		table := m.direct
		for _, b := range run {
			table[(a+b)%narrow] = 0
		}
	})
}

func (m *matcher) matchHashed(ctx context.Context) {
	m.each(ctx, &m.left, func(a uint64, run []uint64) {
		for _, b := range run {
			t := find(m.hashed, a+b)
			t.sum = a + b
			t.count++
		}
	})
	m.each(ctx, &m.right, func(a uint64, run []uint64) {
		var pairs uint64
		for _, b := range run {
			pairs += find(m.hashed, a+b).count
		}
		m.add(pairs)
	})
	clear(m.hashed)
}

// find returns the tally of sum, or the empty one where it belongs. The
// table's length is a power of two.
func find(table []tally, sum uint64) *tally {
	for i := sum * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		if t := &table[i&uint64(len(table)-1)]; t.count == 0 || t.sum == sum {
			return t
		}
	}
}
