// Package glimpse lets a problem recognise its puzzle in the variables of someone
// else's program, so that a trace can be drawn on the puzzle's own board, and judged.
// Start at [Reader]; each problem's follow.go implements it.
package glimpse

// A Reader is a problem that knows how programs keep its state.
type Reader[M any] interface {
	// Readings lists the ways in which the program might be keeping it, the likeliest first.
	// It may list wrong ones, since the one that makes most sense of the run is taken.
	// It must list none that fits a program which plainly holds some other puzzle.
	Readings(g *Program) []Reading[M]
	// Decided reports whether a search could take the present state for the end of a line,
	// be its moves legal or not. Every solution is such a state.
	Decided() bool
}

// A Reading is one way to make sense of a [Program].
type Reading[M any] struct {
	// Moves returns those that lead from the start to the state that the program now shows,
	// legal or not. It reports false if that state disproves the reading. It is asked at each
	// moment of the run in turn, and the run may be played more than once.
	Moves func() ([]M, bool)
	// Table is the one that it reads the moves from, or nil if it reads the calls.
	Table *Table
	// MarksMayStay says that a search which never takes back a move still finds one solution.
	MarksMayStay bool
	// OneIsEnough says that a program may rightly skip solutions, such as those that only rename another's parts.
	OneIsEnough bool
	// Slip, if set, returns the first of the moves that stand which the program writes down wrongly, or nil.
	Slip func() *Slip
}

// A Slip is a move that is made rightly, and written down as some other.
type Slip struct {
	Line int
	What string // a clause that can follow "your program"
	// Excusable says that the moves are written rightly by some other custom, which the program may follow.
	Excusable bool
}

// A Program is what can be seen of one recursive function. It changes as the run is replayed.
type Program struct {
	Tables []*Table // the lists and grids that it can see, the likeliest board first
	// Varies has an item for each whole number among its arguments: whether calls differ in it.
	Varies []bool
	First  []int // those numbers in its first call
	Most   []int // the largest of each
	// Pieces are all that its calls add to a string which each one makes longer, such as a path "DDR". It may have none.
	Pieces map[string]bool
	Calls  []Frame // those that stand, the outermost first
	// Showing says that the latest call is printing, counting or handing on what it has.
	Showing bool
}

// A Frame is one call.
type Frame struct {
	ID      int    // different for each call
	Line    int    // that made the call
	Numbers []int  // one for each of [Program.Varies]
	Piece   string // one of [Program.Pieces], or empty in an outermost call
	Twin    int    // how many earlier calls of its caller had the same numbers
}

// A Measure gives a number for each call that stands.
type Measure func() []int

// Argument measures calls by one of their numbers.
func (g *Program) Argument(i int) Measure {
	return g.AtEntry(func() int { return g.Calls[len(g.Calls)-1].Numbers[i] })
}

// Depth measures calls by how many stand outside them.
func (g *Program) Depth() Measure { return g.AtEntry(func() int { return len(g.Calls) - 1 }) }

// AtEntry measures calls by what value returned as each began. The result must be asked at every moment.
func (g *Program) AtEntry(value func() int) Measure {
	var ids, values []int
	return func() []int {
		top := len(g.Calls) - 1
		if top >= 0 && (top >= len(ids) || ids[top] != g.Calls[top].ID) {
			ids, values = append(ids[:top], g.Calls[top].ID), append(values[:top], value())
		}
		return values[:top+1]
	}
}

// Counters lists the measures that may count the decisions made: the depth, and each number that varies.
func (g *Program) Counters() []Measure {
	counters := []Measure{g.Depth()}
	for i, varies := range g.Varies {
		if varies {
			counters = append(counters, g.Argument(i))
		}
	}
	return counters
}

// Progress is how far the latest call's measure is from the first's.
func (m Measure) Progress() int {
	values := m()
	if len(values) == 0 {
		return 0
	}
	change := values[len(values)-1] - values[0]
	return max(change, -change)
}

// Spelt reads each call's piece as a move, given the moves before it. It is nil unless every piece names a move.
func Spelt[M any](g *Program, move func(piece string, before []M) (M, bool)) func() ([]M, bool) {
	for piece := range g.Pieces {
		if _, ok := move(piece, nil); !ok {
			return nil
		}
	}
	if len(g.Pieces) == 0 {
		return nil
	}
	return func() (moves []M, ok bool) {
		for _, call := range g.Calls {
			if call.Piece == "" {
				continue
			}
			m, ok := move(call.Piece, moves)
			if !ok {
				return nil, false
			}
			moves = append(moves, m)
		}
		return moves, true
	}
}

// OneAtATime disproves a reading whose moves come in crowds, as the squares that a queen attacks do.
func OneAtATime[M any](read func() ([]M, bool)) func() ([]M, bool) {
	before := 0
	return func() ([]M, bool) {
		moves, ok := read()
		ok, before = ok && len(moves) <= before+1, len(moves)
		return moves, ok
	}
}

// Prefixes returns readings for a table that is overwritten and not tidied, where only the
// first so many moves count. There is one for each way of counting them. A move's place is its turn, from 0.
func Prefixes[M any](g *Program, whole Reading[M], place func(M) int) (readings []Reading[M]) {
	for _, counter := range g.Counters() {
		// One more move counts if it is made before the first call, or by a last call that then shows it.
		for _, oneMore := range []*bool{new(false), &g.Showing, new(true)} {
			prefix := whole
			prefix.Moves = func() (kept []M, ok bool) {
				moves, ok := whole.Moves()
				count := counter.Progress()
				if *oneMore && count < whole.Table.Touched {
					count++
				}
				for _, m := range moves {
					if place(m) < count {
						kept = append(kept, m)
					}
				}
				return kept, ok
			}
			readings = append(readings, prefix)
		}
	}
	return readings
}
