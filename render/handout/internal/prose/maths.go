package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"clew/internal/lazy"
)

// As in Jupyter, maths is lifted out before the Markdown is read, since TeX is
// full of what Markdown would take for emphasis, lists and table columns.

type formula struct {
	typed, tex string
	display    bool
}

type formulas []formula

// A placeholder is one plain word, which Markdown leaves alone wherever it stands.
var placeholder = lazy.Regexp(`clewformula(\d+)x`)

// liftMaths replaces each formula in source with a placeholder.
func liftMaths(source string, delimiters []delimiter) (string, formulas) {
	var rest strings.Builder
	var found formulas
	depth := quoteDepth(source)
	for {
		start := strings.IndexAny(source, "$\\`")
		if start < 0 {
			return rest.String() + source, found
		}
		if at := strings.LastIndexByte(source[:start], '\n'); at >= 0 {
			depth = quoteDepth(source[at+1 : start])
		}
		rest.WriteString(source[:start])
		source = source[start:]
		if f, ok := formulaAt(source, delimiters); ok {
			f.tex = unquoted(f.tex, depth)
			fmt.Fprintf(&rest, "clewformula%dx", len(found))
			found, source = append(found, f), source[len(f.typed):]
		} else {
			n := literalAt(source)
			rest.WriteString(source[:n])
			source = source[n:]
		}
	}
}

// quoteDepth is the number of blockquotes that the line at the start of text is in.
func quoteDepth(text string) int { return strings.Count(quoteMarks().FindString(text), ">") }

// unquoted takes the marks of so many blockquotes off a formula's later lines. Any other > is a sign.
func unquoted(tex string, depth int) string {
	lines := strings.Split(tex, "\n")
	for i := 1; i < len(lines); i++ {
		for range depth {
			rest, quoted := strings.CutPrefix(strings.TrimLeft(lines[i], " \t"), ">")
			if !quoted {
				break
			}
			lines[i] = strings.TrimPrefix(rest, " ")
		}
	}
	return strings.Join(lines, "\n")
}

// paragraph is the start of text, as far as a formula or a code span can reach.
func paragraph(text string) string {
	const longest = 20_000
	text, _, _ = strings.Cut(text[:min(len(text), longest)], "\n\n")
	return text
}

type delimiter struct {
	open, close string
	display     bool
}

var (
	environment = lazy.Regexp(`^\\begin(\{[a-zA-Z]+\*?\})`)
	reference   = lazy.Regexp(`^\\(eq)?ref\{[^{}]+\}`)
	quoteMarks  = lazy.Regexp(`^(?:[ \t]*(?:>|[-+*] |\d+[.)] ))*`)
	// In Markdown the brackets need their backslash twice.
	inMarkdown = []delimiter{{"$$", "$$", true}, {"$", "$", false}, {`\\[`, `\\]`, true}, {`\\(`, `\\)`, false}}
	inText     = []delimiter{{"$$", "$$", true}, {"$", "$", false}, {`\[`, `\]`, true}, {`\(`, `\)`, false}}
)

func formulaAt(text string, delimiters []delimiter) (formula, bool) {
	if typed := reference().FindString(text); typed != "" {
		return formula{typed, typed, false}, true
	}
	if match := environment().FindStringSubmatch(text); match != nil {
		typed := wholeEnvironment(paragraph(text), match[1])
		return formula{typed, typed, true}, typed != ""
	}
	for _, d := range delimiters {
		if body, ok := strings.CutPrefix(text, d.open); ok {
			tex, after := cutUnescaped(paragraph(body), d.close)
			price := d.close == "$" && isAmount(tex) && isAmount(after) // as in "$5 or $6"
			ok = strings.TrimSpace(tex) != "" && !price && !strings.Contains(tex, "`")
			return formula{d.open + tex + d.close, tex, d.display}, ok
		}
	}
	return formula{}, false
}

var isAmount = lazy.Match(`^\d`)

// wholeEnvironment returns text as far as the end of the environment that it starts with, which may hold its like.
func wholeEnvironment(text, name string) string {
	end, open := 0, 0
	for part := range strings.SplitAfterSeq(text, `\end`+name) {
		end += len(part)
		if open += strings.Count(part, `\begin`+name) - 1; open == 0 && strings.HasSuffix(part, `\end`+name) {
			return text[:end]
		}
	}
	return ""
}

// cutUnescaped cuts text around the first delimiter that follows no backslash, and is not in braces, as in
// \text{if $n$}. If the braces are never closed, the first will do. Without one, both parts are empty.
func cutUnescaped(text, delimiter string) (before, after string) {
	for i, braces := 0, 0; i < len(text); i++ {
		if strings.HasPrefix(text[i:], delimiter) && (braces <= 0 || before == "") {
			if before, after = text[:i], text[i+len(delimiter):]; braces <= 0 {
				break
			}
		}
		switch text[i] {
		case '\\':
			i++
		case '{':
			braces++
		case '}':
			braces--
		}
	}
	return before, after
}

// literalAt is the length of the escape, the code or the lone dollar that text starts with.
func literalAt(text string) int {
	switch text[0] {
	case '$':
		return 1
	case '\\':
		return min(2, len(text))
	}
	ticks := text[:len(text)-len(strings.TrimLeft(text, "`"))]
	if len(ticks) < len("```") {
		text = paragraph(text)
	}
	if code, _, closed := strings.Cut(text[len(ticks):], ticks); closed {
		return len(code) + 2*len(ticks)
	}
	return len(ticks)
}

// findMaths marks the formulas in the text of a tree that did not come from Markdown.
func findMaths(root *html.Node) {
	for _, n := range slices.Collect(root.Descendants()) {
		if n.Type == html.TextNode && !within(n, "code", "pre", "svg", "math", "script", "style", "textarea") && !ignored(n) {
			if text, found := liftMaths(n.Data, inText); len(found) > 0 {
				replace(n, found.asMaths(text)...)
			}
		}
	}
}

// ignored reports whether n is in an element that tells MathJax to pass it over, as pandas can.
func ignored(n *html.Node) bool {
	for parent := range n.Ancestors() {
		if class := get(parent, "class"); strings.Contains(class, "mathjax_ignore") || strings.Contains(class, "tex2jax_ignore") {
			return true
		}
	}
	return false
}

// restore puts the formulas back: as maths in prose, and as typed in code and attributes.
func (found formulas) restore(root *html.Node) {
	if len(found) == 0 {
		return
	}
	for _, n := range slices.Collect(root.Descendants()) {
		for i, attribute := range n.Attr {
			n.Attr[i].Val = found.asTyped(attribute.Val)
		}
		if n.Type == html.TextNode && within(n, "code", "pre", "svg") {
			n.Data = found.asTyped(n.Data)
		} else if n.Type == html.TextNode {
			replace(n, found.asMaths(n.Data)...)
		}
	}
}

func (found formulas) lookUp(word string) formula {
	i, err := strconv.Atoi(placeholder().FindStringSubmatch(word)[1])
	if err != nil || i >= len(found) { // the author's own word
		return formula{typed: word, tex: word}
	}
	return found[i]
}

func (found formulas) asTyped(text string) string {
	return placeholder().ReplaceAllStringFunc(text, func(word string) string { return found.lookUp(word).typed })
}

func (found formulas) asMaths(text string) []*html.Node {
	var nodes []*html.Node
	done := 0
	for _, at := range placeholder().FindAllStringIndex(text, -1) {
		f, class := found.lookUp(text[at[0]:at[1]]), "math"
		if f.display {
			class = "math display"
		}
		nodes = append(nodes, textNode(text[done:at[0]]), element("span", class, textNode(f.tex)))
		done = at[1]
	}
	return append(nodes, textNode(text[done:]))
}
