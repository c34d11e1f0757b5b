package queens_test

import (
	"context"
	"fmt"

	"clew/solvers/board"
	"clew/solvers/queens"
	"clew/solvers/search"
)

func Example() {
	fmt.Println(search.Tally(queens.New(6)))
	fmt.Println(queens.New(12).Count(context.Background()))
	// Output:
	// 153 nodes, 742 rejections, 4 solutions
	// 14200 <nil>
}

func ExampleWith() {
	p := queens.With(8, board.Cell{Row: 0, Col: 0})
	fmt.Println(p.Check(board.Cell{Row: 3, Col: 3}).Rule)
	fmt.Println(p.Count(context.Background()))
	// Output:
	// a queen stands on its upper-left diagonal
	// 4 <nil>
}
