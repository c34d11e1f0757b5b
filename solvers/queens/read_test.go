package queens

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/solvers/board"
	"clew/solvers/internal/input"
	"clew/solvers/internal/input/inputtest"
)

var reading = inputtest.Reader[*Problem](input.Single(read))

var sizeForms = map[string]string{
	"assigned":       "n = 10\n",
	"capital":        "N=10",
	"colon":          "N: 10\n",
	"declared":       "int n = 10;\n",
	"JSON":           `{"n": 10}`,
	"both sides":     "10 x 10\n",
	"in words":       "10-Queens\n",
	"said twice":     "10 queens\n10 queens.\nn\n",
	"titled":         "Week 3: the 8 queens, again\n10\n",
	"with answer":    "Input: n = 10\nOutput: [[\"Q\"]]\n",
	"a spreadsheet":  "size,,\n10,,\n,,\n",
	"commented":      "10 # the most that the judge asks\n",
	"a column":       "n\n10\n",
	"a judge's page": "Sample Input 1:\n10\nSample Output 1:\n0 1 0\n1 0 0\n",
	"a constant":     "BOARD_SIZE = 10",
	"defined":        "#define N 10",
	"a prompt":       "Number of queens: 10",
	"full width":     "１０\n",
}

var boardForms = map[string]string{
	"bits":        "0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 0\n",
	"packed":      "0100\n0000\n0000\n0010\n",
	"sized":       "4\n. q . .\n. . . .\n\n. . . .\n. . q .\n",
	"one line":    "4\n0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 0\n",
	"strings":     `[".Q..", "....", "....", "..Q."]`,
	"array":       "board = [[0,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,1,0]]",
	"chess":       "Finish this\n-♛--\n----\n----\n--♛-\n",
	"framed":      "+---+---+---+---+\n| . | Q | . | . |\n| . | . | . | . |\n| . | . | . | . |\n| . | . | Q | . |\n+---+---+---+---+\n",
	"Markdown":    "| |Q| | |\n|--|--|--|--|\n| | | | |\n| | | | |\n| | |Q| |\n",
	"empty cells": ",Q,,\n,,,\n,,,\n,,q,\n",
	"empty, tabs": "\tQ\t\t\n\t\t\t\n\t\t\t\n\t\tQ\t\n",
	"semicolons":  ";0;1;0;0\n;0;0;0;0\n;0;0;0;0\n;0;0;1;0\n",
}

func TestReadForms(t *testing.T) {
	reading.Same(t, "10\n", sizeForms)
	reading.Same(t, "1\n", map[string]string{"one": "1", "its board": "1\n0\n"})
	reading.Same(t, ".Q..\n....\n....\n..Q.\n", boardForms)
}

func TestReadRefuses(t *testing.T) {
	reading.Refused(t, map[string]string{
		"":                            "no input",
		"eight":                       `line 1: found "eight", expected a size`,
		"n = eight":                   "eight",
		"0":                           "a size from 1 to 64",
		"65":                          `"65"`,
		"n = 100000000000000000000":   "a size from 1 to 64",
		"8.5":                         `"8.5"`,
		"n = 1 000":                   `"000" after a value`,
		"4 5":                         "a square board",
		"4\n5\n":                      "line 2",
		"n = 4\nn = 5\n":              "one puzzle at a time",
		"n = 4\n5\n":                  "line 2",
		"5\nQ...\n....\n....\n....\n": "line 2: found 4 cells, expected 5",
		"Q..\n...\n":                  "2 rows of 3 squares",
		"Q.\n.K\n":                    `line 2: found "K"`,
		"Q,,,\n,,,\n,,,\n":            "3 rows of 4 squares",
		"Q,,,\n,.,,\n,,,\n,,,\n":      "an empty cell",
		strings.Repeat(strings.Repeat(".", 65)+"\n", 65): "at most 64",
	})
	reading.Refused(t, map[string]string{
		"8 queens\n4 queens":                             `line 2: found "4", expected 8, as before; give one puzzle at a time`,
		"n = 8, queens = 5":                              "expected 8",
		"6\nThe first queen stands in the second column": "the condition",
		"65 queens":                                      "a size from 1 to 64",
		"n = 4\nQueen at row 9, column 2\nQueen at row 1, column 2":    "line 2",
		"n = 4\nQueens at r1c2 and r2c4\nQueen at r5c1\nQueen at r4c3": "line 3",
	})
	reading.Limited(t, "", "....\n")
}

func sameBoard(a, b *Problem) bool {
	return a.n == b.n && slices.Equal(a.Board().Squares, b.Board().Squares)
}

func TestReadNoticesDamage(t *testing.T) {
	reading.NoticesDamage(t, ".Q..\n....\n....\n....\n", "0 1 0\n0 0 0\n0 0 0\n")
}

func TestReadRoundTrips(t *testing.T) {
	reading.RoundTrips(t, func(r *rand.Rand) *Problem {
		n := 1 + r.IntN(12)
		given := make([]board.Cell, r.IntN(4))
		for i := range given {
			given[i] = board.Cell{Row: r.IntN(n), Col: r.IntN(n)}
		}
		return With(n, given...)
	}, sameBoard)
}

func FuzzRead(f *testing.F) { reading.Fuzz(f, sameBoard, sizeForms, boardForms) }
