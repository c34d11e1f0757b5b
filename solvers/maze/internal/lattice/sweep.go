package lattice

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"runtime"
	"slices"
	"sync/atomic"

	"clew/internal/job"
	"clew/solvers/internal/wide"
)

const (
	pollEvery = 1 << 12 // ops between looks at the context
	collectAt = 1 << 23 // words; beyond this, garbage would count against the memory limit
)

// Count returns the number of paths between the two ends. The caller should first
// see from [Grid.Cost] that it is feasible. If that estimate proves too low for
// the job's memory, the error is job.ErrTooBig.
func (g Grid) Count(ctx context.Context) (*big.Int, error) {
	settings := job.From(ctx)
	quiet := settings
	quiet.Progress = nil
	ctx = job.With(ctx, quiet)

	// Ample room is free until it is used, and using a new page costs more than adding its counts.
	room := int(min(1.25*g.Cost().Bytes, float64(settings.Memory)) / 16)
	s := sweep{before: beginning(), old: append(make([]uint64, 0, room), 1), paths: new(big.Int)}
	agenda, stop := newAgenda(g)
	defer stop()
	for n := range len(g) + 1 {
		s.phase = agenda.take()
		if need := 8 * int64(s.words+len(s.old)); need > settings.Memory {
			return nil, TooBig(float64(need), settings.Memory)
		}
		s.reserve(room)
		if err := s.round(ctx, agenda); err != nil {
			return nil, err
		}
		s.before, s.old, s.counts = s.phase, s.counts, s.old
		settings.Progress(int64(n+1), int64(len(g)+1))
	}
	return s.paths, nil
}

// TooBig returns the refusal of a count that needs more bytes than the limit.
func TooBig(need float64, limit int64) error {
	return fmt.Errorf("%w: counting this maze's paths needs about %.0f MB of memory, and the limit is %d MB",
		job.ErrTooBig, need/(1<<20)+1, limit>>20)
}

// A sweep holds the counts of the phase under way, and of the one before.
type sweep struct {
	*phase
	before      *phase
	counts, old []uint64
	paths       *big.Int
}

// round takes every group through the phase, and plans meanwhile. One thread begins with that, lest
// the next round have to wait. It leaves one phase for whichever thread first finds no group left.
func (s *sweep) round(ctx context.Context, a *agenda) error {
	var swept atomic.Int64
	sweeping := func() bool { return int(swept.Load()) < len(s.groups) && ctx.Err() == nil }
	return job.Each(ctx, len(s.groups)+2, func(ctx context.Context, part int) error {
		switch part {
		case 0:
			a.plan(lookAhead-1, sweeping)
		case len(s.groups) + 1:
			a.plan(lookAhead, sweeping)
		default:
			defer swept.Add(1)
			return s.advance(ctx, &s.groups[part-1])
		}
		return nil
	})
}

// reserve makes counts as long as the phase needs. If it must grow, it grows to at least room.
func (s *sweep) reserve(room int) {
	if s.words > cap(s.counts) {
		if s.counts = nil; s.words > collectAt {
			runtime.GC()
		}
		s.counts = make([]uint64, max(room, s.words+s.words/4))
	}
	s.counts = s.counts[:s.words]
}

// advance takes one group through the phase.
func (s *sweep) advance(ctx context.Context, g *group) error {
	counts := s.counts[g.at:][:g.size]
	clear(counts)
	for c := range g.blocks {
		b := &g.blocks[c]
		for i, col := range s.matrices[c].columns[b.from:b.to] {
			for _, source := range col.sources {
				s.load(counts[b.at+int(source.first)*b.stride+i*s.limbs:], b.stride, source.address)
			}
		}
	}
	for ops := range slices.Chunk(s.ops, pollEvery) {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.run(ops, g, counts)
	}
	return nil
}

// load copies a row of the phase before into a column, whose counts are stride words apart.
func (s *sweep) load(column []uint64, stride int, from address) {
	limbs := s.before.limbs
	for i := range s.before.groups {
		g := &s.before.groups[i]
		b := &g.blocks[from.class]
		row := b.row(s.old[g.at:], from.slot)
		for limb := range limbs {
			for at, to := limb, b.from*stride+limb; at < len(row); at, to = at+limbs, to+stride {
				column[to] = row[at]
			}
		}
	}
}

func (b *block) row(counts []uint64, slot int32) []uint64 {
	return counts[b.at+int(slot)*b.stride:][:b.stride]
}

// run carries out ops on the counts of a group.
func (s *sweep) run(ops []op, g *group, counts []uint64) {
	for i := range ops {
		o := &ops[i]
		source, target := &g.blocks[o.from.class], &g.blocks[o.to.class]
		if source.stride == 0 && !o.fresh {
			continue
		}
		from := source.row(counts, o.from.slot)
		if o.edit == finishing {
			// Only the far half with no pieces leaves a whole path. It sorts first, so one group has it.
			if len(from) > 0 && s.matrices[o.from.class].columns[source.from].half == 0 {
				s.paths.Add(s.paths, wide.Int(from[:s.limbs]))
			}
			continue
		}
		to := target.row(counts, o.to.slot)
		switch {
		case o.edit != 0:
			if o.fresh {
				clear(to)
			}
			scatter(to, from, s.edits[o.edit].to[source.from:source.to], target.from, s.limbs)
		case o.fresh:
			copy(to, from)
		default:
			wide.AddLong(to, from) // no count overflows, so a whole row adds as one long number
		}
	}
}

// scatter adds each count of from to the one in its new column. The first column of to is given.
func scatter(to, from []uint64, columns []int32, first, limbs int) {
	for i, column := range columns {
		sum, term := to[(int(column)-first)*limbs:][:limbs], from[i*limbs:][:limbs]
		var carry uint64
		for j, limb := range term {
			sum[j], carry = bits.Add64(sum[j], limb, carry)
		}
	}
}
