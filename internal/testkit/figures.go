package testkit

import (
	"slices"

	"github.com/chromedp/chromedp"
)

// FigureCells draw a board and a tree, by a magic and in Go. [Browser.RunFigureCells] checks them.
var FigureCells = []string{
	"%queens 4",
	"%queens 6 --tree",
	"%%\np := queens.New(5)\nrender.Solutions(p).Show()\nrender.Tree(p).Show()",
}

// RunFigureCells runs a notebook of [FigureCells] that is on show, checks that the plugin drew
// each figure with nothing from another machine, and takes a screenshot.
func (b *Browser) RunFigureCells(screenshot string) {
	b.t.Helper()
	// JupyterLab draws only the cells that are in view.
	b.Do(chromedp.EmulateViewport(1280, 4500))
	b.RunAll()
	b.Wait(`!document.querySelector('.clew-figure[data-state=drawing]')`)
	got := Eval[[]string](b, `[...document.querySelectorAll('.jp-OutputArea-output')].map((output) => {
		const shows = (part) => output.querySelector('[data-state=drawn] ' + part)?.getBoundingClientRect().height > 50;
		return shows('[_echarts_instance_] :is(canvas, svg)') ? 'chart' : shows('.clew-board') ? 'board' : output.innerText;
	})`)
	b.Screenshot(screenshot)
	if want := []string{"board", "chart", "board", "chart"}; !slices.Equal(got, want) {
		b.t.Errorf("the outputs are %q, want %q", got, want)
	}
	if remote := b.Remote(); len(remote) > 0 {
		b.t.Errorf("the page asked other machines for %q", remote)
	}
}
