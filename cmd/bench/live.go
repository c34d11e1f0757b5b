package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"clew/internal/headless"
	"clew/render/handout"
	"clew/render/viewer"
)

//go:embed live.js
var liveFiles embed.FS

// edits times Edit in every figure of the course that has one, in the pages that clew handout --live makes.
func edits(b *bench) {
	const allowed = 200 * time.Millisecond
	browser, err := handout.FindBrowser()
	b.fail(err)
	script, err := viewer.Link(liveFiles, "live.js")
	b.fail(err)
	root := strings.TrimSpace(b.once(command{args: []string{"go", "list", "-m", "-f", "{{.Dir}}"}}).output)
	b.addAssets(root)
	b.addSolvers()
	lessons, err := filepath.Glob(filepath.Join(root, "notebooks", "*.ipynb"))
	if b.fail(err); b.err != nil {
		return
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(headless.Options(browser), chromedp.WindowSize(1280, 720))...)
	defer stop()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()

	var all []time.Duration
	for _, lesson := range lessons {
		page := filepath.Join(b.dir, filepath.Base(lesson)+".html")
		b.once(command{args: []string{b.binary, "handout", lesson, "--key", "--live", "-o", page}}.with("CLEW_HOME=" + b.dir))
		times, err := timeEdits(ctx, page, script)
		if b.fail(err); len(times) > 0 {
			task := fmt.Sprintf("The slowest of %d edits in %s", len(times), filepath.Base(lesson))
			b.add(row{task: task, ours: slices.Max(times), peer: "the time allowed", theirs: allowed, target: 1})
		}
		all = append(all, times...)
	}
	if slices.Sort(all); len(all) == 0 {
		b.fail(errors.New("no figure of the course can be edited"))
		return
	}
	b.add(row{task: fmt.Sprintf("The median of all %d edits", len(all)), ours: all[len(all)/2], peer: "the time allowed", theirs: allowed, target: 1})
}

// addSolvers adds the WebAssembly to the assets.
func (b *bench) addSolvers() {
	path := filepath.Join(b.dir, "clew.wasm")
	b.once(command{args: []string{"go", "build", "-buildmode=c-shared", "-ldflags=-s -w", "-o", path, "clew/render/live/wasm"}, env: []string{"GOOS=wasip1", "GOARCH=wasm"}})
	module, err := os.ReadFile(path)
	b.fail(err)
	b.file(filepath.Join("assets", viewer.SolversAsset), string(viewer.PackSolvers(module)))
}

func timeEdits(ctx context.Context, page, script string) ([]time.Duration, error) {
	if _, err := chromedp.Run(ctx, chromedp.Navigate("file://"+page)); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	// A page draws a figure when it comes into view.
	return chromedp.Run(ctx, chromedp.Evaluate[[]time.Duration](`(async ({ timeEdits }) => {
		const times = [];
		for (const each of document.querySelectorAll(".figure:has(> script, > .live)")) {
			each.closest("details")?.setAttribute("open", "");
			each.scrollIntoView();
			while (!each.querySelector("[data-state]:not([data-state=drawing])")) await new Promise(requestAnimationFrame);
			if (each.querySelector(".clew-edit")) times.push(...await timeEdits(each.querySelector(".clew-figure")));
		}
		return times.map((ms) => Math.round(ms * 1e6));
	})(`+script+`)`, chromedp.EvalAwaitPromise))
}
