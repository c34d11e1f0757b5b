package crossword

import (
	"context"
	"slices"
	"strings"

	"clew/solvers/internal/exam"
	"clew/solvers/internal/puzzle"
)

// forms has HackerRank's, since neither LeetCode nor GeeksforGeeks sets this problem.
func forms() []puzzle.Form {
	rows := func(text string) []string { return strings.Fields(text)[:crosswordSide] }
	return []puzzle.Form{{
		Site: exam.HackerRank, Function: "crosswordPuzzle", Signatures: []string{"crossword words"},
		Arguments: func(p puzzle.Puzzle) map[string]any {
			return map[string]any{"crossword": rows(p.Text()), "words": strings.Join(MustParse(p.Text()).Words(), ";")}
		},
		Allows: func(p puzzle.Puzzle) bool {
			grid, solved := MustParse(p.Text()), exam.Solutions(context.Background(), p, 2)
			isProper := len(grid.slots) == len(grid.Words()) && !slices.ContainsFunc(grid.slots, func(s Slot) bool { return s.Length == 1 })
			return isProper && len(solved) == 1 && solved[0].Rows == crosswordSide && solved[0].Cols == crosswordSide
		},
		Want: func(ctx context.Context, p puzzle.Puzzle) any {
			var filled strings.Builder
			_, _ = p.Answer(ctx, &filled) // it fails only once the check is interrupted
			return strings.Fields(filled.String())
		},
		Diagnose: func(ctx context.Context, s puzzle.Attempt) puzzle.Mistake {
			s.Want, s.Got = unquoted(s.Want), unquoted(s.Got)
			return explainCrossword(ctx, s)
		},
	}}
}

func unquoted(lines []string) (rows []string) {
	for _, line := range lines {
		rows = append(rows, strings.Trim(line, `"`))
	}
	return rows
}
