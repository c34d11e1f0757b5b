package crossword

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/solvers/board"
	"clew/solvers/internal/suite"
)

func TestAgainstBruteForce(t *testing.T) {
	suite.AgainstBruteForce(t, func(t *rapid.T) (suite.Problem[Placement], int) {
		filled, given := drawGrid(t)
		g := newGrid(3, 3, given)
		var words []string
		for _, s := range rapid.Permutation(g.slots).Draw(t, "slots") {
			if rapid.IntRange(0, 4).Draw(t, "listed") < 4 {
				var word []rune
				for _, c := range s.cells() {
					word = append(word, filled[g.index(c)])
				}
				words = append(words, string(word))
			}
		}
		return newProblem(3, 3, given, '+', words), bruteForce(g, words)
	})
}

// bruteForce tries every way of giving each slot a word or none.
func bruteForce(g grid, words []string) int {
	ways := map[[9]string]bool{}
	var deal func(dealt [9]string, left []string)
	deal = func(dealt [9]string, left []string) {
		for i, s := range g.slots {
			if len(left) > 0 && dealt[i] == "" && len(left[0]) == s.Length {
				next := dealt
				next[i] = left[0]
				deal(next, left[1:])
			}
		}
		letters, ok := slices.Clone(g.given), len(left) == 0
		for i, s := range g.slots {
			for j, letter := range dealt[i] {
				at := &letters[g.index(s.Cell(j))]
				ok, *at = ok && (*at == empty || *at == letter), letter
			}
		}
		if ok && !slices.Contains(letters, empty) {
			ways[dealt] = true
		}
	}
	deal([9]string{}, words)
	return len(ways)
}

func TestSlotsComeInReadingOrderDownFirst(t *testing.T) {
	got := MustParse("--+-\n-+++\nGO;GA;A\n").Slots()
	want := []Slot{{Length: 2, Down: true}, {Length: 2}, {Col: 3, Length: 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestExcuses(t *testing.T) {
	for text, want := range map[string]string{
		"-----\n+++++\nCAT\n":     "no slot has length 3, which CAT needs",
		"---\n+++\nCAT;DOG\n":     "no slot of length 3 is left for DOG",
		"---\n+++\n--+\nCAT\n":    "no word has the length of a slot through r3c1",
		"---\n+++\n--+\nCAT;GO\n": "",
	} {
		if got := MustParse(text).Excuse(); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestVerifierRefuses(t *testing.T) {
	p := MustParse("---\n-++\n-++\nCAT;COW\n")
	suite.Refuses(t, p, "is empty", func(b *board.Board) { b.Squares[1].Text = "" })
	suite.Refuses(t, p, "COW does not fill", func(b *board.Board) { b.Squares[1].Text = "U" })
	suite.Refuses(t, p, "not as the puzzle gave it", func(b *board.Board) { b.Squares[4].Blocked = false })
}
