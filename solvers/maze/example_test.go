package maze_test

import (
	"context"
	"fmt"

	"clew/solvers/maze"
)

func Example() {
	p := maze.MustParse(`
S..
.#.
..E`)
	for solved, err := range p.Solutions(context.Background()) {
		fmt.Println(solved.Path, err)
	}
	// Output:
	// [r1c1 r2c1 r3c1 r3c2 r3c3] <nil>
	// [r1c1 r1c2 r1c3 r2c3 r3c3] <nil>
}

func ExampleProblem_Count() {
	fmt.Println(maze.New(10, 10).Count(context.Background()))
	// Output: 41044208702632496804 <nil>
}
