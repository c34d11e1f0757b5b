package crossword_test

import (
	"context"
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

func ExampleFill() {
	// With no dictionary file, the words below the grid are all that there are.
	f, err := crossword.Fill(`
----
-+++
-+++
BEAR;CAT;CRAB;DOG`)
	if err != nil {
		panic(err)
	}
	fmt.Println(f.Count(context.Background()))
	// Output: 1 <nil>
}

func ExampleGenerate() {
	fmt.Print(crossword.Generate(5, 1))
	// Output:
	// +++++
	// ++-++
	// -+-++
	// -+---
	// ---++
	// ARC;CUP;HARP;RYE
}
