package lattice

import (
	"cmp"
	"maps"
	"slices"
)

// A phase sweeps one side of the grid: it ends one row and begins the next. So the
// sweep zigzags, and changes sides only once for each row:
//
//	0 0 1 1
//	2 2 1 1
//	2 2 3 3
type phase struct {
	letters  int // in a near half
	limbs    int // words in a count: see package wide
	matrices [classes]matrix
	rows     []row // as they are at the end
	ops      []op
	edits    []columnEdit
	groups   []group
	words    int // in all its groups
}

// A matrix describes the counts of one class: a row for each slot, and a column for each far half.
type matrix struct {
	slots   int32
	columns []column
	edits   []int16 // those of the phase that are done to these columns
}

type column struct {
	half     half
	occupied uint32
	sources  []source
}

// A source is a row of the phase before, which fills a run of slots in one column.
type source struct {
	address
	first int32
}

// A columnEdit says to which column an edit takes each one.
type columnEdit struct {
	edit
	to []int32
}

// finishing takes the place of an op's edit when the op adds to the number of paths.
const finishing = -1

// beginning stands before the first phase. It has one state, with no piece of path.
func beginning() *phase {
	p := &phase{letters: 1, limbs: 1, rows: []row{{}}, groups: []group{{size: 1}}}
	p.matrices[0] = matrix{slots: 1, columns: []column{{}}}
	p.groups[0].blocks[0] = block{to: 1, stride: 1}
	return p
}

// plan returns phase n of the sweep. The rows above it close so many loops.
func (p *planner) plan(g Grid, n, loops int, before *phase) *phase {
	left := n%2 == 0
	p.phase = &phase{letters: len(g.side(0, left)), edits: make([]columnEdit, 1), ops: p.oldOps[n%len(p.oldOps)][:0]}
	p.free = [classes][]int32{}
	p.transpose(before)
	if n > 0 {
		p.sweepSide(g.side(n-1, left), true)
	}
	if n < len(g) {
		p.sweepSide(g.side(n, left), false)
		loops += p.letters - 1
	}
	p.oldOps[n%len(p.oldOps)] = p.ops
	p.limbs = limbsFor(loops)
	p.pause()
	p.numberColumns()
	p.divide()
	return p.phase
}

// transpose makes the rows of the phase before into columns, and its columns into rows.
// The middle letter stays with the near half, where a bracket faces the other way.
func (p *phase) transpose(before *phase) {
	var runs [classes][full + 1]struct {
		made  bool
		first int32
	}
	columns := make(map[half]int, len(before.rows))
	for _, r := range before.rows {
		middle, far := r.half.at(before.letters-1), r.half.with(before.letters-1, vacant)
		c := far.class()
		m, run := &p.matrices[c], &runs[r.class][middle]
		if !run.made {
			run.made, run.first = true, m.slots
			for _, old := range before.matrices[r.class].columns {
				p.rows = append(p.rows, row{old.half.with(p.letters-1, mirrored[middle]), address{m.slots, c}})
				m.slots++
			}
		}
		at, known := columns[far]
		if !known {
			at, columns[far] = len(m.columns), len(m.columns)
			m.columns = append(m.columns, column{half: far, occupied: far.occupied()})
		}
		m.columns[at].sources = append(m.columns[at].sources, source{r.address, run.first})
	}
}

var mirrored = [...]letter{vacant: vacant, opens: closes, closes: opens, star: star, full: full}

// numberColumns adds the far halves that edits make, puts each matrix's columns
// in order, and fills in the edits' tables.
func (p *phase) numberColumns() {
	numbers := make(map[half]int32, len(p.rows))
	for c := range p.matrices {
		for _, col := range p.matrices[c].columns {
			numbers[col.half] = 0
		}
	}
	edited := make([][]half, len(p.edits))
	for c := class(classes - 1); c > 0; c-- { // an edit leads to a lower class
		m := &p.matrices[c]
		m.sort(numbers)
		for _, n := range m.edits {
			target := &p.matrices[p.edits[n].after(c)]
			for _, col := range m.columns {
				h := p.edits[n].of(col.half)
				edited[n] = append(edited[n], h)
				if _, known := numbers[h]; !known {
					numbers[h] = 0
					target.columns = append(target.columns, column{half: h, occupied: col.occupied})
				}
			}
		}
	}
	p.matrices[0].sort(numbers)
	for n, halves := range edited {
		for _, h := range halves {
			p.edits[n].to = append(p.edits[n].to, numbers[h])
		}
	}
}

// sort puts columns with the same vacant letters together, and notes where each is.
func (m *matrix) sort(numbers map[half]int32) {
	slices.SortFunc(m.columns, func(a, b column) int { return cmp.Compare(a.occupied, b.occupied) })
	for i, col := range m.columns {
		numbers[col.half] = int32(i)
	}
}

// A group is some columns of each matrix. An edit never changes which letters of a
// half are vacant, so columns that differ in that can go through a phase apart: on
// different threads, and each group within the cache.
type group struct {
	blocks   [classes]block
	at, size int // where its words are, among those of the phase
}

// A block is a group's part of one matrix.
type block struct {
	from, to   int // columns
	at, stride int // where its words begin in the group, and how many a row takes
}

const (
	cacheWords = 1 << 16 // the size to aim for in a group
	leastRow   = 16      // words, on average; shorter rows take longer to find than to add
)

// divide shares the columns out among groups.
func (p *phase) divide() {
	weights, slots := map[uint32]int{}, 0
	for c := range p.matrices {
		m := &p.matrices[c]
		slots += int(m.slots)
		for _, col := range m.columns {
			weights[col.occupied] += int(m.slots) * p.limbs
		}
	}
	keys := slices.Sorted(maps.Keys(weights))
	var next [classes]int
	weight := 0
	for i, key := range keys {
		if weight += weights[key]; weight < max(cacheWords, leastRow*slots) && i < len(keys)-1 {
			continue
		}
		g := group{at: p.words}
		for c := range p.matrices {
			m, from := &p.matrices[c], next[c]
			for next[c] < len(m.columns) && m.columns[next[c]].occupied <= key {
				next[c]++
			}
			g.blocks[c] = block{from, next[c], g.size, (next[c] - from) * p.limbs}
			g.size += g.blocks[c].stride * int(m.slots)
		}
		p.groups, p.words, weight = append(p.groups, g), p.words+g.size, 0
	}
	// Threads finish together if the small groups come last.
	slices.SortFunc(p.groups, func(a, b group) int { return b.size - a.size })
}
