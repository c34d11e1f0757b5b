// Package page sets editions as one self-contained HTML file: a document or a deck of slides.
// Start at [New], or at [Figures] for a page with no notebook behind it. Go writes the content, with
// page.html and css; the scripts in js do what needs a browser: setting maths, drawing figures live,
// and fitting the content to slides or paper.
package page

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"clew/internal/lazy"
	"clew/render/handout/internal/edition"
)

//go:embed page.html css js
var files embed.FS

// Options say what a page is for.
type Options struct {
	Slides  bool
	Student bool   // otherwise it is a key
	For     string // the student whose own sheet it is, if any
	Paper   bool   // it will be printed, so only a figure with no still picture is drawn live
	Live    bool   // its figures can be edited, so it holds the solvers
	// Asset returns a third-party file of the installation, such as echarts.min.js.
	Asset func(name string) ([]byte, error)
}

// A Page is a finished handout.
type Page struct {
	HTML     []byte
	Footer   string // for each page of a PDF
	Warnings []string
}

// A layout is one way to set a page: a template of page.html, a script of js, and style sheets of css.
type layout struct {
	name, script string
	styles       []string
}

var (
	documentLayout = layout{"document", "document", []string{"text", "code", "document", "print"}}
	slidesLayout   = layout{"slides", "slides", []string{"text", "code", "slides"}}
	figuresLayout  = layout{"figures", "document", []string{"text", "code", "figures"}}
)

// A document is what the template sets.
type document struct {
	Options
	titles
	Edition  string
	Chapters []*chapter
	Style    template.CSS
	Scripts  []template.HTML
	Policy   string

	layout    layout
	warnings  []string
	live      bool              // something in it needs the viewer
	charts    bool              // and ECharts
	editable  bool              // and the solvers
	libraries map[string]string // see library
}

// New sets the editions, each as a chapter if there are several.
func New(editions []*edition.Edition, options Options) (*Page, error) {
	d := newDocument(options, documentLayout)
	if options.Slides {
		d.layout = slidesLayout
	}
	ids := map[string]string{}
	for i, e := range editions {
		ids[filepath.Base(e.Path)] = chapterID(i)
	}
	numbers := chapterNumbers(editions)
	for i, e := range editions {
		c := newChapter(d, e, chapterID(i), ids)
		if len(editions) > 1 {
			c.Number = strconv.Itoa(numbers[i])
		}
		if err := c.set(); err != nil {
			return nil, err
		}
		d.Chapters = append(d.Chapters, c)
	}
	d.entitle()
	markup, err := d.write()
	return &Page{HTML: markup, Footer: d.footer(), Warnings: d.warnings}, err
}

func newDocument(options Options, l layout) *document {
	return &document{Options: options, layout: l, libraries: map[string]string{}}
}

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "page.html")) })

func (d *document) write() ([]byte, error) {
	if err := d.equip(); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err := templates().ExecuteTemplate(&out, d.layout.name, d)
	return out.Bytes(), err
}

func chapterID(index int) string { return fmt.Sprintf("n%d", index+1) }

var firstNumber = lazy.Regexp(`\d+`)

// chapterNumbers keeps the numbers in names such as week3.ipynb, if they rise. Otherwise it counts from 1.
func chapterNumbers(editions []*edition.Edition) []int {
	var named, counted []int
	for i, e := range editions {
		n, err := strconv.Atoi(firstNumber().FindString(filepath.Base(e.Path)))
		if err == nil && n < 100 && (len(named) == 0 || n > named[len(named)-1]) {
			named = append(named, n)
		}
		counted = append(counted, i+1)
	}
	if len(named) == len(editions) {
		return named
	}
	return counted
}

// Pack reports whether the document is made of several notebooks.
func (d *document) Pack() bool { return len(d.Chapters) > 1 }

// entitle names the document: a pack is named after its course, and credits everyone.
func (d *document) entitle() {
	d.titles = d.Chapters[0].titles
	if d.Pack() {
		d.titles = titles{Title: cmp.Or(d.Course, "Course pack"), Date: d.Date}
		for _, c := range d.Chapters {
			for _, name := range c.Authors {
				if !slices.Contains(d.Authors, name) {
					d.Authors = append(d.Authors, name)
				}
			}
			if c.Date != d.Date {
				d.Date = ""
			}
		}
	}
	d.Edition = "Key · With solutions"
	if d.Student {
		d.Edition = "Student edition"
	}
}

// Mark is what every printed page and every slide says of itself: that it is a key, and whose it is.
func (d *document) Mark() string {
	var marks []string
	if !d.Student {
		marks = append(marks, "Key")
	}
	if d.For != "" {
		marks = append(marks, "For "+d.For)
	}
	return dotted(marks...)
}

func (d *document) footer() string { return dotted(d.Mark(), d.Course, d.Title) }

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
