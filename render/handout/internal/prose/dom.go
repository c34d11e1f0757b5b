package prose

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// parse returns a div that holds the fragment, with every element closed.
func parse(fragment string) (*html.Node, error) {
	root := element("div", "")
	nodes, err := html.ParseFragment(strings.NewReader(fragment), element("div", ""))
	for _, n := range nodes {
		root.AppendChild(n)
	}
	return root, err
}

func render(nodes ...*html.Node) string {
	var b strings.Builder
	for _, n := range nodes {
		_ = html.Render(&b, n) // a Builder takes everything, and a parsed tree is well formed
	}
	return b.String()
}

func element(tag, class string, children ...*html.Node) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: tag, DataAtom: atom.Lookup([]byte(tag))}
	set(n, "class", class)
	for _, child := range children {
		n.AppendChild(child)
	}
	return n
}

func textNode(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

// trusted is markup that the handout made itself.
func trusted(markup string) *html.Node { return &html.Node{Type: html.RawNode, Data: markup} }

func get(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// set removes the attribute if value is empty.
func set(n *html.Node, key, value string) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
	if value != "" {
		n.Attr = append(n.Attr, html.Attribute{Key: key, Val: value})
	}
}

// replace does nothing to a node that has left the tree since [elements] listed it.
func replace(old *html.Node, nodes ...*html.Node) {
	if old.Parent == nil {
		return
	}
	for _, n := range nodes {
		old.Parent.InsertBefore(n, old)
	}
	old.Parent.RemoveChild(old)
}

func empty(n *html.Node) {
	for n.FirstChild != nil {
		n.RemoveChild(n.FirstChild)
	}
}

// wrap puts n inside wrapper, in its place.
func wrap(n, wrapper *html.Node) {
	replace(n, wrapper)
	wrapper.AppendChild(n)
}

// elements lists those under root, in a slice so that the tree can change meanwhile.
func elements(root *html.Node) []*html.Node {
	return slices.DeleteFunc(slices.Collect(root.Descendants()), func(n *html.Node) bool { return n.Type != html.ElementNode })
}

func within(n *html.Node, tags ...string) bool {
	for parent := range n.Ancestors() {
		if slices.Contains(tags, parent.Data) {
			return true
		}
	}
	return false
}

func textOf(root *html.Node) string {
	var b strings.Builder
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			b.WriteString(n.Data)
		}
	}
	return b.String()
}

// wordlessTags show something even with no text in them.
var wordlessTags = strings.Fields("img hr table audio video")

func isEmpty(root *html.Node) bool {
	return strings.TrimSpace(textOf(root)) == "" &&
		!slices.ContainsFunc(elements(root), func(n *html.Node) bool {
			return slices.Contains(wordlessTags, n.Data) || liveTags[n.Data] != "" || n.Data == "a" && get(n, "id") != ""
		})
}

var blockTags = strings.Fields("p div pre h1 h2 h3 h4 h5 h6 ul ol dl blockquote aside hr details figure section center")

// paragraphs takes the children out of root, and gathers loose text into paragraphs.
func paragraphs(root *html.Node) []*html.Node {
	var blocks []*html.Node
	var loose *html.Node
	for _, n := range slices.Collect(root.ChildNodes()) {
		root.RemoveChild(n)
		switch {
		case n.Type == html.RawNode || n.Type == html.ElementNode && slices.Contains(blockTags, n.Data):
			blocks, loose = append(blocks, n), nil
		case loose != nil:
			loose.AppendChild(n)
		case n.Type != html.TextNode || strings.TrimSpace(n.Data) != "":
			loose = element("div", "", n)
			blocks = append(blocks, loose)
		}
	}
	return blocks
}
