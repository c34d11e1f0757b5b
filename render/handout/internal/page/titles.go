package page

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"clew/render/handout/internal/notebook"
)

// titles are what a notebook's metadata says of it.
type titles struct {
	Title, Course, Date string
	Authors             []string
	typeset             template.HTML // the title with its maths and code, if it was a heading
}

// Label is the title as it is set on the page.
func (t titles) Label() template.HTML {
	return cmp.Or(t.typeset, template.HTML(template.HTMLEscapeString(t.Title)))
}

func titlesOf(metadata notebook.Object) titles {
	return titles{
		Title: words(metadata, "title"), Course: words(metadata, "course"), Date: words(metadata, "date"),
		Authors: slices.Concat(names(notebook.Get[any](metadata, "authors")), names(notebook.Get[any](metadata, "author"))),
	}
}

// words also takes a number, such as a year typed without quotes.
func words(metadata notebook.Object, key string) string {
	if notebook.Get[float64](metadata, key) != 0 {
		return string(metadata[key])
	}
	return strings.TrimSpace(metadata.Text(key))
}

// names reads the format's own [{"name": …}], a list of names, or one name.
func names(value any) []string {
	switch value := value.(type) {
	case string:
		return []string{value}
	case map[string]any:
		return names(value["name"])
	case []any:
		var all []string
		for _, each := range value {
			all = append(all, names(each)...)
		}
		return all
	}
	return nil
}

// By lists the authors.
func (t titles) By() string {
	last := len(t.Authors) - 1
	if last < 1 {
		return strings.Join(t.Authors, "")
	}
	return strings.Join(t.Authors[:last], ", ") + " and " + t.Authors[last]
}
