package maze

import (
	"bytes"
	"fmt"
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
	cells := bytes.Repeat([]byte(strings.Repeat("0 ", p.cols-1)+"0\n"), p.rows)
	for i, open := range p.open {
		if open {
			cells[2*i] = '1'
		}
	}
	return text.String() + "\n" + string(cells)
}
