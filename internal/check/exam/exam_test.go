package exam

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/internal/catalog"
	"clew/internal/view/gallery"
)

// withinLimits says, for each problem, whether an input is one that the course could set.
var withinLimits = map[string]func(input string) bool{
	"queens": func(input string) bool { return len(fewerQueens(input)) < 10 },
	"maze": func(input string) bool {
		_, rows, _ := strings.Cut(input, "\n")
		return strings.Count(rows, "\n") <= 18 && strings.Count(rows, "1") <= 15
	},
	"crossword": func(input string) bool {
		return strings.Count(input, "\n") == 11 && strings.Count(input, ";") < 6 && len(solve(input)) == 1
	},
	"sudoku": func(input string) bool { return len(strings.Fields(input)) == 81 && isQuick(input) },
	"subsetsum": func(input string) bool {
		sums := sumsIn(input)
		return len(sums) <= 50 && !slices.ContainsFunc(sums, func(s sum) bool {
			all := append(slices.Clone(s.values), s.target)
			return len(s.values) < 2 || len(s.values) > 15 || slices.Min(all) < 0 || slices.Max(all) > 1e9
		})
	},
}

func TestEveryProblemHasAnExam(t *testing.T) {
	var names []string
	for _, e := range All() {
		names = append(names, e.Kind.Name)
	}
	if !slices.Equal(names, catalog.Names()) {
		t.Errorf("there are exams for %v, and the problems are %v", names, catalog.Names())
	}
}

func TestRandomInputsShrinkWithinTheLimits(t *testing.T) {
	for _, e := range All() {
		r, answers := rand.New(rand.NewPCG(7, 0)), map[string]bool{}
		for range 12 {
			input := e.Random(r)
			answer, err := e.Answer(t.Context(), input)
			if answers[answer] = true; err != nil {
				t.Fatal(err)
			}
			for steps := 0; ; steps++ {
				if !withinLimits[e.Kind.Name](input) || steps > 1000 {
					t.Fatalf("after %d steps, %s has the input:\n%s", steps, e.Kind.Name, input)
				}
				smaller := slices.DeleteFunc(e.Smaller(input), func(s string) bool { return s == input })
				if len(smaller) == 0 {
					break
				}
				input = smaller[r.IntN(min(len(smaller), 4))]
			}
		}
		if len(answers) < 2 {
			t.Errorf("every random input for %s has the same answer", e.Kind.Name)
		}
	}
}

func TestAnyOutputIsExplained(t *testing.T) {
	for _, e := range All() {
		for _, c := range slices.Concat(e.Cases[:6], e.Hard) {
			answer, err := e.Answer(t.Context(), c.Input)
			if err != nil {
				t.Fatal(err)
			}
			want := strings.FieldsFunc(answer, func(r rune) bool { return r == '\n' })
			edited := func(old, with string) []string {
				return strings.Split(strings.ReplaceAll(strings.Join(want, "\n"), old, with), "\n")
			}
			for _, got := range [][]string{
				nil, {"é\x00"}, {"", "1"}, slices.Concat(want, want), want[:len(want)/2], strings.Split(c.Input, "\n"),
				edited("0", "1"), edited("1", "0"), edited("+", "É"), edited("A", "+"), edited("E", "-"), edited(" ", "  "),
			} {
				if slices.Equal(got, want) {
					continue
				}
				mistake := e.Explain(t.Context(), c.Input, want, got)
				_, err := gallery.Panels(mistake.Sentence, mistake.Panels...)
				if err != nil || !strings.HasSuffix(mistake.Sentence, ".") || strings.Contains(mistake.Sentence, "<nil>") || len(mistake.Panels) == 0 {
					t.Errorf("%s, %s, output %q: %q, %v", e.Kind.Name, c.Name, got, mistake.Sentence, err)
				}
			}
		}
	}
}
