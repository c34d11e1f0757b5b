package many

// guess splits the grid in each stuck lane, and returns the lanes that are then busy. The chosen
// cell takes its lowest candidate, and in a copy it keeps the others.
//
// With share, the copy goes straight to a lane that has just come free, if there is one. That takes
// 81 instructions for all lanes at once, where the stack takes twice as many for each, and as many again to pop.
func (h *hand) guess(stuck, busy uint32, share bool, b *Batch) uint32 {
	origins := inPlace
	var copies uint32
	for ; stuck != 0; stuck &= stuck - 1 {
		lane := first(stuck)
		puzzle := h.puzzles[lane]
		if h.guesses[puzzle]++; h.guesses[puzzle] > patience && !b.over(puzzle) {
			b.Counts[puzzle] = Undecided
		}
		switch free := first(^busy); {
		case b.over(puzzle):
			busy &^= 1 << lane
		case share && ^busy != 0:
			origins[free], h.puzzles[free] = uint16(lane), puzzle
			busy, copies = busy|1<<free, copies|1<<free
		default:
			h.push(lane)
		}
	}
	if copies != 0 {
		copyLanes(&h.boxes[0].cells[0][0], &origins[0])
	}
	for ; copies != 0; copies &= copies - 1 {
		to := first(copies)
		from := origins[to] % lanes
		cell := &h.boxes[h.choices[from]/9].cells[h.choices[from]%9]
		cell[from], cell[to] = split(cell[from])
	}
	return busy
}

func split(candidates uint16) (lowest, others uint16) {
	return candidates & -candidates, candidates & (candidates - 1)
}

// inPlace gives each lane itself as its origin.
var inPlace = func() (origins vector) {
	for lane := range origins {
		origins[lane] = uint16(lane)
	}
	return origins
}()

// push makes a lane's guess, and puts the other half on its stack.
func (h *hand) push(lane int) {
	lane &= lanes - 1
	if h.depths[lane] == len(h.stacks) {
		h.stacks = append(h.stacks, [lanes]saved{})
	}
	other := &h.stacks[h.depths[lane]][lane]
	h.depths[lane]++
	other.puzzle = h.puzzles[lane]
	for i := range other.cells {
		to, from := &other.cells[i], &h.boxes[i].cells
		to[0], to[1], to[2] = from[0][lane], from[1][lane], from[2][lane]
		to[3], to[4], to[5] = from[3][lane], from[4][lane], from[5][lane]
		to[6], to[7], to[8] = from[6][lane], from[7][lane], from[8][lane]
	}
	box, cell := h.choices[lane]/9, h.choices[lane]%9
	h.boxes[box].cells[cell][lane], other.cells[box][cell] = split(other.cells[box][cell])
}

// pop gives a lane the last grid on its stack whose puzzle is not over, and reports whether there is one.
func (h *hand) pop(lane int, b *Batch) bool {
	lane &= lanes - 1
	depth := h.depths[lane] - 1
	for depth >= 0 && b.over(h.stacks[depth][lane].puzzle) {
		depth--
	}
	if h.depths[lane] = max(depth, 0); depth < 0 {
		return false
	}
	other := &h.stacks[depth][lane]
	h.puzzles[lane] = other.puzzle
	for i := range other.cells {
		to, from := &h.boxes[i].cells, &other.cells[i]
		to[0][lane], to[1][lane], to[2][lane] = from[0], from[1], from[2]
		to[3][lane], to[4][lane], to[5][lane] = from[3], from[4], from[5]
		to[6][lane], to[7][lane], to[8][lane] = from[6], from[7], from[8]
	}
	return true
}
