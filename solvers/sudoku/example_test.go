package sudoku_test

import (
	"fmt"

	"clew/solvers/search"
	"clew/solvers/sudoku"
)

func Example() {
	p := sudoku.MustParse(`
. 4 3 .
. 1 . .
. . . .
. . 4 3`)
	for e := range search.Events(search.Using(p, "textbook")) {
		if e.Kind == search.Undone {
			fmt.Printf("first taken back: %+v\n", e.Move)
			break
		}
	}
	for _, s := range p.Strategies() {
		fmt.Println(s.Name, search.Tally(s.Problem).Nodes)
	}
	// Output:
	// first taken back: {Row:2 Col:1 Digit:2}
	// textbook 17
	// fewest-candidates 12
	// propagation 2
}
