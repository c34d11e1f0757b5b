package trace

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clew/watch/trace/recording"
)

// Each style is a function that counts four queens. The first is the one whose
// lines are marked with the comments "places", "recurses" and "undoes".
var styles = []struct{ file, tools, styles string }{
	{"styles.c", "gcc clang", "columns sized rows field fromOne"},
	{"styles.cpp", "g++ clang++", "byReference byValue bits codes pairs rows corner chars strings newStrings arrays global method lambda generic columns"},
	{"styles.py", "python3", "argument shared copies nested generator method"},
	{"styles.java", "javac", "argument shared method lambda columns"},
	{"styles.go", "go", "argument shared method nested"},
}

func TestEveryStyleOfBoardIsFound(t *testing.T) {
	for _, c := range styles {
		for tool := range strings.FieldsSeq(c.tools) {
			t.Run(tool, func(t *testing.T) {
				s := built(t, c.file, tool)
				for i, style := range strings.Fields(c.styles) {
					t.Run(style, func(t *testing.T) {
						r := s.run(t, style, Request{})
						checkQueens(t, r, style)
						if i == 0 {
							checkLines(t, s, r)
						}
						if style == "fromOne" {
							edges := slices.IndexFunc(r.Grids, func(g *recording.Grid) bool { return g.Name == "edges" })
							expect(t, "edges", boardAt(r.Grids[edges], len(r.Steps)), "0001/0000/0000/1000/")
						}
					})
				}
			})
		}
	}
}

var asBits = strings.NewReplacer("Q", "1", ".", "0", "true", "1", "false", "0", "True", "1", "False", "0")

func checkQueens(t *testing.T, r *recording.Recording, function string) {
	if f := followed(r); len(f) != 1 || f[0].Name != function || f[0].Calls != 17 || f[0].Depth != 5 {
		t.Fatalf("followed %+v, of %+v\n%s", f, r.Functions, r.Errors)
	}
	if r.Output != "2\n" || r.End.Cause != recording.Finished || r.Board == nil {
		t.Fatalf("printed %q, ended %+v, board %v", r.Output, r.End, r.Board)
	}
	var solutions []string
	depth := 0
	for i, step := range r.Steps {
		if !r.Functions[step.Function].Followed {
			continue
		}
		if step.Kind != recording.Call {
			depth--
		} else if depth++; depth == 5 {
			solutions = append(solutions, asBits.Replace(boardAt(r.Board, i)))
		}
	}
	want := []string{"0100/0001/1000/0010/", "0010/1000/0001/0100/"}
	if r.Board.Flat {
		want = [][]string{{"1302/", "2031/"}, {"2413/", "3142/"}}[r.Board.Origin]
	}
	if diff := cmp.Diff(want, solutions); diff != "" || depth != 0 {
		t.Errorf("%s at the deepest calls, with %d calls left standing:\n%s", r.Board.Name, depth, diff)
	}
}

func checkLines(t *testing.T, s subject, r *recording.Recording) {
	var changes, calls []int
	for _, c := range r.Board.Changes {
		changes = append(changes, int(c.Line))
	}
	var result []string
	for _, step := range r.Steps {
		if !r.Functions[step.Function].Followed {
			continue
		}
		if result = step.Values; step.Kind == recording.Call {
			calls = append(calls, int(step.Line))
		}
	}
	changes = slices.Compact(slices.Sorted(slices.Values(changes)))
	if want := []int{0, s.line("places"), s.line("undoes")}; !slices.Equal(changes, want) {
		t.Errorf("cells changed at lines %v, not %v", changes, want)
	}
	if got := slices.Compact(calls[1:]); !slices.Equal(got, []int{s.line("recurses")}) {
		t.Errorf("calls came from lines %v", got)
	}
	if !slices.Equal(result, []string{"2"}) {
		t.Errorf("the first call returned %q", result)
	}
}
