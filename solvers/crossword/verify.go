package crossword

import (
	"fmt"

	"clew/solvers/board"
)

// Verify says what keeps b from being a solution. It shares no code with the
// search: it reads the runs off the board and looks for the words among them.
func (p *Problem) Verify(b board.Board) error {
	if err := p.verifyCells(b); err != nil {
		return err
	}
	runs := readRuns(b)
	needed, covered := map[string]int{}, map[board.Cell]bool{}
	for _, word := range p.words {
		if needed[word]++; needed[word] > len(runs[word]) {
			return fmt.Errorf("%s does not fill a slot of its own", word)
		}
		for _, run := range runs[word] {
			for _, c := range run {
				covered[c] = true
			}
		}
	}
	for i, given := range p.given {
		if c := (board.Cell{Row: i / b.Cols, Col: i % b.Cols}); given == empty && !covered[c] {
			return fmt.Errorf("the letter in %v belongs to no listed word", c)
		}
	}
	return nil
}

// verifyCells wants the blocks and letters as given, and no cell empty.
func (p *Problem) verifyCells(b board.Board) error {
	if b.Rows != p.rows || b.Cols != p.cols {
		return fmt.Errorf("the grid is %d×%d, not %d×%d", b.Rows, b.Cols, p.rows, p.cols)
	}
	for i, square := range b.Squares {
		c := board.Cell{Row: i / b.Cols, Col: i % b.Cols}
		switch given := p.given[i]; {
		case square.Blocked != (given == block), given > 0 && square.Text != string(given):
			return fmt.Errorf("%v is not as the puzzle gave it", c)
		case !square.Blocked && square.Text == "":
			return fmt.Errorf("%v is empty", c)
		}
	}
	return nil
}

// readRuns returns the cells of each whole run, by what it spells.
func readRuns(b board.Board) map[string][][]board.Cell {
	white := func(row, col int) bool {
		c := board.Cell{Row: row, Col: col}
		return b.Contains(c) && !b.At(c).Blocked
	}
	runs := map[string][][]board.Cell{}
	for i := range b.Squares {
		row, col := i/b.Cols, i%b.Cols
		alone := !white(row-1, col) && !white(row+1, col)
		for down, right := range []int{1, 0} {
			text, cells := "", []board.Cell{}
			for c := (board.Cell{Row: row, Col: col}); white(c.Row, c.Col); c.Row, c.Col = c.Row+down, c.Col+right {
				text, cells = text+b.At(c).Text, append(cells, c)
			}
			if !white(row-down, col-right) && (len(cells) > 1 || len(cells) == 1 && right == 1 && alone) {
				runs[text] = append(runs[text], cells)
			}
		}
	}
	return runs
}
