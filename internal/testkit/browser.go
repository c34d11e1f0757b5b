package testkit

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"clew/internal/headless"
)

// A Browser is one tab of a headless Chromium whose network is cut: it reaches only files and
// this machine. Its methods fail the test on an error.
type Browser struct {
	// Ctx is the tab's chromedp context.
	Ctx context.Context

	t        testing.TB
	mu       sync.Mutex
	requests []string
	errors   []string
}

// BrowserPath is Chromium's name or path.
func BrowserPath(t testing.TB) string {
	t.Helper()
	return need(t, "CLEW_TEST_BROWSER")
}

// NewBrowser starts Chromium for the length of the test. It needs no installation.
func NewBrowser(t testing.TB) *Browser {
	t.Helper()
	options := append(headless.Options(BrowserPath(t), "localhost", "127.0.0.1"), chromedp.WindowSize(1280, 1000))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	b := &Browser{Ctx: ctx, t: t}
	t.Cleanup(func() {
		if t.Failed() {
			b.Screenshot("failed-" + url.PathEscape(t.Name()))
		}
	})
	Check(t, chromedp.Listen(ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			b.record(&b.requests, sent.Request.URL)
		}
	}))
	// A headless tab has no focus of its own, and JupyterLab follows the focus.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	Check(t, err)
	console := chromedp.Console(ctx)
	go func() {
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError {
				b.record(&b.errors, message.String())
			}
		}
	}()
	return b
}

func (b *Browser) record(list *[]string, entry string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	*list = append(*list, entry)
}

// Requests lists every address that the tab has asked for.
func (b *Browser) Requests() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.requests)
}

// Remote lists the requests that were meant for another machine.
func (b *Browser) Remote() []string {
	return slices.DeleteFunc(b.Requests(), func(address string) bool {
		u, err := url.Parse(address)
		return err == nil && slices.Contains([]string{"", "localhost", "127.0.0.1"}, u.Hostname())
	})
}

// Errors lists the console's errors and the uncaught exceptions so far.
func (b *Browser) Errors() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.errors)
}

func run[T any](b *Browser, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v\nconsole errors: %q", what, err, b.Errors())
	}
	return result
}

// Do runs chromedp actions in order.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, "driving the browser", chromedp.Steps(steps...))
}

// Open loads a URL, or a file by its absolute path.
func (b *Browser) Open(address string) {
	b.t.Helper()
	if filepath.IsAbs(address) {
		address = (&url.URL{Scheme: "file", Path: address}).String()
	}
	run(b, "opening "+address, chromedp.Navigate(address))
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
// Use [chromedp.Void] for T when the value does not matter.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return run(b, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Wait waits until a JavaScript expression is truthy.
func (b *Browser) Wait(expression string) {
	b.t.Helper()
	Eventually(b.t, expression, func() bool { return Eval[bool](b, "Boolean("+expression+")") })
}

// Screenshot saves the whole page as name.png in CLEW_TEST_SHOTS, if that is set.
func (b *Browser) Screenshot(name string) {
	b.t.Helper()
	if dir := os.Getenv("CLEW_TEST_SHOTS"); dir != "" {
		png := run(b, "taking a screenshot", chromedp.FullScreenshot(100))
		Check(b.t, os.MkdirAll(dir, 0o755))
		Check(b.t, os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644))
	}
}
