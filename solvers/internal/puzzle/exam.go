package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"clew/solvers/board"
)

// An Exam is what clew check asks a program about one problem: fixed inputs, random
// ones, how to make one smaller, and how to explain a wrong answer to it. Every
// input is in the judge's format.
type Exam struct {
	Kind Kind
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

	// Forms are the functions that practice sites ask for in the place of a whole program.
	Forms []Form

	// Describe names an input in a few words, such as "a 2×2 maze". It may be nil.
	Describe func(input string) string
	// Caption says what an input's board leaves out. It may be nil.
	Caption func(Puzzle) string
	// Diagnose says what is wrong with an attempt.
	Diagnose func(context.Context, Attempt) Mistake
	// Accepts reports whether an attempt is right, where more than one output is. It may be nil.
	Accepts func(Attempt) bool
}

// Agrees reports whether the lines that a program gave are as right as those wanted.
// A lecturer's own case may hold any text, and may want some other form of answer.
func (e Exam) Agrees(input string, want, got []string) bool {
	if same := slices.Equal(want, got); same || e.Accepts == nil {
		return same
	}
	var puzzles []Puzzle
	for p, err := range e.Kind.Read(strings.NewReader(input), Options{}) {
		if puzzles = append(puzzles, p); err != nil {
			return false
		}
	}
	return e.Accepts(Attempt{Puzzles: puzzles, Want: want, Got: want}) && e.Accepts(Attempt{Puzzles: puzzles, Want: want, Got: got})
}

// A Case is an input with a name.
type Case struct{ Name, Input string }

// A Mistake is a sentence on what is wrong with an answer, and the boards that show it.
type Mistake struct {
	Sentence string
	Panels   []Panel
}

// A Panel is one board of a mistake, for the caller to draw.
type Panel struct {
	Label string // a few words above the board
	Board board.Board
	Words string // shown where there is no board
	Text  string // a sentence below the board
}

// An Attempt is an input, with the lines of the right answer and of the program's.
type Attempt struct {
	Puzzles   []Puzzle
	Inputs    []Panel // one for each puzzle
	Want, Got []string
}

// Answer returns the right output for one of the exam's inputs.
func (e Exam) Answer(ctx context.Context, input string) (string, error) {
	var out strings.Builder
	for _, p := range e.Puzzles(input) {
		if _, err := p.Answer(ctx, &out); err != nil {
			return "", err
		}
	}
	return out.String(), nil
}

// Draw returns the board of each puzzle in one of the exam's inputs.
func (e Exam) Draw(input string) []Panel {
	var panels []Panel
	for _, p := range e.Puzzles(input) {
		b, _ := p.Source.Board()
		drawn := Panel{Label: "Input", Board: b}
		if e.Caption != nil {
			drawn.Text = e.Caption(p)
		}
		panels = append(panels, drawn)
	}
	return panels
}

// Explain says how the lines that a program gave differ from those wanted. They must differ.
func (e Exam) Explain(ctx context.Context, input string, want, got []string) Mistake {
	return e.Diagnose(ctx, Attempt{Puzzles: e.Puzzles(input), Inputs: e.Draw(input), Want: want, Got: got})
}

// Puzzles reads one of the exam's inputs.
func (e Exam) Puzzles(input string) []Puzzle {
	var all []Puzzle
	for p, err := range e.Kind.Read(strings.NewReader(input), Options{}) {
		if err != nil {
			panic(err) // the exam wrote the input itself
		}
		all = append(all, p)
	}
	return all
}
