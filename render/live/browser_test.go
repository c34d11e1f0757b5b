package live

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"clew/internal/figure"
	"clew/internal/testkit"
	"clew/render/draw"
	"clew/render/internal/player"
	"clew/render/viewer/viewertest"
	"clew/solvers/queens"
	"clew/solvers/stream"
)

const (
	smallMaze = "5\n1 1 1 0 1\n1 0 1 1 1\n1 1 1 0 1\n0 1 0 1 1\n1 1 1 1 1\n"
	newspaper = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
)

// A desk is a page whose first figure is being edited.
type desk struct{ *viewertest.Page }

func (d desk) open(figures ...figure.Figure) {
	d.Show(figures...)
	d.press("Edit")
	d.Wait(`document.querySelector(".clew-figure[data-gesture]")`)
}

func (d desk) press(button string) { viewertest.Click(d.Browser, "main", button) }

// fill types over a field, and presses Enter.
func (d desk) fill(selector, text string) {
	d.Call(`(selector) => { const field = document.querySelector(selector); field.focus(); field.select() }`, selector)
	viewertest.Press(d.Browser, text+kb.Enter)
}

func (d desk) shows(nth int, text string) {
	d.Wait(fmt.Sprintf(`document.querySelectorAll(".clew-figure")[%d].innerText.includes(%q)`, nth, text))
}

func (d desk) holds(text string) {
	d.Wait(fmt.Sprintf(`document.querySelector(".clew-editor textarea").value.includes(%q)`, text))
}

func (d desk) rest(screenshot string) {
	d.Wait(`!document.querySelector("[aria-busy=true]")`)
	d.Screenshot("live-" + screenshot)
}

func TestEditingInABrowser(t *testing.T) {
	t.Parallel()
	d := desk{viewertest.New(t)}
	play, tree := draw.Spec{View: draw.Player}, draw.Spec{View: draw.Tree}

	d.Show(drawn(t, "maze", smallMaze, "", play))
	if testkit.Eval[bool](d.Browser, `Boolean(document.querySelector(".clew-edit"))`) {
		t.Error("a page with no solvers offers Edit")
	}
	d.AddSolvers()
	t.Cleanup(func() {
		if t.Failed() {
			d.Screenshot("live-failure")
		}
	})

	// A click on the player's own board moves a wall, and the cell's tree follows.
	d.open(drawn(t, "maze", smallMaze, "", play), drawn(t, "maze", smallMaze, "", tree), drawn(t, "queens", "4", "", draw.Spec{}))
	d.shows(0, "8 solutions")
	viewertest.ClickBoard(d.Browser, 0.34, 0.34)
	d.holds("1 1 1 0 1\n1 1 1 1 1\n")
	want := drawn(t, "maze", "5\n1 1 1 0 1\n1 1 1 1 1\n1 1 1 0 1\n0 1 0 1 1\n1 1 1 1 1\n", "", tree)
	var nodes, rejections string
	_, _ = fmt.Sscanf(want.Text, "5×5 maze: %s nodes (with the root), %s", &nodes, &rejections)
	d.shows(0, "Whole search: "+nodes+" nodes, "+rejections)
	d.shows(1, nodes+" nodes (with the root), "+rejections)
	viewertest.Press(d.Browser, kb.ArrowRight) // the new player has the keys
	d.shows(0, "The rat cannot go up")
	d.rest("maze")
	d.press("Reset")
	d.shows(1, " 8 solutions")
	d.Wait(`!document.querySelector("[data-edited]")`)

	// A tree has a board beside it, and keys reach its squares.
	six := drawn(t, "queens", "6", "", tree)
	strip, err := player.Filmstrip(t.Context(), stream.Of(queens.New(6)), []int{1, 2}, nil)
	testkit.Check(t, err)
	strip.Data.Origin = &figure.Origin{Problem: "queens", Text: six.Data.Origin.Text, View: figure.ViewFilmstrip}
	d.open(six, strip)
	d.fill(".clew-fields input", "5")
	d.shows(0, "10 solutions")
	d.fill(".clew-cursor:not(div)", kb.ArrowRight+kb.ArrowDown)
	d.holds(".....\n.Q...\n")
	d.fill(".clew-fields input", "99")
	d.shows(0, "Size must be from 1 to 64.")
	d.Call(`(name) => { const list = document.querySelector(".clew-fields select"); list.value = name; list.dispatchEvent(new Event("change")) }`, "forward-checking")
	d.shows(0, "5 queens (1 given), forward checking")
	d.shows(1, "forward checking")
	d.Call(`() => { navigator.clipboard.writeText = async (text) => { window.copied = text } }`, nil)
	d.press("Copy")
	d.Wait(`window.copied === "%%queens --tree --strategy forward-checking\n.....\n.Q...\n.....\n.....\n....."`)
	d.rest("queens")

	// A search that would never end is cut short, and the next edit does not wait for it.
	d.open(drawn(t, "queens", "6", "", draw.Spec{}))
	d.fill(".clew-fields input", "40")
	d.shows(0, "ran out of time")
	d.fill(".clew-fields input", "8")
	d.shows(0, "92 solutions")
	d.rest("solutions")

	d.Dark(true)
	d.open(drawn(t, "sudoku", newspaper, "", play))
	viewertest.ClickBoard(d.Browser, 0.31, 0.11)
	viewertest.Press(d.Browser, "54") // each key replaces the last
	d.holds("5 3 4 0 7")
	d.shows(0, "1 solution")
	d.rest("sudoku")
	d.Dark(false)

	checkAnyStepIsReached(t, d)
	checkOnAProjector(t, d)

	d.open(drawn(t, "subsetsum", "5 6\n2 4 4 3 1", "", draw.Spec{View: draw.Compare}))
	d.fill(".clew-fields input", "1 2 3")
	d.holds("3 6\n1 2 3")
	d.rest("subsetsum")

	d.open(drawn(t, "colouring", "4 4 2\n1 2\n2 3\n3 4\n4 1", "", play))
	d.fill(".clew-cursor:not(div)", kb.Enter+kb.ArrowRight+kb.ArrowRight)
	d.shows(0, "rejections, 0 solutions")
	d.rest("colouring")

	// What is typed stays text.
	d.open(drawn(t, "crossword", "-----\n-+++-\n-+++-\n-----\nPOKER;TEAR;STOP;SHEET\n", "", draw.Spec{View: draw.Board}))
	d.press("Text")
	d.rest("crossword")
	d.fill(".clew-fields input", "<img/src=x>")
	d.Wait(`document.querySelector(".clew-error") && !document.querySelector("main img")`)
	if errors := d.Errors(); len(errors) > 0 {
		t.Errorf("console errors: %q", errors)
	}
}

func checkAnyStepIsReached(t *testing.T, d desk) {
	d.Show(drawn(t, "sudoku", newspaper, "", draw.Spec{View: draw.Player}))
	d.Call(`(player) => document.querySelector(player).focus()`, ".clew-player")
	goTo := func(step string) {
		viewertest.Press(d.Browser, kb.End)
		d.fill(".clew-player input[type=number]", step)
	}
	goTo("99999")
	d.shows(0, "Step 99,999 cannot be shown: there is no step")
	goTo("30000")
	d.shows(0, "of steps 30,000 to 32,000")
	viewertest.Press(d.Browser, kb.End+kb.ArrowRight)
	d.shows(0, "Step 32,001\n")
	viewertest.Press(d.Browser, kb.Home)
	d.shows(0, "Step 0\n")
	goTo("30000")
	d.shows(0, "Step 30,000\n")
	viewertest.Press(d.Browser, kb.ArrowLeft)
	d.shows(0, "Step 29,999\n")
}

func checkOnAProjector(t *testing.T, d desk) {
	d.Do(chromedp.EmulateViewport(1280, 720))
	d.Width(900) // JupyterLab's, beside its file browser
	d.open(drawn(t, "maze", "+--+--+\n|     |\n+  +  +\n|     |\n+--+--+", "", draw.Spec{View: draw.Player}))
	if height := testkit.Eval[float64](d.Browser, `document.querySelector(".clew-figure").offsetHeight`); height > 599 {
		t.Errorf("a player and its bar are %v pixels high", height)
	}
	d.press("Done")
	d.Call(`(player) => document.querySelector(player).focus()`, ".clew-player")
	viewertest.Press(d.Browser, "f")
	d.Wait(`document.fullscreenElement`)
	viewertest.Press(d.Browser, "e")
	d.Wait(`document.fullscreenElement?.dataset.gesture`)
	viewertest.ClickBoard(d.Browser, 0.54, 0.33)
	d.holds("|  |  |\n+  +  +")
	d.shows(0, " 1 solution")
	d.Wait(`document.fullscreenElement?.matches("[data-edited][aria-busy=false]")`)
	d.Screenshot("live-full-screen")
	testkit.Eval[chromedp.Void](d.Browser, `document.exitFullscreen()`)
}
