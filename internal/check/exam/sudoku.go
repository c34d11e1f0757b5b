package exam

import (
	"context"
	"math/rand/v2"
	"slices"

	"clew/internal/trace"
	"clew/internal/view/gallery"
	"clew/solvers/board"
	"clew/solvers/search"
	"clew/solvers/sudoku"
)

const (
	sampleSudoku = "900020750 600050040 020400010 208000000 070509060 000000401 010005080 090070004 082040006"
	// The sample's solution, less its first two rows.
	lowerRows    = " 825497613 268714395 174539862 359682471 413265987 596873124 782941536"
	solvedSudoku = "941326758 637158249" + lowerRows
)

func sudokuExam() Exam {
	of := func(rows string) string { return gridOf(rows).text(" ") }
	const sixEmptyRows = " 000000000 000000000 000000000 000000000 000000000 000000000 "
	return Exam{
		Kind: sudoku.Kind(), Trivial: of("041326758 637158249" + lowerRows),
		Cases: []Case{
			{"the sample", of(sampleSudoku)},
			{"an empty grid", filledGrid(9, '0').text(" ")},
			{"a full grid that is right", of(solvedSudoku)},
			{"givens that clash in a column", of("491326758 637158249" + lowerRows)},
			{"givens that clash in a row", of("641326758 937158249" + lowerRows)},
			{"givens that clash in a box", of("123456789 234567891 345678912 456789123 567891234 678912345 789123456 891234567 912345678")},
			{"81 ones", filledGrid(9, '1').text(" ")},
			{"two givens that clash", of("110000000 000000000 000000000" + sixEmptyRows)},
			{"a blank that no digit fits", of("012345678 900000000 000000000" + sixEmptyRows)},
		},
		Hard: []Case{
			{"a last blank that no digit fits", of("000000000" + sixEmptyRows + "000000009 123456780")},
			{"a grid built against reading order", of("000000000 000003085 001020000 000507000 004000100 090000000 500000073 002010000 000040009")},
			{"a sparse grid with no solution", of("000005080 000601043 000000000 010500000 000106000 300000005 530000061 000000004 000000000")},
		},
		Random:  randomSudoku,
		Smaller: fullerSudokus,
		explain: explainSudoku,
	}
}

// randomSudoku blanks cells of a solved grid, and half of the time spoils it with a wrong digit.
func randomSudoku(r *rand.Rand) string {
	for {
		g, solved := filledGrid(9, '0'), gridOf(solvedSudoku)
		rows, cols, digits := shuffledLines(r), shuffledLines(r), r.Perm(9)
		cells := r.Perm(81)
		for _, i := range cells[10+r.IntN(45):] {
			g[i/9][i%9] = byte('1' + digits[solved[rows[i/9]][cols[i%9]]-'1'])
		}
		if row, col := cells[0]/9, cells[0]%9; r.IntN(2) == 0 {
			right := byte('1' + digits[solved[rows[row]][cols[col]]-'1'])
			wrong := slices.DeleteFunc(fitting(g, row, col), func(digit byte) bool { return digit == right })
			g[row][col] = append(wrong, byte('1'+r.IntN(9)))[0] // failing those, one that clashes
		}
		if text := g.text(" "); isQuick(text) {
			return text
		}
	}
}

// shuffledLines returns an order of rows, or of columns, that keeps boxes together.
func shuffledLines(r *rand.Rand) (order []int) {
	for _, band := range r.Perm(3) {
		for _, line := range r.Perm(3) {
			order = append(order, 3*band+line)
		}
	}
	return order
}

func fitting(g grid, row, col int) []byte {
	return slices.DeleteFunc([]byte("123456789"), func(digit byte) bool {
		for i := range 9 {
			if g[row][i] == digit || g[i][col] == digit || g[row/3*3+i/3][col/3*3+i%3] == digit {
				return true
			}
		}
		return false
	})
}

// isQuick reports whether the textbook search settles the puzzle well within the second, in any language.
func isQuick(input string) bool {
	for step := range trace.Of(sudoku.MustParse(input)).Steps(context.Background(), 30_000) {
		if step.Kind == search.Solved || step.Kind == search.Stopped {
			return step.Kind == search.Solved
		}
	}
	return true
}

// fullerSudokus fill blanks and keep the answer. A small sudoku is one with
// little left to search: taking givens away could make a search endless.
func fullerSudokus(input string) (fuller []string) {
	g := spacedGrid(input)
	var blanks []int
	for i := range 81 {
		if g[i/9][i%9] == '0' {
			blanks = append(blanks, i)
		}
	}
	var solution []board.Square
	for b := range sudoku.MustParse(input).Solutions(context.Background()) {
		solution = b.Squares
		break
	}
	for _, some := range pieces(blanks) {
		filled := g.clone()
		for _, i := range some {
			if solution != nil {
				filled[i/9][i%9] = solution[i].Text[0]
			} else {
				filled[i/9][i%9] = append(fitting(filled, i/9, i%9), '0')[0]
			}
		}
		fuller = append(fuller, filled.text(" "))
	}
	return fuller
}

func explainSudoku(ctx context.Context, s sheet) Mistake {
	sentence, right := noSolution(s.puzzles[0]), words(expected, s.want...)
	for _, b := range solutions(ctx, s.puzzles[0], 1) {
		sentence, right = "The grid can be completed.", panel(expected+": true", b)
	}
	if len(s.got) != 1 || s.got[0] != "true" && s.got[0] != "false" {
		sentence = "The output should be one line: true or false, in small letters."
	}
	return Mistake{sentence, []gallery.Panel{s.inputs[0], right, words(actual, s.got...)}}
}
