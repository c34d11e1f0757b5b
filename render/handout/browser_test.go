package handout

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"clew/internal/home"
	"clew/internal/testkit"
	"clew/render/handout/internal/chrome"
	"clew/render/internal/player"
	"clew/render/internal/worksheet"
	"clew/solvers/queens"
	"clew/solvers/stream"
)

// TestMain makes exports use the installation under test, and the tests' browser.
func TestMain(m *testing.M) {
	if prefix := os.Getenv("CLEW_TEST_PREFIX"); prefix != "" {
		_ = os.Setenv("CLEW_HOME", string(home.Under(prefix)))
		_ = os.Setenv(chrome.Setting, os.Getenv("CLEW_TEST_BROWSER"))
	}
	m.Run()
}

// installed skips a test that needs those two. Such a test mostly waits for other programs, so it runs beside others.
func installed(t *testing.T) {
	t.Helper()
	testkit.Home(t)
	testkit.BrowserPath(t)
	t.Parallel()
}

func open(b *testkit.Browser, e exported) {
	b.Open(e.path)
	testkit.Eval[chromedp.Void](b, "clewReady")
}

// quiet fails the test if a page asked for anything but itself, or had an error.
func quiet(t *testing.T, b *testkit.Browser) {
	t.Helper()
	for _, address := range b.Requests() {
		if !strings.HasPrefix(address, "data:") && !regexp.MustCompile(`^file:.*\.html(#.*)?$`).MatchString(address) {
			t.Errorf("the page asked for %.100s", address)
		}
	}
	if errs := b.Errors(); len(errs) > 0 {
		t.Errorf("the page had errors: %q", errs)
	}
}

func is[T comparable](t *testing.T, b *testkit.Browser, expression string, want T) {
	t.Helper()
	if got := testkit.Eval[T](b, expression); got != want {
		t.Errorf("%s\nis %v, want %v", expression, got, want)
	}
}

func playerCell(t *testing.T) object {
	t.Helper()
	f, err := player.New(t.Context(), stream.Of(queens.New(4)), player.Options{Notes: map[int]string{9: "The way back."}})
	testkit.Check(t, err)
	f.Data.Caption = "Four queens, step by step."
	return code("%queens 4 --play", shown(f.Bundle()))
}

func TestMathsAndPlayersWithScriptsAndWithout(t *testing.T) {
	installed(t)
	b := testkit.NewBrowser(t)
	page := export(t, Request{Output: "a.html"}, save(t, nil, text(`$\frac{Q}{2}$`), playerCell(t)))
	const visible = `[...document.querySelectorAll(".katex-html .mfrac, .math > code, .clew-player, .still img")]
		.filter((e) => e.checkVisibility()).map((e) => e.localName).join()`
	open(b, page)
	b.Wait(`document.querySelector('[data-state="drawn"]')`)
	is(t, b, visible, "span,section")

	_, err := chromedp.Call(b.Ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	testkit.Check(t, err)
	b.Open(page.path)
	is(t, b, visible, "code,img")
	is(t, b, `document.querySelector(".math").innerText`, `\frac{Q}{2}`)
	is(t, b, `document.querySelector(".still img").naturalWidth > 0`, true)
	quiet(t, b)
}

// maths has formulas, tables and outputs of the kinds that a handout could get wrong.
const maths = "testdata/maths.ipynb"

func TestAPageSaysWhatTheNotebookSaid(t *testing.T) {
	installed(t)
	b := testkit.NewBrowser(t)
	for _, slides := range []bool{true, false} {
		open(b, export(t, Request{Output: "a.html", Slides: slides}, maths, maths))
		is(t, b, `[...document.querySelectorAll(".math:not(:has(math))")].map((e) => e.textContent).join(" ")`, `\nonsense{x} \nonsense{x}`)
		is(t, b, `[...document.querySelectorAll(".katex-html > .tag")].map((e) => e.textContent).join("").replace(/[^\w]/g, "")`, "1A2345W1A2345W")
		is(t, b, `[...document.querySelectorAll('[data-tex*="eqref"] .katex-html')].map((e) => e.textContent).join("")`, "(2)(1)(2)(1)")
	}
	b.Screenshot("maths")
	for _, face := range []string{"AMS", "Caligraphic", "Fraktur", "Math"} {
		is(t, b, `[...document.fonts].some((font) => font.family === "KaTeX_`+face+`" && font.status === "loaded")`, true)
	}
	is(t, b, `document.querySelector(".overline .overline-line").offsetWidth > 30`, true)
	is(t, b, `getComputedStyle(document.querySelector("td")).backgroundColor`, "rgb(8, 48, 107)")
	is(t, b, `document.querySelector(".rich mfrac:not(.katex *)").children[0].getBoundingClientRect().bottom <=
		document.querySelector(".rich mfrac:not(.katex *)").children[1].getBoundingClientRect().top`, true)
	b.Wait(`document.querySelector("audio").readyState > 0`)
	testkit.Contains(t, testkit.Eval[string](b, "document.body.innerText"), "Plotly figure", "Embedded page: https://example.org/talk")
	quiet(t, b)
}

func TestAnswersOnSlidesWaitForAClick(t *testing.T) {
	installed(t)
	b := testkit.NewBrowser(t)
	open(b, export(t, Request{Output: "a.html", Slides: true}, save(t, nil,
		text("## a\n\n<!-- BEGIN SOLUTION -->\nb\n<!-- END SOLUTION -->"),
		tagged("hide-input", code("c\n// BEGIN SOLUTION\nd\n// END SOLUTION", printed("e"))), text("f", "solution"))))
	for _, want := range []string{"a", "abc", "abcde", "abcdef"} {
		b.Do(chromedp.KeyEvent(kb.PageDown))
		b.Wait(`document.querySelector(".current").innerText.replace(/\s/g, "") === "` + want + `"`)
	}
}

func TestSlidesKeepTogetherWhatIsReadTogether(t *testing.T) {
	installed(t)
	questions, key, err := worksheet.New(t.Context(), stream.Of(queens.New(4)), worksheet.Options{Seed: 1, Next: 2})
	testkit.Check(t, err)
	b := testkit.NewBrowser(t)
	open(b, export(t, Request{Output: "a.html", Slides: true}, save(t, nil,
		slide("slide", text("## Topic")), tagged("hide-input", code("sheet", shown(questions.Bundle()), shown(key.Bundle()))),
		slide("slide", playerCell(t)), text("Because\n\n```\n"+strings.Repeat("so\n", 8)+"```", "solution"),
		slide("slide", code("dump", printed(strings.Repeat(strings.Repeat("x\n", 12)+"\n", 3)))))))
	is(t, b, `[...document.querySelectorAll(".slide")].slice(1).map((slide) =>
		[...new Set(slide.textContent.match(/Topic|Worksheet|Answers|Four queens|Because|so\n|dump|x\n/g))].join("+").replaceAll("\n", "")).join()`,
		"Topic+Worksheet,Answers,Worksheet,Answers,Four queens,Topic+Because+so,Topic+dump+x")
}

func TestKeysAndAClickerDriveSlides(t *testing.T) {
	installed(t)
	b := testkit.NewBrowser(t)
	open(b, export(t, Request{Output: "a.html", Slides: true}, save(t, object{"title": "Week"},
		slide("slide", text("one")), slide("fragment", text("two")), slide("notes", text("aside")),
		slide("slide", playerCell(t)), slide("slide", text("end")))))
	for _, step := range []struct{ key, want string }{
		{kb.ArrowLeft, "^Week"}, {kb.ArrowRight, "^one$"}, {kb.PageDown, `^one\s+two$`}, {"n", `two\s+aside$`}, {"n", "two$"},
		{" ", `Step 0\b`}, {kb.Enter, `Step 0\b`}, {kb.PageDown, `Step 1\b`}, {kb.ArrowRight, `Step 2\b`},
		{kb.Escape, `Step 2\b`}, {kb.PageDown, "^end$"}, {kb.PageUp, `Step 2\b`},
		// A clicker leaves the player at its last step, and at its first.
		{kb.Enter + kb.End, `Step 79\b`}, {kb.PageDown, "^end$"}, {kb.PageUp, `Step 79\b`}, {kb.Enter + kb.ArrowRight, "^end$"},
		{kb.PageUp, `Step 79\b`}, {kb.Enter + kb.Home, `Step 0\b`}, {kb.PageUp, `two$`},
		{kb.Home, "^Week"}, {kb.End, "^end$"},
	} {
		t.Logf("pressing %+q at %.80q", step.key, testkit.Eval[string](b, `document.querySelector(".current").innerText`))
		b.Do(chromedp.KeyEvent(step.key))
		b.Wait(fmt.Sprintf(`new RegExp(%q).test(document.querySelector(".current").innerText.trim())`, step.want))
	}
	b.Do(chromedp.Reload())
	b.Wait(`document.querySelector(".current")?.innerText === "end"`)
	quiet(t, b)
}

// spills shows each slide in turn, and names those on which something is out of bounds, too small, stranded or not drawn.
const spills = `(async () => {
	const faults = [];
	const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
	for (const [i, slide] of document.querySelectorAll(".slide").entries()) {
		location.hash = i + 1;
		do await frame(); while (!slide.matches(".current") || slide.querySelector('[data-state="drawing"]'));
		await frame();
		const beyond = (element, frame) => {
			const [a, b] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
			return Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 2;
		};
		for (const element of slide.querySelectorAll(".item, .item > *, .table > table, math, figcaption"))
			if (element.checkVisibility() && beyond(element, slide)) faults.push("slide " + (i + 1) + " spills " + element.localName);
		for (const live of slide.querySelectorAll(".live"))
			if (beyond(live.firstElementChild, live) || !live.querySelector('[data-state="drawn"]')) faults.push("slide " + (i + 1) + " has a bad figure");
		const labels = [...slide.querySelectorAll(".clew-tree-chart svg")].filter((tree) => tree.checkVisibility()).map((tree) => 16 * tree.getScreenCTM().a);
		if (labels.some((pixels) => pixels < 13.5)) faults.push("slide " + (i + 1) + " has a tree with labels of " + labels + " pixels");
		const [first, second] = slide.querySelectorAll(".item:not(.repeated)");
		if (!second && first?.matches(":has(> .output):not(:has(.line:nth-child(7)))")) faults.push("slide " + (i + 1) + " has only a short output");
	}
	return faults.join(", ");
})()`

func TestWhatDoesNotFitASlideIsCarriedOver(t *testing.T) {
	installed(t)
	b := testkit.NewBrowser(t)
	rows := func(format string) string {
		var all strings.Builder
		for i := range 60 {
			fmt.Fprintf(&all, format+"\n", i)
		}
		return all.String()
	}
	open(b, export(t, Request{Output: "a.html", Slides: true}, save(t, nil,
		text("## Long"), code(rows("row%d()"), printed(rows("row%d"))), text(rows("1. row%d")), text("|a|\n|-|\n"+rows("|row%d|")),
		text(rows("row%d\n")), text(strings.Repeat("word ", 1500)), text("$$"+strings.Repeat("x+", 100)+"1$$"), playerCell(t))))
	is(t, b, spills, "")
	is(t, b, `document.querySelector(".deck").textContent.match(/row\d+/g).every((row, i) => row === "row" + i % 60)`, true)
	is(t, b, `document.querySelector(".deck").textContent.match(/row\d+/g).length`, 300)
	is(t, b, `[...document.querySelectorAll(".content")].filter((c) => /row/.test(c.textContent)).every((c) => c.style.getPropertyValue("--zoom") >= 0.7)`, true)
	quiet(t, b)
}

func TestNothingFromANotebookRunsOrLoads(t *testing.T) {
	installed(t)
	var hits atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { hits.Add(1) }))
	defer server.Close()
	fill := strings.NewReplacer("URL", server.URL, "RUN", "window.ran=1;fetch('"+server.URL+"')").Replace
	picture := fill(`<svg xmlns="http://www.w3.org/2000/svg" onload="RUN"><script>RUN</script><image href="URL/a.png"/></svg>`)
	markup := picture + fill(`"></title></script><script>RUN</script><img src="URL" onerror="RUN"><iframe src="URL"></iframe>
<link rel="stylesheet" href="URL"><style>body{background:url(URL)}</style><p style="background:url(URL)">kept</p>
<meta http-equiv="refresh" content="0;URL"><object data="URL"></object><video poster="URL"></video><details open ontoggle="RUN">`)
	f := stub(markup, markup)
	f.SVG, f.Data.Caption = picture, markup
	path := save(t, object{"title": markup, "course": markup, "authors": []string{markup}},
		text(markup), text(fill("![](URL/b.png) $\\href{URL}{a} \\includegraphics{URL/c.png}$")),
		code(markup, printed(markup), shown(object{"text/html": markup}), shown(object{"image/svg+xml": picture}), shown(f.Bundle())))

	b := testkit.NewBrowser(t)
	for _, slides := range []bool{false, true} {
		page := export(t, Request{Output: "a.html", Slides: slides}, path)
		// The policy is a second guard, and would hide a fault in the first.
		policy := regexp.MustCompile(`<meta http-equiv="Content-Security-Policy"[^>]*>`).FindString(page.content)
		testkit.Contains(t, policy, "default-src &#39;none&#39;")
		testkit.Write(t, page.path, strings.Replace(page.content, policy, "", 1))
		open(b, page)
		testkit.Eval[chromedp.Void](b, `scrollTo(0, 1e6), location.hash = document.querySelectorAll(".slide").length`)
		b.Wait(`document.querySelector('[data-state="still"]')`)
		is(t, b, `"ran" in window`, false)
	}
	quiet(t, b)
	testkit.Contains(t, pdfText(t, export(t, Request{Output: "a.pdf"}, path)), "kept")
	if hits.Load() != 0 {
		t.Errorf("the server had %d requests", hits.Load())
	}
}
