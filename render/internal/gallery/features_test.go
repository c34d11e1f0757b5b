package gallery

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/internal/figure"
	"clew/internal/testkit"
	"clew/render/internal/boards"
	"clew/render/internal/boards/boardtest"
	"clew/render/internal/svg"
	"clew/render/viewer/viewertest"
	"clew/solvers/board"
	"clew/solvers/colouring"
	"clew/solvers/knapsack"
	"clew/solvers/queens"
	"clew/solvers/search"
	"clew/solvers/stream"
	"clew/solvers/sudoku"
)

// scenesOf returns the first step of each kind from the given step on.
func scenesOf(t *testing.T, src stream.Source, from int) (panels []Panel) {
	wanted := map[search.Kind]boards.Outcome{search.Placed: boards.Made, search.Rejected: boards.Refused, search.Undone: boards.TakenBack}
	for step := range src.Steps(t.Context(), 1000) {
		outcome, ok := wanted[step.Kind]
		if from--; from > 0 || !ok {
			continue
		}
		delete(wanted, step.Kind)
		if step.Cut() {
			outcome = boards.Cut
		}
		b, _ := src.Board()
		scene := boards.Scene{Board: b, Preview: src.Preview(), Outcome: outcome}
		if step.Why != nil {
			scene.Blame = step.Why.Blame
		}
		panels = append(panels, Panel{Scene: scene})
	}
	return panels
}

// thinMaze has a way along the top row, and the rat refused by the wall below it.
func thinMaze(side int) []Panel {
	b, random := board.New(side, side, board.Walled), rand.New(rand.NewPCG(5, 6))
	for i := range b.Squares {
		q, row, col := &b.Squares[i], i/side, i%side
		switch {
		case row == 0:
			q.Walls = board.Top
		case col == side-1 || random.IntN(2) == 0:
			q.Walls = board.Left
		default:
			q.Walls = board.Top
		}
		if col == side-1 {
			q.Walls |= board.Right
		}
		if row == side-1 {
			q.Walls |= board.Bottom
		}
		if col == 0 && row > 0 {
			q.Walls |= board.Left
		}
	}
	b.Squares[0].Piece, b.Squares[side*side-1].Piece = board.Start, board.Exit
	b.Path = []board.Cell{{}, {Col: 1}, {Col: 2}}
	b.Squares[2].Walls |= board.Bottom
	return []Panel{{Scene: boards.Scene{Board: b, Preview: []board.Entry{{Cell: board.Cell{Row: 1, Col: 2}, Text: "↓"}}}}}
}

func features(t *testing.T) map[string][]Panel {
	corners, tiles := board.New(3, 3, board.Grid), board.New(1, 2, board.Tiles)
	corners.Squares[0], corners.Squares[1] = board.Square{Corner: "123456789"}, board.Square{Text: "7", Corner: "sum is 45"}
	corners.Squares[4].Corner = "no room for a queen here"
	tiles.Squares[0], tiles.Squares[1] = board.Square{Text: "4", Corner: "weighs 120 kg"}, board.Square{Text: "9", Corner: "2 kg"}
	puzzle := sudoku.MustParse("100007090030020008009600500005300900010080002600004000300000010040000007007000300")
	counties := colouring.MustParse("colours: 3\nNorthumberland: Cumbria Durham\nCumbria: Durham Lancashire Yorkshire\nYorkshire: Durham Lancashire")
	return map[string][]Panel{
		"long-names":   scenesOf(t, stream.Of(counties), 3),
		"thin-walls":   thinMaze(5),
		"thin-bitmap":  thinMaze(120),
		"corners":      {{Scene: boards.Scene{Board: corners}}, {Scene: boards.Scene{Board: tiles}}},
		"candidates":   scenesOf(t, stream.Of(search.Using(puzzle, "fewest-candidates")), 3)[:2],
		"attacks":      scenesOf(t, stream.Of(search.Using(queens.New(6), "forward-checking")), 2),
		"colouring":    scenesOf(t, stream.Of(boardtest.Petersen(3)), 5),
		"eight-shapes": scenesOf(t, stream.Of(boardtest.Petersen(8)), 8)[:1],
		"many-colours": scenesOf(t, stream.Of(boardtest.Petersen(12)), 9)[:1],
		"cut":          scenesOf(t, stream.Of(knapsack.New([]knapsack.Item{{Weight: 2, Value: 9}, {Weight: 1, Value: 1}}, 3)), 4),
		"salesman":     scenesOf(t, stream.Of(&boardtest.Salesman{}), 3),
	}
}

func TestLiveBoardsRepeatTheirStillPictures(t *testing.T) {
	type drawing struct {
		Texts   []string
		Strokes float64
	}
	const read = `({
		Texts: [...document.querySelectorAll("main svg text")].map((each) => each.textContent).sort(),
		Strokes: [...document.querySelectorAll("main svg path")].reduce((sum, each) => sum + each.getTotalLength(), 0),
	})`
	const collide = `[...document.querySelectorAll("main svg text")].map((each) => each.getBoundingClientRect())
		.some((a, i, all) => all.slice(0, i).some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))`
	var figures []figure.Figure
	page, all := viewertest.New(t), features(t)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		g := Gallery{Panels: all[name]}
		f, err := g.Figure()
		testkit.Check(t, err)
		figures = append(figures, f)
		// The figure's own still has larger row numbers, for paper.
		var asLive svg.Canvas
		columns, size := g.arrange()
		width, height := g.draw(&asLive, columns, size)
		page.Show(f)
		live := testkit.Eval[drawing](page.Browser, read)
		if all[name][0].Board.Style == board.Graph && testkit.Eval[bool](page.Browser, collide) {
			t.Errorf("the words of %s overlap", name)
		}
		page.Call(`(text) => document.querySelector("main").replaceChildren(new DOMParser().parseFromString(text, "image/svg+xml").documentElement)`, asLive.Document(width, height, name, name))
		still := testkit.Eval[drawing](page.Browser, read)
		if !slices.Equal(live.Texts, still.Texts) || math.Abs(live.Strokes-still.Strokes) > 1+still.Strokes/1000 {
			t.Errorf("%s is %v live, but %v still", name, live, still)
		}
	}
	page.Show(figures...)
	for _, dark := range []bool{false, true} {
		page.Dark(dark)
		page.Screenshot(fmt.Sprint("features-dark-", dark))
	}
}

func TestFeaturesInTextAndStills(t *testing.T) {
	all := features(t)
	for name, want := range map[string]string{
		"thin-walls": "+---+---+---+---+---+\n  S   >   o   .   . |\n",
		"colouring":  "1 red\n2 green\n3 blue\n4 red\n5 green\n6 may be green or blue\n",
		"salesman":   "the path Chester → Leeds → Hull",
	} {
		testkit.Contains(t, all[name][0].String(), want)
	}
	f, err := Gallery{Panels: all["corners"]}.Figure()
	testkit.Check(t, err)
	testkit.Contains(t, f.SVG, ">123456789<", ">sum is 45<", ">here<", ">weighs 120 kg<")
	if strings.Contains(f.SVG, "…") {
		t.Error("small print is cut")
	}
}
