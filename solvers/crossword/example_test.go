package crossword_test

import (
	"fmt"

	"clew/solvers/crossword"
	"clew/solvers/search"
)

func Example() {
	p := crossword.MustParse(`
-----
-++++
-++++
CAT;CRANE`)
	for e := range search.Events(p) {
		if e.Kind == search.Solved {
			break
		}
		fmt.Println(p.Narrate(e))
	}
	// Output:
	// Write CAT in 1 down.
	// CRANE cannot go in 1 down, because the slot is too short.
	// Write CRANE in 1 across.
}
