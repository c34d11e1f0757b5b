package colouring

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"clew/solvers/board"
	"clew/solvers/internal/exam"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

// An exam's graphs are small enough for the textbook search in a slow language.
const mostExamVertices, mostExamColours = 10, 4

func newExam() puzzle.Exam {
	of := func(vertices, colours int, edges string) string {
		return fmt.Sprintf("%d %d %d\n%s", vertices, len(strings.Fields(edges)), colours, strings.NewReplacer("-", " ", " ", "\n").Replace(edges+" "))
	}
	const petersen = "1-2 2-3 3-4 4-5 5-1 1-6 2-7 3-8 4-9 5-10 6-8 8-10 10-7 7-9 9-6"
	return puzzle.Exam{
		Kind: Kind(), Trivial: "1 0 1\n",
		Cases: []puzzle.Case{
			{Name: "the sample", Input: Kind().Example},
			{Name: "one vertex", Input: "1 0 1\n"},
			{Name: "one colour for an edge", Input: of(2, 1, "1-2")},
			{Name: "an odd cycle in two colours", Input: of(5, 2, "1-2 2-3 3-4 4-5 5-1")},
			{Name: "edges that name the higher vertex first", Input: of(3, 3, "2-1 3-1 3-2")},
			{Name: "a first choice that must be undone", Input: of(5, 2, "1-2 1-5 3-4 4-5")}, // and its colours wiped
			{Name: "a graph in pieces", Input: of(6, 3, "1-2 4-5 4-6 5-6")},
			{Name: "a piece that cannot be coloured", Input: of(6, 2, "1-2 4-5 4-6 5-6")},
			{Name: "the Petersen graph", Input: of(10, 3, petersen)},
		},
		Hard:     []puzzle.Case{{Name: "a late dead end, which needs a better order", Input: of(44, 3, "41-42 41-43 41-44 42-43 42-44 43-44")}},
		Random:   randomGraph,
		Forms:    forms(),
		Describe: func(text string) string { return "a graph of " + input.Plural(len(MustParse(text).edges), "edge") },
		Smaller:  smallerGraphs,
		Accepts:  func(s puzzle.Attempt) bool { _, fault := judge(s); return fault == "" },
		Caption:  func(p puzzle.Puzzle) string { return p.Source.Title() + "." },
		Diagnose: explain,
	}
}

func randomGraph(r *rand.Rand) string {
	vertices, colours := 2+r.IntN(mostExamVertices-1), 2+r.IntN(mostExamColours-1)
	var edges [][2]int
	for v := range vertices {
		for other := range v {
			if r.IntN(10) < 2*colours-2 { // about where half the graphs can be coloured
				edges = append(edges, [2]int{other, v})
			}
		}
	}
	return New(vertices, edges, colours).String()
}

func smallerGraphs(text string) (smaller []string) {
	p := MustParse(text)
	for gone := p.Size() - 1; gone >= 0 && p.Size() > 1; gone-- {
		var edges [][2]int
		renumber := func(v int) int { return v - min(max(v-gone, 0), 1) }
		for _, e := range p.edges {
			if e[0] != gone && e[1] != gone {
				edges = append(edges, [2]int{renumber(e[0]), renumber(e[1])})
			}
		}
		smaller = append(smaller, New(p.Size()-1, edges, p.colours).String())
	}
	if p.colours > 1 {
		smaller = append(smaller, newProblem(p.graph, p.colours-1).String())
	}
	for i := range p.edges {
		smaller = append(smaller, New(p.Size(), slices.Delete(slices.Clone(p.edges), i, i+1), p.colours).String())
	}
	return smaller
}

// judge says what is wrong with an output, if anything: any proper colouring is right.
// The board has the output's colours, if it gives one for each vertex.
func judge(s puzzle.Attempt) (b board.Board, fault string) {
	p := MustParse(s.Puzzles[0].Text())
	if len(s.Got) != 1 {
		return b, fmt.Sprintf("The output has %s, and should have 1: the colours, or %q.", input.Plural(len(s.Got), "line"), noSolution)
	} else if strings.EqualFold(s.Got[0], noSolution) {
		if !strings.EqualFold(strings.Join(s.Want, ""), noSolution) {
			fault = "There is a colouring, and the program misses it."
		}
		return b, fault
	}
	var colourOf []int
	for word := range strings.FieldsSeq(s.Got[0]) {
		colour, err := strconv.Atoi(word)
		if colourOf = append(colourOf, colour); err != nil || colour < 1 || colour > p.colours {
			colourOf = nil
			break
		}
	}
	if len(colourOf) != p.Size() {
		return b, fmt.Sprintf("The output should be %s, each from 1 to %d, or else %q.", input.Plural(p.Size(), "colour"), p.colours, noSolution)
	}
	b = p.boardOf(colourOf)
	if err := p.Verify(b); err != nil {
		fault = fmt.Sprintf("The output is no colouring: %v.", err)
	}
	return b, fault
}

func explain(ctx context.Context, s puzzle.Attempt) puzzle.Mistake {
	b, fault := judge(s)
	right, wrong := exam.Words(exam.Expected, s.Want...), exam.Words(exam.Actual, s.Got...)
	for _, solved := range exam.Solutions(ctx, s.Puzzles[0], 1) {
		right = exam.Panel("One right answer", solved)
	}
	if len(b.Squares) > 0 {
		wrong = exam.Panel(exam.Actual, b)
	}
	return puzzle.Mistake{Sentence: fault, Panels: []puzzle.Panel{s.Inputs[0], right, wrong}}
}
