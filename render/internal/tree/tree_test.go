package tree

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"clew/internal/figure"
	"clew/internal/testkit"
	"clew/render/internal/tree/treetest"
	"clew/solvers/maze"
	"clew/solvers/queens"
	"clew/solvers/search"
	"clew/solvers/stream"
	"clew/solvers/subsetsum"
	"clew/watch"
)

func newFigure(t *testing.T, src stream.Source, o Options) figure.Figure {
	t.Helper()
	f, err := New(t.Context(), src, o)
	testkit.Check(t, err)
	return f
}

func TestGolden(t *testing.T) {
	for name, src := range treetest.Small() {
		f := newFigure(t, src, Options{})
		testkit.Golden(t, name+".svg", f.SVG)
		testkit.Golden(t, name+".txt", f.Text)
	}
	for _, view := range []View{Nodes, Sizes, Depths} {
		f := newFigure(t, stream.Of(queens.New(6)), Options{View: view, Keep: 100})
		testkit.Golden(t, "six-queens-"+string(view)+".svg", f.SVG)
		testkit.Golden(t, "six-queens-"+string(view)+".txt", f.Text)
	}
	testkit.Golden(t, "long-path.svg", newFigure(t, treetest.Large()["sudoku"], Options{}).SVG)
}

// recount returns the counts of every node of the whole tree, by the step that made it.
func recount(ctx context.Context, src stream.Source) map[int64]*Counts {
	all := map[int64]*Counts{0: {Nodes: 1}}
	path, steps := []*Counts{all[0]}, int64(0)
	for step := range src.Steps(ctx, 0) {
		steps++
		var more Counts
		switch step.Kind {
		case search.Placed:
			all[steps] = &Counts{}
			path, more.Nodes = append(path, all[steps]), 1
		case search.Undone:
			path = path[:len(path)-1]
		case search.Rejected:
			if more.Rejections = 1; step.Cut() {
				more.Cuts = 1
			}
		case search.Solved:
			more.Solutions = int64(step.Weight)
		case search.Stopped:
		}
		for _, c := range path {
			c.add(more, 1)
		}
	}
	return all
}

func TestCountsAreExactHoweverLittleIsKept(t *testing.T) {
	searches := treetest.Large()
	searches["student"] = treetest.Small()["student"]
	searches["mirror"] = stream.Of(search.Using(queens.New(7), "mirror"))
	for name, src := range searches {
		want := recount(t.Context(), src)
		for _, keep := range []int{1, 30, 1000} {
			s, err := walk(t.Context(), src, 0, keep, keptSolutions)
			testkit.Check(t, err)
			kept := 0
			for n := range s.Root.All() {
				if n.refused() {
					continue
				}
				if kept++; n.Kind != rest && n.Counts != *want[n.step] {
					t.Fatalf("%s, keeping %d: step %d has %+v, want %+v", name, keep, n.step, n.Counts, *want[n.step])
				}
				if own := n.own(); len(n.Children) > 0 && (own.Nodes != 1 || own.Rejections != 0) {
					t.Fatalf("%s, keeping %d: the children of step %d leave out %+v", name, keep, n.step, own)
				}
			}
			if most := 1 + max(keep, s.Root.moves()); kept > most+maxChildren {
				t.Errorf("%s: kept %d nodes when asked for %d", name, kept, keep)
			}
			var byDepth int64
			for _, b := range s.depths().bars {
				byDepth += b.nodes
			}
			if byDepth != want[0].Nodes {
				t.Errorf("%s: the depths hold %d nodes, want %d", name, byDepth, want[0].Nodes)
			}
		}
	}
}

func TestMarksNeverTouch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var grow func(depth int) *Node
	grow = func(depth int) *Node {
		n := &Node{Label: strings.Repeat("W", random.IntN(20)), Open: random.IntN(4) > 0}
		if depth > 0 && random.IntN(3) == 0 {
			n.Kind = Rejected
			return n
		}
		for range random.IntN(7 - depth) {
			n.Children = append(n.Children, grow(depth+1))
		}
		return n
	}
	for range 300 {
		root := grow(0)
		root.Recount()
		p := Lay(root, float64(100+random.IntN(1500)))
		for _, row := range p.rows {
			edge := 0.0
			for _, it := range row {
				if it.x-it.reach() < edge-1e-6 || it.x+it.reach() > p.Width+1e-6 {
					t.Fatalf("%q spans %v ± %v, after %v in a width of %v", it.lines, it.x, it.reach(), edge, p.Width)
				}
				edge = it.x + it.reach()
			}
		}
	}
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// gauged notes the memory in use late in a search.
type gauged struct {
	*queens.Problem
	calls int
	heap  int64
}

func (g *gauged) Solved() bool {
	if g.calls++; g.calls == 35_000 {
		g.heap = heapInUse()
	}
	return g.Problem.Solved()
}

func TestMemoryIsBoundedByWhatIsKept(t *testing.T) {
	p := &gauged{Problem: queens.New(10)}
	before := heapInUse()
	f := newFigure(t, stream.Of(p), Options{})
	testkit.Contains(t, f.Text, "35,539 nodes (with the root)", "724 solutions.", "are folded", "★ solution")
	// The whole tree would take some 15 MB.
	if p.heap == 0 || p.heap-before > 2<<20 {
		t.Errorf("the search held %d bytes", p.heap-before)
	}
}

func TestStoppedSearchSaysSoAndIsEstimated(t *testing.T) {
	f := newFigure(t, stream.Of(queens.New(12)), Options{Limit: 5000})
	for _, form := range []string{f.Text, f.Data.Alt, f.SVG} {
		testkit.Contains(t, form, "so far", "stopped at its limit of 5,000 steps", "Knuth")
	}
	s, err := walk(t.Context(), stream.Of(queens.New(12)), 5000, 10, 1)
	testkit.Check(t, err)
	if e := s.Estimate; e.Spread <= 0 || e.Spread > 50_000 || e.Nodes < 856_189-3*e.Spread || e.Nodes > 856_189+3*e.Spread {
		t.Errorf("856,189 nodes are estimated as %v", e)
	}
}

func TestExactlyTheStandingMovesAreUnfinished(t *testing.T) {
	src := stream.Of(queens.New(4))
	for limit := int64(1); limit < 78; limit++ {
		want := []int64{0}
		var steps int64
		for step := range src.Steps(t.Context(), limit) {
			if steps++; step.Kind == search.Placed {
				want = append(want, steps)
			} else if step.Kind == search.Undone {
				want = want[:len(want)-1]
			}
		}
		s, err := walk(t.Context(), src, limit, 1000, 1)
		testkit.Check(t, err)
		for n := range s.Root.All() {
			if standing := !n.refused() && slices.Contains(want, n.step); n.Kind != Solved && standing != (toneOf(n).broad() == unfinished) {
				t.Fatalf("after %d steps, the move of step %d is drawn as %s", limit, n.step, toneOf(n))
			}
		}
	}
}

func TestSmallTreesAreWhole(t *testing.T) {
	for _, src := range []stream.Source{stream.Of(queens.New(5)), stream.Of(subsetsum.New([]int{2, 4, 4, 3, 1}, 6)), treetest.Hanoi(3), treetest.Fibonacci(6)} {
		if text := newFigure(t, src, Options{}).Text; strings.Contains(text, "folded") {
			t.Error(text)
		}
	}
}

func TestStudentsSearchIsNotEstimatedFromTheTextbooks(t *testing.T) {
	f := newFigure(t, treetest.Small()["student"], Options{Limit: 3})
	if !strings.Contains(f.Text, "limit of 3 steps") || strings.Contains(f.Text, "Knuth") {
		t.Error(f.Text)
	}
}

func TestMovesLeftStanding(t *testing.T) {
	w := watch.New(&treetest.Words{Length: 2})
	f := newFigure(t, stream.Of(w.Run(func() { w.Do("a"); w.Do("b"); w.Solved() })), Options{})
	testkit.Contains(t, f.Text, "3 nodes (with the root), 0 rejections, 1 solution.", "  └ b ★ solution")
}

func TestExtremeShapes(t *testing.T) {
	wide := make([]string, 3000)
	for i := range wide {
		wide[i] = fmt.Sprint("move ", i)
	}
	for want, src := range map[string]stream.Source{
		"1 node (with the root), 0 rejections, 1 solution":  stream.Of(&treetest.Words{}),
		"1 node (with the root), 0 rejections, 0 solutions": stream.Of(&treetest.Words{Length: 1}),
		"3,001 nodes":       stream.Of(&treetest.Words{Letters: wide, Length: 1}),
		"2,000 nodes":       stream.Of(maze.New(1, 2000)),
		"round in a circle": stream.Of(&treetest.Words{Letters: []string{"a", "b"}, Length: -1}),
	} {
		for _, view := range []View{Nodes, Sizes} {
			f := newFigure(t, src, Options{View: view})
			testkit.Contains(t, f.Text, want)
			if stored, _ := json.Marshal(f.Bundle()); len(stored) > 300_000 {
				t.Errorf("%s takes %d bytes", want, len(stored))
			}
		}
	}
}

func TestTheSameEachTime(t *testing.T) {
	first := func() string {
		stored, err := json.Marshal(newFigure(t, stream.Of(queens.New(9)), Options{Limit: 20_000}).Bundle())
		testkit.Check(t, err)
		return string(stored)
	}
	if a, b := first(), first(); a != b {
		t.Error("two runs differ")
	}
}

// fickle tries its letters in another order each time that it starts.
type fickle struct {
	treetest.Words
	calls int
}

func (f *fickle) Moves() []string {
	if f.calls++; f.calls == 5 {
		slices.Reverse(f.Letters)
	}
	return f.Letters
}

func TestErrors(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	four := stream.Of(queens.New(4))
	if _, err := New(cancelled, four, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := New(t.Context(), stream.Of(&fickle{Words: treetest.Words{Letters: []string{"a", "a", "b"}, Length: 2}}), Options{}); !errors.Is(err, errUnsteady) {
		t.Errorf("shuffled moves: %v", err)
	}
	for want, o := range map[string]Options{"no view": {View: "cloud"}, "from 1 to 10,000": {Keep: 10_001}, "positive": {Limit: -1}} {
		_, err := New(t.Context(), four, o)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestRoughly(t *testing.T) {
	for x, want := range map[float64]string{0: "0", 17: "17", 19_173_961: "19,200,000", 999_999_999: "1 × 10⁹", 4.126e15: "4.13 × 10¹⁵"} {
		if got := Roughly(x, 3); got != want {
			t.Errorf("%v is %q, want %q", x, got, want)
		}
	}
}

func TestSpread(t *testing.T) {
	for spread, want := range map[float64]string{0: "17", 0.2: "17", 0.5: "17", 0.7: "17 ± 1", 10: "17 ± 10"} {
		if got := Spread(search.Estimation{Nodes: 17, Spread: spread}); got != want {
			t.Errorf("%v is %q, want %q", spread, got, want)
		}
	}
}
