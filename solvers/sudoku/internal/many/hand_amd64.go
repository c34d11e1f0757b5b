package many

import (
	"context"
	"math/bits"
	"sync"

	"golang.org/x/sys/cpu"
)

//go:generate go run ./gen -out pass_amd64.s -stubs pass_stub_amd64.go -pkg many

func vectorPaths() []Path {
	if !cpu.X86.HasAVX512F || !cpu.X86.HasAVX512BW || !cpu.X86.HasAVX512BITALG {
		return nil
	}
	return []Path{{"AVX-512", sideBySide}}
}

const (
	lanes    = 32
	patience = 1 << 12 // guesses; the hardest proper puzzles known need far fewer
)

// A vector holds nine bits of candidates for each lane: 0b101 stands for 1 and 3.
type vector [lanes]uint16

// A box holds its cells, in a layout that is known to the assembly.
type box struct {
	cells [9]vector
	_     [12]vector // where a pass keeps what it knows of the box's triples
}

// A hand is the grids in play, one in each lane. Say that lane 2 holds a puzzle with a 5
// in its top right corner. That is cell 2 of box 2, so boxes[2].cells[2][2] is 0b10000.
//
// A pass draws conclusions in all lanes alike, as package nine does in one grid. Only between passes
// do lanes go their own ways. A guess splits a grid in two: the lane keeps one half, and has a stack for the
// other, which it comes back to at a dead end. When its stack is empty it takes the next puzzle.
type hand struct {
	boxes   *[9]box        // on their own, since Go puts a header before memory with pointers, and vectors would straddle cache lines
	choices vector         // after a pass, the cell at which each lane would guess, as 9*box + cell
	puzzles [lanes]int     // of which each lane holds a part
	stacks  [][lanes]saved // by depth
	depths  [lanes]int
	guesses []int // by puzzle
}

type saved struct {
	puzzle int
	cells  [9][9]uint16
}

var hands = sync.Pool{New: func() any { return &hand{boxes: new([9]box)} }}

func sideBySide(ctx context.Context, b *Batch) error {
	h := hands.Get().(*hand)
	clear(b.Counts)
	h.guesses = append(h.guesses[:0], make([]int, len(b.Puzzles))...)
	var busy uint32 // a set of lanes
	for next, passes := 0, 0; ; passes++ {
		for free := ^busy; free != 0; free &= free - 1 {
			if lane := first(free); h.pop(lane, b) {
				busy |= 1 << lane
			} else if next < len(b.Puzzles) {
				h.load(lane, next, b)
				busy, next = busy|1<<lane, next+1
			}
		}
		if busy == 0 {
			hands.Put(h) // its stacks are empty
			return nil
		} else if passes%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		dead, solved, stuck := pass(&h.boxes[0].cells[0][0], &h.choices[0])
		for rest := busy & solved; rest != 0; rest &= rest - 1 {
			h.record(first(rest), b)
		}
		// A search for one solution may never need the other half of a guess, so that gets only idle lanes.
		share := b.Limit > 1 || next == len(b.Puzzles)
		busy = h.guess(busy&stuck, busy&^(dead|solved), share, b)
	}
}

// over reports whether no more is to be found out about a puzzle.
func (b *Batch) over(puzzle int) bool {
	return b.Counts[puzzle] == b.Limit || b.Counts[puzzle] == Undecided
}

func first(set uint32) int { return bits.TrailingZeros32(set) & (lanes - 1) }

var candidates = func() (of [256]uint16) {
	for c, digit := range digitOf {
		if of[c] = 1 << digit >> 1; digit == 0 {
			of[c] = 1<<9 - 1
		}
	}
	return of
}()

// corners gives the place in a Grid of each box's first cell.
var corners = [9]int{0, 3, 6, 27, 30, 33, 54, 57, 60}

// The loops over a box's cells are written out, since they take as long as a pass does.

func (h *hand) load(lane, puzzle int, b *Batch) {
	lane &= lanes - 1
	h.puzzles[lane] = puzzle
	for i, corner := range &corners {
		to, from := &h.boxes[i].cells, (*[21]byte)(b.Puzzles[puzzle][corner:])
		to[0][lane], to[1][lane], to[2][lane] = candidates[from[0]], candidates[from[1]], candidates[from[2]]
		to[3][lane], to[4][lane], to[5][lane] = candidates[from[9]], candidates[from[10]], candidates[from[11]]
		to[6][lane], to[7][lane], to[8][lane] = candidates[from[18]], candidates[from[19]], candidates[from[20]]
	}
}

// record counts the solved grid in a lane.
func (h *hand) record(lane int, b *Batch) {
	lane &= lanes - 1
	puzzle := h.puzzles[lane]
	if b.over(puzzle) {
		return
	}
	if b.Counts[puzzle]++; b.Counts[puzzle] > 1 || b.Solutions == nil {
		return
	}
	digit := func(v *vector) byte { return '1' + byte(bits.TrailingZeros16(v[lane])) }
	for i, corner := range &corners {
		to, from := (*[21]byte)(b.Solutions[puzzle][corner:]), &h.boxes[i].cells
		to[0], to[1], to[2] = digit(&from[0]), digit(&from[1]), digit(&from[2])
		to[9], to[10], to[11] = digit(&from[3]), digit(&from[4]), digit(&from[5])
		to[18], to[19], to[20] = digit(&from[6]), digit(&from[7]), digit(&from[8])
	}
}
