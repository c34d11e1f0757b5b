package prose

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/internal/testkit"
)

func chapter(dir string) *Chapter { return &Chapter{ID: "n1", Dir: dir, Warn: func(string) {}} }

func rendered(t *testing.T, c *Chapter, source string) string {
	t.Helper()
	set, err := c.Markdown(source, nil)
	return htmlOf(t, set, err)
}

func TestMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		"$a_1 * b_2 * c$":                                         `data-tex="a_1 * b_2 * c"`,
		"$$\na\n- b\n$$":                                          `class="math display"`,
		"\\begin{align}a &= b\\end{align}":                        `data-tex="\begin{align}a &amp;= b\end{align}"`,
		"| $|S|$ |\n|--|\n| 1 |":                                  `data-tex="|S|"`,
		"$$\nn!\n> 2^n\n$$":                                       "n!\n&gt; 2^n",
		"> a\n\n\\begin{align}n!\n> 2\\end{align}":                "n!\n&gt; 2",
		"a\n\n- > $$\n  > n!\n  > > 2^n\n  > $$":                  "\nn!\n&gt; 2^n\n",
		`<object data="a.svg"><svg></svg></object> after`:         "after",
		`<video><svg></svg><input type="checkbox"></video> after`: "after",
		`<pre><code class="language-go">a</code><span class="math">b</span></pre> after`: "after",
		`$a<b$`:            "<code>a&lt;b</code>",
		`See \eqref{sum}.`: `data-tex="\eqref{sum}"`,
		`\begin{matrix}\begin{matrix}a\end{matrix}_b\end{matrix}`: `_b\end{matrix}</code>`,
		"From $5 to $6, or \\$7.":                                 "From $5 to $6, or $7.",
		`$\approx$100 of $n$`:                                     "</span>100 of <span",
		`<ol type="a"><li><strike>b</strike></ol>`:                `<ol type="a"><li><strike>b`,
		`$1 \text{ if $n$}$`:                                      `data-tex="1 \text{ if $n$}"`,
		`$a^{b$ and $c$`:                                          `data-tex="c"`,
		`<p hidden>a</p>`:                                         "<p hidden",
		"`$a$` is code":                                           "<code>$a$</code>",
		"```sh\necho $a $b\n```":                                  "echo $a $b",
		"~~~\n$a$\n~~~":                                           "$a$",
		"```go\nreturn\n```":                                      `<span class="keyword">return</span>`,
		"> [!TIP]\n> Prune.":                                      `<p class="label">Tip</p><p>Prune.</p>`,
		`<div class="alert alert-info">Hi</div>`:                  `class="callout note"`,
		`Add --tree, "now".`:                                      "Add --tree, “now”.",
		"- [x] done":                                              "☑",
		"# A\n# A":                                                `id="n1-a--2"`,
		"[back](#Two-Words)":                                      `href="#n1-two-words"`,
		"[next](absent.ipynb)":                                    "<a>next</a>",
		"<div><b>unclosed":                                        "</b></div>",
	} {
		testkit.Contains(t, rendered(t, chapter(""), source), want)
	}
}

func htmlOf(t *testing.T, set []Block, err error) string {
	t.Helper()
	testkit.Check(t, err)
	var all strings.Builder
	for _, b := range set {
		all.WriteString(b.HTML)
	}
	return all.String()
}

func TestHTMLOutputs(t *testing.T) {
	dir := t.TempDir()
	testkit.Write(t, filepath.Join(dir, "a.wav"), "RIFF....WAVEfmt ")
	testkit.Write(t, filepath.Join(dir, "marks.wav"), "name,mark")
	for source, want := range map[string]string{
		`<style>#T_a, #T_b { background-color: #08306b; color: #f1f1f1 } td { color: red }</style><table><td id="T_b">x`: `style="color: red; background-color: #08306b; color: #f1f1f1"`,
		`<style>.bar { background: linear-gradient(90deg, #d65f5f 50.0%, transparent 50.0%) }</style><p class="bar">x`:   "linear-gradient(90deg",
		`<table><tr bgcolor="ffcc00"><td><font color="red">x`:                                                            `<tr style="background-color: #ffcc00"><td><span style="color: red">x`,
		`<table><td>-1 000.5e-3`: `<td class="number">`,
		`<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>half</annotation></semantics></math>`: "<mfrac><mn>1</mn><mn>2</mn></mfrac></semantics>",
		`<math><mfenced open="["><mi>a</mi><mi>b</mi></mfenced></math>`:                                        "<mrow><mo>[</mo><mi>a</mi><mo>,</mo><mi>b</mi><mo>)</mo></mrow>",
		`<p>$x^2$ and \(y\)`:                                                `data-tex="y"`,
		`<p class="tex2jax_ignore">$a and b$`:                               "$a and b$",
		`<audio><source src="data:audio/wav;base64,AA==">No sound.</audio>`: `<audio src="data:audio/wav;base64,AA==" controls="controls"></audio>`,
		`<audio src="a.wav"></audio>`:                                       `src="data:audio/wave;base64,`,
		`<audio src="marks.wav"></audio>`:                                   "Audio: see the notebook",
		`<video src="https://example.org/a.mp4"></video>`:                   `Video: <a href="https://example.org/a.mp4">`,
		`<iframe src="https://example.org/"></iframe>`:                      `Embedded page: <a href="https://example.org/">`,
	} {
		set, err := chapter(dir).HTML(source)
		testkit.Contains(t, htmlOf(t, set, err), want)
	}
}

func TestLaTeXIsNotMarkdown(t *testing.T) {
	set, err := chapter("").LaTeX("*a* <b> \\[x\n\n+y\\]")
	testkit.Contains(t, htmlOf(t, set, err), "*a* &lt;b&gt; ", `class="math display" data-tex="x`+"\n+y")
}

func TestFootnotesAreNumberedAcrossCells(t *testing.T) {
	c := chapter("")
	c.Define("[^a]: First.\n[^b]: Second.")
	testkit.Contains(t, rendered(t, c, "One.[^a]"), "First.", `value="1"`)
	testkit.Contains(t, rendered(t, c, "Two.[^b]"), "Second.", `value="2"`, `href="#n1-fn-2"`, `id="n1-fn-2"`)
}

func TestOnlyPicturesAreEmbedded(t *testing.T) {
	dir := t.TempDir()
	testkit.Write(t, filepath.Join(dir, "my board.svg"), "<svg></svg>")
	testkit.Write(t, filepath.Join(dir, "marks.png"), "not a picture")
	testkit.Contains(t, rendered(t, chapter(dir), "![](my%20board.svg) ![marks](marks.png) ![far](//localhost/a.png)"),
		`src="data:image/svg+xml;base64,`, "Image: marks", "Image: far")
}

// FuzzNothingRunsOrLoads parses the result as a browser would, and looks for what could act.
func FuzzNothingRunsOrLoads(f *testing.F) {
	for _, seed := range []string{
		`<script>a()</script><img src=x onerror=a()><iframe src="a.html"></iframe><p onclick="a()">text</p>`,
		`[a](javascript:a()) <a href=" JaVa&#x09;Script:a()">b</a> <a href="data:text/html,a" ping="a">c</a>`,
		`<p style="background:url(a.png);position:fixed;color:red">a</p><style>@import "a.css";</style><link rel=stylesheet href=a.css>`,
		`<svg onload="a()"><image href="a.png"/></svg><math><mtext><table><mglyph><style><img src=x onerror=a()>`,
		`<noscript><p title="</noscript><img src=x onerror=a()>">a</p></noscript><meta http-equiv=refresh content="0;a.html"><base href=a>`,
		`$</span><script>a()</script>$ <span class="math">\text{<img src=x>}</span> <form action=a><button>b</button></form>`,
		`<video poster=a.png autoplay><source src=a.mp4></video><iframe srcdoc="<script>a()</script>"></iframe><embed src=a><object data=a></object>`,
		`<math href="javascript:a()"><annotation-xml encoding="text/html"><img src=x></annotation-xml><mi onclick=a()>x</mi></math>`,
		`<style>p { background: url(a.png); color: red; position: fixed }</style><p bgcolor="red;background:url(a.png)">a</p>`,
		"```<script>\n</pre><script>a()</script>\n```\n# <img src=x onerror=a()> `<b>`",
	} {
		f.Add(seed)
	}
	active := strings.Fields("script style iframe object embed link meta base form input button svg source annotation-xml mglyph")
	f.Fuzz(func(t *testing.T, source string) {
		blocks, err := chapter(t.TempDir()).Markdown(source, nil)
		if err != nil {
			return // it is nested too deeply to parse
		}
		for _, b := range blocks {
			if b.Heading != nil {
				b.HTML += b.Heading.Label
			}
			root, err := parse(b.HTML)
			testkit.Check(t, err)
			for _, n := range elements(root) {
				acts := slices.Contains(active, n.Data)
				for _, a := range n.Attr {
					value := strings.ToLower(a.Val)
					acts = acts || strings.HasPrefix(a.Key, "on") || a.Key == "ping" || a.Key == "srcset" ||
						a.Key == "src" && !strings.HasPrefix(value, "data:") ||
						a.Key == "href" && (strings.HasPrefix(value, "javascript:") || strings.HasPrefix(value, "data:")) ||
						a.Key == "style" && (strings.Contains(value, "url(") || strings.Contains(value, "position"))
				}
				if acts {
					t.Errorf("%q gives %s", source, render(n))
				}
			}
		}
	})
}
