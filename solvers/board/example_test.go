package board_test

import (
	"fmt"

	"clew/solvers/board"
)

func Example() {
	b := board.New(3, 4, board.Chequered)
	jump := board.Cell{Row: 1, Col: 2}
	b.Path = []board.Cell{{}, jump}
	b.At(jump).Piece = board.Knight
	fmt.Println(b.Path, b.Contains(board.Cell{Row: 3, Col: 3}))
	// Output: [r1c1 r2c3] false
}
