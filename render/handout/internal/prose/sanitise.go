package prose

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"golang.org/x/net/html"
)

// sanitise returns a tree with only what the policy allows. What is worth keeping
// of the rest is first put into a harmless form.
func sanitise(root *html.Node) (*html.Node, error) {
	inlineStyles(root)
	for _, n := range elements(root) {
		switch {
		case n.Data == "svg" && !within(n, "svg"):
			// As an image, an SVG runs no script and loads nothing.
			image := element("img", "")
			set(image, "src", DataURL(svgType, []byte(render(n))))
			replace(n, image)
		case n.Data == "audio" || n.Data == "video":
			liftSource(n)
		case liveTags[n.Data] != "" || strings.HasPrefix(n.Data, "annotation"):
			empty(n)
		case n.Data == "mfenced":
			spellOutFence(n)
		case n.Data == "font":
			n.Data = "span"
		case n.Data == "input" && get(n, "type") == "checkbox":
			replace(n, textNode(tick(n)))
		case n.Data == "a" && get(n, "id") == "":
			set(n, "id", get(n, "name"))
		}
	}
	return parse(policy().Sanitize(render(slices.Collect(root.ChildNodes())...)))
}

func tick(checkbox *html.Node) string {
	if slices.ContainsFunc(checkbox.Attr, func(a html.Attribute) bool { return a.Key == "checked" }) {
		return "☑"
	}
	return "☐"
}

var policy = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	tags := strings.Fields(`a abbr b blockquote br caption center cite code dd del details div dl dt em figcaption figure
		h1 h2 h3 h4 h5 h6 hr i ins kbd li mark ol p pre q s samp section small span strike strong sub summary sup
		table tbody td tfoot th thead tr tt u ul var`)
	// None of these reaches the page: rewrite puts a mark or a player in the place of each.
	replaced := append(slices.Collect(maps.Keys(liveTags)), "audio", "video")
	tags = slices.Concat(tags, mathTags, replaced)
	p.AllowAttrs("src", "data").OnElements(replaced...)
	p.AllowAttrs(mathAttributes...).Matching(regexp.MustCompile(`^[\w.+-]+$`)).OnElements(mathTags...)
	p.AllowElements(tags...)
	p.AllowNoAttrs().OnElements(tags...)
	p.AllowAttrs("id", "title", "lang", "dir", "hidden").Globally()
	p.AllowAttrs("align").Matching(bluemonday.CellAlign).Globally()
	p.AllowAttrs("colspan", "rowspan", "start", "value").Matching(bluemonday.Integer).OnElements("td", "th", "ol", "li")
	p.AllowAttrs("type").Matching(bluemonday.ListType).OnElements("ol", "li")
	p.AllowAttrs("open").OnElements("details")
	p.AllowAttrs("width", "height").Matching(regexp.MustCompile(`^\d{1,4}(px|%)?$`)).OnElements("img", "video")
	// Every address passes through link or embed, which let through only what they know.
	p.AllowAttrs("href").OnElements("a")
	p.AllowAttrs("src", "alt").OnElements("img")
	p.AllowAttrs("class").Matching(regexp.MustCompile(
		`^(math( display)?|footnotes|footnote-(back)?ref|language-[\w+#-]+|alert( alert-[a-z]+)+)$`)).Globally()
	p.AllowStyles("font-weight", "font-style", "text-align", "text-decoration",
		"vertical-align", "white-space", "list-style-type", "width", "height", "padding", "border", "border-top", "border-right", "border-bottom", "border-left").Globally()
	// Colours and gradients: no other function, such as url, can be spelt with these.
	p.AllowStyles("color", "background-color", "background").Matching(
		regexp.MustCompile(`^(?:(?:linear-gradient|rgba?|hsla?)\(|[-#\w ,./%)])+$`)).Globally()
	p.AllowStyles("display").MatchingEnum("none", "inline-block").Globally()
	return p
})
