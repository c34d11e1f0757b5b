package maze

import (
	"fmt"
	"slices"
	"strings"

	"clew/solvers/board"
)

// String returns the puzzle as it was set, in a form that Parse reads.
func (p *Problem) String() string {
	var text strings.Builder
	if p.walls != nil || p.start != (board.Cell{}) || p.exit != (board.Cell{Row: p.rows - 1, Col: p.cols - 1}) {
		fmt.Fprintf(&text, "--start %d,%d --exit %d,%d\n", p.start.Row+1, p.start.Col+1, p.exit.Row+1, p.exit.Col+1)
	}
	if p.walls != nil {
		return text.String() + p.drawing()
	}
	if fmt.Fprint(&text, p.rows); p.rows != p.cols {
		fmt.Fprint(&text, "x", p.cols)
	}
	text.WriteByte('\n')
	digits := strings.NewReplacer("true", "1", "false", "0", "[", "", "]", "")
	for row := range slices.Chunk(p.open, p.cols) {
		text.WriteString(digits.Replace(fmt.Sprintln(row)))
	}
	return text.String()
}
