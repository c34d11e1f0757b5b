package chrome

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"sync"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"clew/internal/headless"
)

// Papers are the sizes of paper, by name.
var Papers = map[string]chromedp.PaperSize{"a4": chromedp.PaperA4, "letter": chromedp.PaperLetter}

// Paper is what a document is printed on. Its footer also shows the page's number.
type Paper struct {
	Size   chromedp.PaperSize
	Footer string
}

// patience ends a print that hangs.
const patience = 10 * time.Minute

// A Printer is a running browser. It can print many pages on one kind of paper, and several at once.
type Printer struct {
	program string
	browser context.Context
	stop    context.CancelFunc

	mu   sync.Mutex
	idle []context.Context // tabs: to open one starts a process, which takes as long as a short print
}

// Start runs the browser that [Find] finds, until Close is called or ctx ends.
func Start(ctx context.Context) (*Printer, error) {
	program, err := Find()
	if err != nil {
		return nil, err
	}
	p := &Printer{program: program}
	ctx, p.stop = chromedp.NewExecAllocator(ctx, append(headless.Options(program),
		chromedp.Flag("font-render-hinting", "none"), // or letters are spaced for a screen's pixels
	)...)
	p.browser, _ = chromedp.NewContext(ctx, chromedp.WithErrorf(func(string, ...any) {})) // what matters is returned
	if err := chromedp.Do(p.browser); err != nil {
		p.Close()
		return nil, fmt.Errorf("starting %s: %w", program, err)
	}
	return p, nil
}

// Close ends the browser.
func (p *Printer) Close() { p.stop() }

// Print returns a PDF of a self-contained page, with a bookmark for each heading, once the page's
// promise clewReady is kept. The page can lay itself out first: its print styles apply from the start,
// in a window of the paper's size. With no paper, the page's own style gives the size.
func (p *Printer) Print(ctx context.Context, document []byte, paper *Paper) ([]byte, error) {
	tab, err := p.takeTab()
	var pdf []byte
	if err == nil {
		pdf, err = printIn(ctx, tab, document, paper)
	}
	if err != nil {
		return nil, fmt.Errorf("printing with %s: %w", p.program, err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, tab)
	return pdf, nil
}

// takeTab returns an idle tab, or a new one. It closes with the browser.
func (p *Printer) takeTab() (context.Context, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) > 0 {
		tab := p.idle[0]
		p.idle = p.idle[1:]
		return tab, nil
	}
	tab, _ := chromedp.NewContext(p.browser)
	return tab, chromedp.Do(tab)
}

func printIn(ctx, tab context.Context, document []byte, paper *Paper) ([]byte, error) {
	tab, cancel := context.WithTimeout(tab, patience)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()

	// Nothing of the last student's page may be left.
	if _, err := chromedp.Run(tab, chromedp.Navigate("about:blank")); err != nil {
		return nil, err
	}
	if err := paper.preview(tab); err != nil {
		return nil, err
	}
	if err := load(tab, document); err != nil {
		return nil, err
	}
	return printNumbered(tab, paper)
}

func (p *Paper) preview(ctx context.Context) error {
	if p == nil {
		return nil
	}
	if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		return err
	}
	const pixelsPerInch = 96
	return chromedp.Do(ctx, chromedp.EmulateViewport(int64(p.Size.Width*pixelsPerInch), int64(p.Size.Height*pixelsPerInch)))
}

// load hands the page over directly. A confined browser, such as Ubuntu's snap, could not read a temporary file.
func load(ctx context.Context, document []byte) error {
	frames, err := chromedp.Call(ctx, page.GetFrameTree, struct{}{})
	if err != nil {
		return err
	}
	content := page.SetDocumentContentParams{FrameID: frames.FrameTree.Frame.ID, HTML: string(document)}
	if _, err := chromedp.Call(ctx, page.SetDocumentContent, content); err != nil {
		return err
	}
	return chromedp.Do(ctx, chromedp.Evaluate[chromedp.Void](`(async () => {
		if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
		await clewReady;
	})()`, chromedp.EvalAwaitPromise))
}

// printNumbered prints again if a link in the contents has a data-page that is not where its target fell.
func printNumbered(ctx context.Context, paper *Paper) ([]byte, error) {
	printing := chromedp.PrintToPDF(paper.options()...)
	pdf, err := chromedp.Run(ctx, printing)
	if err != nil {
		return nil, err
	}
	pages, err := json.Marshal(destinations(pdf))
	if err != nil {
		return nil, err
	}
	wrong, err := chromedp.Run(ctx, chromedp.Evaluate[int](`[...document.querySelectorAll("nav.contents a")].filter((link) => {
		const page = String((`+string(pages)+`)[decodeURIComponent(link.getAttribute("href").slice(1))] ?? "");
		return link.dataset.page !== (link.dataset.page = page);
	}).length`))
	if err != nil || wrong == 0 {
		return pdf, err
	}
	return chromedp.Run(ctx, printing)
}

func (p *Paper) options() []chromedp.PDFOption {
	options := []chromedp.PDFOption{chromedp.PDFPrintBackground(), chromedp.PDFOutlineAndTagged(), chromedp.PDFStream()}
	if p == nil {
		return append(options, chromedp.PDFPreferCSSPageSize())
	}
	footer := `<div style="display:flex;gap:2em;width:660px;margin:0 auto 4mm;font:9.1pt Helvetica,Arial,'Liberation Sans',sans-serif;color:#444">
		<span style="flex:1;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">` + html.EscapeString(p.Footer) + `</span>
		<span><span class="pageNumber"></span>/<span class="totalPages"></span></span></div>`
	return append(options, chromedp.PDFPaper(p.Size), chromedp.PDFHeaderTemplate("<span></span>"), chromedp.PDFFooterTemplate(footer))
}
