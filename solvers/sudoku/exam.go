package sudoku

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"clew/solvers/board"
	"clew/solvers/internal/exam"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
	"clew/solvers/search"
	"clew/solvers/stream"
)

const (
	sampleSudoku = "900020750 600050040 020400010 208000000 070509060 000000401 010005080 090070004 082040006"
	// The sample's solution, less its first two rows.
	lowerRows    = " 825497613 268714395 174539862 359682471 413265987 596873124 782941536"
	solvedSudoku = "941326758 637158249" + lowerRows
)

func newExam() puzzle.Exam {
	of := func(rows string) string { return exam.GridOf(rows).Text(" ") }
	const sixEmptyRows = " 000000000 000000000 000000000 000000000 000000000 000000000 "
	return puzzle.Exam{
		Kind: Kind(), Trivial: of("041326758 637158249" + lowerRows),
		Cases: []puzzle.Case{
			{Name: "the sample", Input: of(sampleSudoku)},
			{Name: "an empty grid", Input: exam.FilledGrid(9, '0').Text(" ")},
			{Name: "a full grid that is right", Input: of(solvedSudoku)},
			{Name: "givens that clash in a column", Input: of("491326758 637158249" + lowerRows)},
			{Name: "givens that clash in a row", Input: of("641326758 937158249" + lowerRows)},
			{Name: "givens that clash in a box", Input: of("123456789 234567891 345678912 456789123 567891234 678912345 789123456 891234567 912345678")},
			{Name: "81 ones", Input: exam.FilledGrid(9, '1').Text(" ")},
			{Name: "two givens that clash", Input: of("110000000 000000000 000000000" + sixEmptyRows)},
			{Name: "a blank that no digit fits", Input: of("012345678 900000000 000000000" + sixEmptyRows)},
			// Rows and columns, with only two of a box's rows or columns, or its diagonal, lead to another grid first.
			{Name: "blanks that only the whole box decides", Input: of("800075003 040000728 000081564 703002000 012040000 008500016 200700800 900300000 100006005")},
		},
		Hard: []puzzle.Case{
			{Name: "a last blank that no digit fits", Input: of("000000000" + sixEmptyRows + "000000009 123456780")},
			{Name: "a grid built against reading order", Input: of("000000000 000003085 001020000 000507000 004000100 090000000 500000073 002010000 000040009")},
			{Name: "a sparse grid with no solution", Input: of("000005080 000601043 000000000 010500000 000106000 300000005 530000061 000000004 000000000")},
		},
		Random:   randomSudoku,
		Forms:    forms(),
		Describe: func(text string) string { return "a grid with " + input.Plural(strings.Count(text, "0"), "blank") },
		Smaller:  fullerSudokus,
		Diagnose: explainSudoku,
	}
}

// randomSudoku blanks cells of a solved grid, and half of the time spoils it with a wrong digit.
func randomSudoku(r *rand.Rand) string {
	for {
		g, solved := exam.FilledGrid(9, '0'), exam.GridOf(solvedSudoku)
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
		if text := g.Text(" "); isQuick(text) {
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

func fitting(g exam.Grid, row, col int) []byte {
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
	for step := range stream.Of(MustParse(input)).Steps(context.Background(), 30_000) {
		if step.Kind == search.Solved || step.Kind == search.Stopped {
			return step.Kind == search.Solved
		}
	}
	return true
}

// fullerSudokus fill blanks and keep the answer. A small sudoku is one with
// little left to search: taking givens away could make a search endless.
func fullerSudokus(input string) (fuller []string) {
	g := exam.SpacedGrid(input)
	var blanks []int
	for i := range 81 {
		if g[i/9][i%9] == '0' {
			blanks = append(blanks, i)
		}
	}
	var solution []board.Square
	for b := range MustParse(input).Solutions(context.Background()) {
		solution = b.Squares
		break
	}
	for _, some := range exam.Pieces(blanks) {
		filled := g.Clone()
		for _, i := range some {
			if solution != nil {
				filled[i/9][i%9] = solution[i].Text[0]
			} else {
				filled[i/9][i%9] = append(fitting(filled, i/9, i%9), '0')[0]
			}
		}
		fuller = append(fuller, filled.Text(" "))
	}
	return fuller
}

func explainSudoku(ctx context.Context, s puzzle.Attempt) puzzle.Mistake {
	sentence, right := exam.NoSolution(s.Puzzles[0]), exam.Words(exam.Expected, s.Want...)
	for _, b := range exam.Solutions(ctx, s.Puzzles[0], 1) {
		sentence, right = "The grid can be completed.", exam.Panel(exam.Expected+": true", b)
	}
	if len(s.Got) != 1 || s.Got[0] != "true" && s.Got[0] != "false" {
		sentence = "The output should be one line: true or false, in small letters."
	}
	return puzzle.Mistake{Sentence: sentence, Panels: []puzzle.Panel{s.Inputs[0], right, exam.Words(exam.Actual, s.Got...)}}
}
