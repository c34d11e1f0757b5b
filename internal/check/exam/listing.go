package exam

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"clew/internal/input"
	"clew/internal/view/gallery"
	"clew/solvers/board"
)

// A listing explains answers that give each solution as a line of 0 and 1.
type listing struct {
	noun string
	// fault puts a wrong line's ones on the input's board, and says what is wrong with them.
	fault func(b board.Board, ones []board.Cell) string
}

func (l listing) explain(ctx context.Context, s sheet) Mistake {
	solved := solutions(ctx, s.puzzles[0], math.MaxInt)
	draw := func(label, line string) gallery.Panel { return panel(label, solved[slices.Index(s.want, line)]) }
	numbered := func(label string, i int) string { return fmt.Sprintf("%s, line %d", label, i+1) }
	tally := fmt.Sprintf("The output has %s, and should have %d.", input.Plural(len(s.got), "line"), len(s.want))
	if len(s.got) == len(s.want) {
		tally = ""
	}

	extra, missing := surplus(s.got, s.want), surplus(s.want, s.got)
	var sentence string
	var right, wrong gallery.Panel
	switch {
	case extra < 0 && missing < 0:
		i := firstDifference(s.want, s.got)
		sentence = fmt.Sprintf("Every %s is there, but line %d is not the one that the judge expects.", l.noun, i+1)
		right, wrong = panel(numbered(expected, i), solved[i]), draw(numbered(actual, i), s.got[i])
	case extra < 0:
		sentence = fmt.Sprintf("The %s on line %d of the expected output is missing.", l.noun, missing+1)
		right, wrong = panel(numbered(expected, missing), solved[missing]), words(actual, "(left out)")
		if slices.Contains(s.got, s.want[missing]) {
			sentence += " Another covers the same cells, and both count."
		}
	case slices.Contains(s.want, s.got[extra]):
		sentence = fmt.Sprintf("Line %d repeats the %s on line %d.", extra+1, l.noun, slices.Index(s.got, s.got[extra])+1)
		right, wrong = words(expected, input.Plural(len(s.want), l.noun)), draw(numbered(actual, extra), s.got[extra])
	default:
		sentence, wrong = l.wrongLine(s, extra, numbered(actual, extra))
		if right = words(expected); len(solved) > 0 {
			right = panel(numbered(expected, max(missing, 0)), solved[max(missing, 0)])
		}
	}
	return Mistake{strings.TrimSpace(sentence + " " + tally), []gallery.Panel{s.inputs[0], right, wrong}}
}

func (l listing) wrongLine(s sheet, i int, label string) (string, gallery.Panel) {
	b, _ := s.puzzles[0].Source.Board()
	var ones []board.Cell
	values := strings.Split(s.got[i], " ")
	for at, value := range values {
		if len(values) != len(b.Squares) || value != "0" && value != "1" {
			return fmt.Sprintf("Line %d should be %s, each 0 or 1, with one space between.", i+1, input.Plural(len(b.Squares), "value")), words(label, s.got[i])
		}
		if value == "1" {
			ones = append(ones, board.Cell{Row: at / b.Cols, Col: at % b.Cols})
		}
	}
	b.Path = nil
	return fmt.Sprintf("Line %d is no %s: %s.", i+1, l.noun, l.fault(b, ones)), panel(label, b)
}

// surplus returns the index of the first of the lines that has no partner among the others, or -1.
func surplus(lines, others []string) int {
	partners := map[string]int{}
	for _, line := range others {
		partners[line]++
	}
	return slices.IndexFunc(lines, func(line string) bool {
		partners[line]--
		return partners[line] < 0
	})
}

// firstDifference returns the first index at which the lists differ, or one of them has ended.
func firstDifference(a, b []string) int {
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	return i
}
