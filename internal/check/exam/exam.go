// Package exam holds what a program is asked about each problem: fixed inputs,
// random ones, how to make one smaller, and how to explain a wrong answer to it.
// Every input is in the judge's format.
package exam

import (
	"context"
	"math/rand/v2"
	"strings"

	"clew/internal/puzzle"
	"clew/internal/view/boards"
	"clew/internal/view/gallery"
	"clew/solvers/board"
)

// An Exam is the questions on one problem.
type Exam struct {
	Kind puzzle.Kind
	// Trivial takes no searching, so the time spent on it is the program's start-up.
	Trivial string
	// Cases are the samples, then the edge cases. The textbook search passes them, and fails the Hard ones.
	Cases, Hard []Case
	// Lists says that the answer has a line for each solution, so that it can be in the wrong order.
	Lists bool
	// Random returns an input within the course's limits.
	Random func(*rand.Rand) string
	// Smaller returns inputs that are one step simpler, the boldest steps first.
	Smaller func(input string) []string

	caption func(puzzle.Puzzle) string // what an input's board leaves out; may be nil
	explain func(context.Context, sheet) Mistake
}

// A Case is an input with a name.
type Case struct{ Name, Input string }

// A Mistake is a sentence on what is wrong with an answer, and the boards that show it.
type Mistake struct {
	Sentence string
	Panels   []gallery.Panel
}

// A sheet is an input, with the lines of the right answer and of the program's.
type sheet struct {
	puzzles   []puzzle.Puzzle
	inputs    []gallery.Panel // one for each puzzle
	want, got []string
}

// All returns the exams in the order of the course.
func All() []Exam {
	return []Exam{queensExam(), mazeExam(), crosswordExam(), sudokuExam(), subsetSumExam()}
}

// Answer returns the right output for one of the exam's inputs.
func (e Exam) Answer(ctx context.Context, input string) (string, error) {
	var out strings.Builder
	for _, p := range e.read(input) {
		if _, err := p.Answer(ctx, &out); err != nil {
			return "", err
		}
	}
	return out.String(), nil
}

// Draw returns the board of each puzzle in one of the exam's inputs.
func (e Exam) Draw(input string) []gallery.Panel {
	var panels []gallery.Panel
	for _, p := range e.read(input) {
		b, _ := p.Source.Board()
		drawn := panel("Input", b)
		if e.caption != nil {
			drawn.Text = e.caption(p)
		}
		panels = append(panels, drawn)
	}
	return panels
}

// Explain says how the lines that a program gave differ from those wanted. They must differ.
func (e Exam) Explain(ctx context.Context, input string, want, got []string) Mistake {
	s := sheet{puzzles: e.read(input), inputs: e.Draw(input), want: want, got: got}
	if squeezed(want) == squeezed(got) && len(strings.Fields(strings.Join(want, " "))) != len(s.puzzles) {
		return Mistake{"The output is right but for its spaces and line breaks.", s.inputs[:1]}
	}
	return e.explain(ctx, s)
}

func squeezed(lines []string) string {
	return strings.Join(strings.Fields(strings.Join(lines, " ")), "")
}

func (e Exam) read(input string) []puzzle.Puzzle {
	var all []puzzle.Puzzle
	for p, err := range e.Kind.Read(strings.NewReader(input), puzzle.Options{}) {
		if err != nil {
			panic(err) // the exam wrote the input itself
		}
		all = append(all, p)
	}
	return all
}

// The labels of a mistake's panels.
const (
	expected = "Expected"
	actual   = "Your output"
)

func panel(label string, b board.Board) gallery.Panel {
	return gallery.Panel{Label: label, Scene: boards.Scene{Board: b}}
}

// words is a panel for output that is no board.
func words(label string, lines ...string) gallery.Panel {
	text := "(nothing)"
	if len(lines) > 0 {
		text = strings.Join(lines[:min(len(lines), 3)], " / ")
	}
	if runes := []rune(text); len(runes) > 60 {
		text = string(runes[:60]) + "…"
	}
	return gallery.Panel{Label: label, Moves: []string{text}}
}

// solutions returns at most so many of the puzzle's solved boards.
func solutions(ctx context.Context, p puzzle.Puzzle, most int) []board.Board {
	var all []board.Board
	for b, err := range p.Source.Solver().Solutions(ctx) {
		if err != nil {
			break
		}
		if all = append(all, boards.Clone(b)); len(all) == most {
			break
		}
	}
	return all
}

// noSolution is the sentence that the puzzle has none, with the reason if that is plain.
func noSolution(p puzzle.Puzzle) string {
	if excuse := p.Source.Excuse(); excuse != "" {
		return "There is no solution: " + excuse + "."
	}
	return "There is no solution."
}
