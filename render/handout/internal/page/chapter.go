package page

import (
	"cmp"
	"fmt"
	"html/template"
	"path/filepath"
	"slices"
	"strings"

	"clew/render/handout/internal/edition"
	"clew/render/handout/internal/listing"
	"clew/render/handout/internal/notebook"
	"clew/render/handout/internal/prose"
)

// A chapter is one notebook.
type chapter struct {
	titles
	ID     string
	Number string // in a pack
	Anchor string // the id of the heading that became its title
	Cells  []cell

	document *document
	edition  *edition.Edition
	prose    *prose.Chapter
	language string
	at       int // the number of the cell being set
	figures  int // how many have a number so far
}

// A cell is a run of blocks, which Jupyter's slide metadata places together.
type cell struct {
	Blocks   []block
	Solution bool // the whole of it is one
	slide    string
}

// Labelled reports whether the cell opens with a label of its own, such as "Answer." in bold.
func (c cell) Labelled() bool {
	return len(c.Blocks) > 0 && strings.HasPrefix(string(c.Blocks[0].HTML), "<p><strong>")
}

// A block is a paragraph, a listing, a figure or the like. Its HTML is the handout's own, or sanitised.
type block struct {
	HTML     template.HTML
	heading  *prose.Heading
	answer   bool // it is a solution, or shows one: on a slide it waits for a click
	exercise bool // it is code with lines of a solution, which wait for a click
	folded   bool // it is code that shows only on request, and so never on a slide
}

func newChapter(d *document, e *edition.Edition, id string, pack map[string]string) *chapter {
	c := &chapter{titles: titlesOf(e.Metadata), ID: id, document: d, edition: e, language: e.Language()}
	c.prose = &prose.Chapter{ID: id, Dir: filepath.Dir(e.Path), Pack: pack, Warn: c.warn}
	return c
}

func (c *chapter) warn(message string) {
	c.document.warnings = append(c.document.warnings, fmt.Sprintf("%s: cell %d: %s", c.edition.Path, c.at, message))
}

func (c *chapter) set() error {
	for _, source := range c.edition.Cells {
		if source.Type == notebook.Markdown {
			c.prose.Define(string(source.Source))
		}
	}
	for _, source := range c.edition.Cells {
		c.at = source.Number
		blocks, err := c.blocksOf(source)
		if err != nil {
			return fmt.Errorf("%s: cell %d: %w", c.edition.Path, c.at, err)
		}
		slide := notebook.Get[notebook.Object](source.Metadata, "slideshow").Text("slide_type")
		c.Cells = append(c.Cells, cell{Blocks: blocks, Solution: source.Tagged("solution"), slide: slide})
	}
	c.takeTitle()
	return nil
}

func (c *chapter) blocksOf(source edition.Cell) ([]block, error) {
	switch {
	case source.Dropped:
		return []block{{HTML: room(source.Room)}}, nil
	case source.Type == notebook.Markdown:
		return c.markdown(source)
	case source.Type == notebook.Raw:
		return c.raw(source)
	}
	outputs, err := c.outputs(source)
	for i := range outputs {
		outputs[i].answer = outputs[i].answer || source.Answer
	}
	return append(c.code(source), outputs...), err
}

// room is ruled lines to write on.
func room(lines int) template.HTML {
	return template.HTML(`<div class="room" role="note" aria-label="Room for your answer">` + strings.Repeat("<i></i>", lines) + "</div>")
}

func (c *chapter) markdown(source edition.Cell) ([]block, error) {
	var blocks []block
	for _, run := range c.runsOf(source) {
		set, err := c.prose.Markdown(run.text, source.Attachments)
		if err != nil {
			return nil, err
		}
		for _, b := range set {
			blocks = append(blocks, block{HTML: template.HTML(b.HTML), heading: b.Heading, answer: run.answer})
		}
	}
	if source.Room > 0 {
		blocks = append(blocks, block{HTML: room(source.Room)})
	}
	return blocks, nil
}

// A run is lines of prose that are set together.
type run struct {
	text   string
	answer bool
}

// runsOf drops a cell's markers. For slides it also parts the cell where a solution starts or ends.
func (c *chapter) runsOf(source edition.Cell) []run {
	var runs []run
	for i, line := range strings.Split(string(source.Source), "\n") {
		if source.Roles[i] == edition.Marker {
			continue
		}
		if answer := c.document.Slides && source.Roles[i] == edition.Solution; len(runs) == 0 || answer != runs[len(runs)-1].answer {
			runs = append(runs, run{answer: answer})
		}
		runs[len(runs)-1].text += line + "\n"
	}
	return runs
}

// raw leaves out a cell that is meant for another format, such as LaTeX.
func (c *chapter) raw(source edition.Cell) ([]block, error) {
	text := string(source.Source)
	switch cmp.Or(source.Metadata.Text("raw_mimetype"), source.Metadata.Text("format")) {
	case "text/html":
		return wrapped(c.prose.HTML(text))
	case "text/markdown":
		return c.markdown(source)
	case "", "text/plain":
		return printed("", text), nil
	}
	return nil, nil
}

// code shows a solution's lines in the key, and room for them in a student edition.
func (c *chapter) code(source edition.Cell) []block {
	var lines []listing.Line
	for i, line := range listing.Code(string(source.Source), c.language) {
		switch source.Roles[i] {
		case edition.Marker:
			continue
		case edition.Solution:
			line.Class = "solved"
		case edition.Blank:
			line.Class, line.Room = "blank", source.Room
		}
		lines = append(lines, line)
	}
	if lines = listing.Trim(lines); len(lines) == 0 {
		return nil
	}
	b := block{HTML: template.HTML(listing.Pre("code", lines)), exercise: slices.Contains(source.Roles, edition.Solution)}
	// Code that a student must write in is never hidden, and nor is its key.
	if source.Tagged("hide-input") && !b.exercise && !source.Answer && source.Room == 0 {
		b.HTML, b.folded = `<details class="folded"><summary>Code</summary>`+b.HTML+"</details>", true
	}
	return []block{b}
}

// takeTitle lets a lone top heading at the start be the title, so that it is not set twice.
func (c *chapter) takeTitle() {
	tops := slices.DeleteFunc(c.headings(), func(h *prose.Heading) bool { return h.Level > 1 })
	first := slices.IndexFunc(c.Cells, func(each cell) bool { return len(each.Blocks) > 0 })
	if len(tops) > 0 && c.Cells[first].Blocks[0].heading == tops[0] {
		if top := tops[0]; c.Title == "" && len(tops) == 1 || sameWords(c.Title, top.Text) {
			c.Title, c.typeset, c.Anchor = top.Text, template.HTML(top.Label), top.ID
			c.Cells[first].Blocks = c.Cells[first].Blocks[1:]
		}
	}
	name := filepath.Base(c.edition.Path)
	c.Title = cmp.Or(c.Title, strings.TrimSuffix(name, filepath.Ext(name)))
}

// sameWords passes over case, and the quotation marks that Markdown has curled.
func sameWords(a, b string) bool {
	straight := strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`)
	return strings.EqualFold(straight.Replace(a), straight.Replace(b))
}

func (c *chapter) headings() []*prose.Heading {
	var all []*prose.Heading
	for _, each := range c.Cells {
		for _, b := range each.Blocks {
			if b.heading != nil {
				all = append(all, b.heading)
			}
		}
	}
	return all
}

// An entry is a line of the contents.
type entry struct {
	ID    string
	Label template.HTML
	Minor bool
}

// Contents lists the chapter's two highest levels of heading, or only the highest in a pack.
func (c *chapter) Contents() []entry {
	headings := c.headings()
	if len(headings) < 2 {
		return nil
	}
	top := slices.MinFunc(headings, func(a, b *prose.Heading) int { return a.Level - b.Level }).Level
	var entries []entry
	for _, h := range headings {
		if h.Level == top || h.Level == top+1 && c.Number == "" {
			entries = append(entries, entry{h.ID, template.HTML(h.Label), h.Level > top})
		}
	}
	return entries
}
