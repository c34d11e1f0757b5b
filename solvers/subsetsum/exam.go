package subsetsum

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"clew/solvers/internal/exam"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

const (
	mostSums     = 50
	fewestValues = 2
	mostValues   = 15
	largestValue = 1_000_000_000
)

// A sum is one case of an input.
type sum struct {
	target int
	values []int
}

func newExam() puzzle.Exam {
	of := func(target int, values ...int) string { return sumsText(sum{target, values}) }
	return puzzle.Exam{
		Kind: Kind(), Trivial: of(3, 1, 2),
		Cases: []puzzle.Case{
			{Name: "sample 1", Input: of(6, 2, 4, 4, 3, 1)},
			{Name: "sample 2", Input: sumsText(sum{8, []int{1, 4, 1, 3, 1, 1, 2, 3}}, sum{2, []int{4, 1, 4, 4, 2, 4, 1, 1}})},
			{Name: "a target out of reach", Input: of(6, 4, 3, 5)},
			{Name: "the empty subset", Input: of(0, 5, 7)},
			{Name: "zeros among the values", Input: of(3, 3, 0, 0)},
			{Name: "nothing but zeros", Input: of(0, 0, 0)},
			{Name: "equal values", Input: of(4, 2, 2, 2, 2)},
			{Name: "sums past 32 bits", Input: of(largestValue, slices.Repeat([]int{largestValue}, mostValues)...)},
			{Name: "a sum that wraps round to the target", Input: of(705_032_704, slices.Repeat([]int{largestValue}, 5)...)},
		},
		Hard: []puzzle.Case{
			{Name: "a negative value", Input: of(1, 2, -1)},
			{Name: "a count past 64 bits", Input: of(0, make([]int, 70)...)},
		},
		Random:   randomSums,
		Forms:    forms(),
		Describe: describeSums,
		Smaller:  smallerSums,
		Diagnose: explainSums,
	}
}

func sumsText(sums ...sum) string {
	text := fmt.Sprintln(len(sums))
	for _, s := range sums {
		text += New(s.values, s.target).String()
	}
	return text
}

func sumsIn(text string) (sums []sum) {
	for lines := range slices.Chunk(slices.Collect(strings.Lines(text))[1:], 2) {
		p := MustParse(lines[0] + lines[1])
		sums = append(sums, sum{p.Target(), p.Values()})
	}
	return sums
}

func describeSums(text string) string {
	sums := sumsIn(text)
	if len(sums) > 1 {
		return fmt.Sprint("an input of ", len(sums), " cases")
	}
	return fmt.Sprint(input.Plural(len(sums[0].values), "value"), " with the target ", sums[0].target)
}

// randomSums keeps the lists short where there are many, so that a slow language passes too.
func randomSums(r *rand.Rand) string {
	sums, longest := make([]sum, 1+r.IntN(3)), mostValues
	if r.IntN(8) == 0 {
		sums, longest = make([]sum, 1+r.IntN(mostSums)), 10
	}
	for i := range sums {
		largest := []int{3, 10, 100, largestValue}[r.IntN(4)]
		for range fewestValues + r.IntN(longest-1) {
			value := r.IntN(largest + 1)
			sums[i].values = append(sums[i].values, value)
			if r.IntN(2) == 0 && value <= largestValue-sums[i].target {
				sums[i].target += value
			}
		}
		if len(sums[i].values)%3 == 0 && sums[i].target < largestValue { // or else there would always be a subset
			sums[i].target++
		}
	}
	return sumsText(sums...)
}

func smallerSums(text string) (smaller []string) {
	sums := sumsIn(text)
	for _, some := range exam.Pieces(sums) {
		smaller = append(smaller, sumsText(some...))
	}
	for i := 0; i < len(sums) && len(sums) > 2; i++ {
		smaller = append(smaller, sumsText(slices.Delete(slices.Clone(sums), i, i+1)...))
	}
	for i, s := range sums {
		for _, simpler := range s.simpler() {
			smaller = append(smaller, sumsText(slices.Replace(slices.Clone(sums), i, i+1, simpler)...))
		}
	}
	return smaller
}

// simpler drops or lowers values: with the target as it is, and as if the value were in the subset.
func (s sum) simpler() (all []sum) {
	add := func(values []int, loss int) {
		for _, target := range []int{s.target, s.target - loss} {
			if target >= 0 && len(values) >= fewestValues {
				all = append(all, sum{target, values})
			}
		}
	}
	if len(s.values) > mostValues {
		add(s.values[:len(s.values)/2], 0)
	}
	for i, value := range s.values {
		add(slices.Delete(slices.Clone(s.values), i, i+1), value)
	}
	for _, value := range s.values {
		for _, lower := range []int{1, 2, value / 2} {
			if lower >= value || lower == 0 {
				continue
			}
			values := slices.Clone(s.values) // equal values stay equal
			for i := slices.Index(values, value); i >= 0; i = slices.Index(values, value) {
				values[i] = lower
			}
			add(values, value-lower)
		}
	}
	return all
}

func explainSums(ctx context.Context, s puzzle.Attempt) puzzle.Mistake {
	if len(s.Got) != len(s.Want) {
		sentence := fmt.Sprintf("The output has %s, and should have %d: one count for each case.", input.Plural(len(s.Got), "line"), len(s.Want))
		return puzzle.Mistake{Sentence: sentence, Panels: []puzzle.Panel{s.Inputs[0], exam.Words(exam.Expected, s.Want...), exam.Words(exam.Actual, s.Got...)}}
	}
	i := exam.FirstDifference(s.Want, s.Got)
	sentence := fmt.Sprintf("The count should be %s, not %s.", s.Want[i], strings.Trim(input.Quote(s.Got[i]), `"`))
	if len(s.Want) > 1 {
		s.Inputs[i].Label += fmt.Sprint(", case ", i+1)
		sentence = fmt.Sprintf("Case %d is wrong. %s", i+1, sentence)
	}
	if i > 0 {
		sentence += " Is something left over from the case before?"
	}
	panels := []puzzle.Panel{s.Inputs[i], exam.Words(exam.Expected, s.Want[i]), exam.Words(exam.Actual, s.Got[i])}
	for n, b := range exam.Solutions(ctx, s.Puzzles[i], 3) {
		panels = append(panels, exam.Panel(fmt.Sprintf("Subset %d of %s", n+1, s.Want[i]), b))
	}
	return puzzle.Mistake{Sentence: sentence, Panels: panels}
}
