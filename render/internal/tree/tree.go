// Package tree makes the figure of a search tree. Its counts are exact however
// large the search, while its memory is bounded by the nodes that it keeps.
//
// Start at [New]. It walks the search once to count (survey.go) and again to name the nodes that it
// kept (describe.go), chooses which to open (unfold.go), lays them out and draws them.
package tree

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/render/internal/boards"
	"clew/render/internal/chart"
	"clew/render/internal/column"
	"clew/render/internal/svg"
	"clew/render/internal/table"
	"clew/solvers/stream"
)

// A View is one way to draw a tree. The viewer offers all, starting with the still picture's.
type View string

// The views.
const (
	Nodes  View = "nodes"  // moves and the lines between them
	Sizes  View = "sizes"  // an icicle: each node as wide as its subtree is large
	Depths View = "depths" // a bar chart of nodes per depth
)

const (
	// DefaultLimit is enough steps for twelve queens.
	DefaultLimit = 12_000_000

	defaultKeep   = 1000
	maxKeep       = 10_000
	keptSolutions = 8
)

// Width is the room for which a tree is first opened.
var Width = table.Tree.Width

// Options adjust a figure. The zero value asks for the defaults.
type Options struct {
	View  View
	Limit int64 // steps, after which the search stops
	Keep  int   // nodes, and as many rejections, that the figure holds one by one

	AsLive bool // the still picture is laid out as the viewer's is, and not for paper
}

type body struct {
	Heading
	Drawing
	View   View         `json:"view"`
	Key    *boards.Key  `json:"key"`
	Depths chart.Option `json:"depths"`
}

// A Heading is the words around a picture.
type Heading struct {
	Title  string   `json:"title"`
	Totals string   `json:"totals"`
	Notes  []string `json:"notes,omitempty"`
}

// A Drawing is the stored form of a tree that is drawn node by node.
type Drawing struct {
	Packed
	Open  string       `json:"open"`
	Chart chart.Option `json:"chart"`
}

// New runs the search and returns its figure. It fails if ctx ends first.
func New(ctx context.Context, src stream.Source, o Options) (figure.Figure, error) {
	o.View, o.Limit, o.Keep = cmp.Or(o.View, Nodes), cmp.Or(o.Limit, DefaultLimit), cmp.Or(o.Keep, defaultKeep)
	if err := o.check(); err != nil {
		return figure.Figure{}, err
	}
	s, err := walk(ctx, src, o.Limit, o.Keep, keptSolutions)
	if err != nil {
		return figure.Figure{}, err
	}
	key, err := s.describe(ctx, src, o.Keep)
	if err != nil {
		return figure.Figure{}, err
	}
	h := Heading{Title: cmp.Or(Brief(src.Title()), "Search tree"), Totals: s.Totals(), Notes: s.Notes()}
	if s.Root.Solutions == 0 && s.Stopped == nil && s.program == nil && src.Excuse() != "" {
		h.Notes = append(h.Notes, "There is no solution: "+strings.TrimSuffix(Brief(src.Excuse()), ".")+".")
	}
	b := body{h, Store(s.Root, open(s.Root)), o.View, key, s.depths().chart()}
	f := s.still(o, h)
	f.Data = figure.Tree.Data(f.Data.Alt, b)
	return f, nil
}

func (o Options) check() error {
	if !slices.Contains([]View{Nodes, Sizes, Depths}, o.View) {
		return fmt.Errorf("a tree has no view %q; there are %s, %s and %s", o.View, Nodes, Sizes, Depths)
	}
	if o.Keep < 0 || o.Keep > maxKeep {
		return fmt.Errorf("a tree can keep from 1 to %s nodes, not %s", svg.Commas(maxKeep), svg.Commas(o.Keep))
	}
	return CheckLimit(o.Limit)
}

// CheckLimit refuses a step limit that no search could keep to.
func CheckLimit(limit int64) error {
	if limit < 0 {
		return fmt.Errorf("the step limit is %d; it must be positive", limit)
	}
	return nil
}

// still returns a figure with its picture, text and description.
func (s *Survey) still(o Options, h Heading) figure.Figure {
	var page *column.Column
	var what, text string
	name, unit, undrawn := "The search tree", "move", " Rejected moves are not drawn."
	if s.program != nil {
		name, unit, undrawn = "The call tree", "call", ""
	}
	notes := slices.Clip(h.Notes)
	var printed []string // the picture's notes, since it may fold more than the text
	switch o.View {
	case Sizes:
		page, what, text = column.New(column.Wide, h.Title, h.Totals), name+" by subtree size", sizesText(s.Root)
		drawIcicle(page, s.Root)
		notes = append(notes, "Each bar is a "+s.Root.noun()+", as wide as its subtree is large."+undrawn)
	case Depths:
		page, what, text = column.New(column.Wide, h.Title, h.Totals), "A bar chart of "+s.Root.noun()+"s per depth", s.depths().String()
		s.depths().draw(page)
	default:
		p, width := Lay(s.Root, Width), Width
		text, notes = p.String(), append(notes, p.leftOut()...)
		if !o.AsLive {
			p, width = forPrint(s.Root)
		}
		page, what, printed = column.New(width, h.Title, h.Totals), name, append(slices.Clip(h.Notes), p.leftOut()...)
		page.Y = p.Draw(&page.Canvas, column.Margin, page.Y, page.Width)
		page.Legend(p.Legend())
	}
	if o.View != Nodes {
		printed = notes
	}
	summary := append([]string{h.Title + ": " + h.Totals + "."}, notes...)
	alt := what + ", " + svg.Count(s.Root.height, unit) + " deep. " + strings.Join(summary, " ")
	return figure.Figure{Data: figure.Data{Alt: alt}, SVG: page.Finish(printed, alt), Text: strings.Join(summary, "\n") + "\n\n" + text}
}

// Store returns the stored form of a tree, given the groups of nodes to open, first the most telling.
func Store(root *Node, opened [][]*Node) Drawing {
	numbers := map[*Node]int{}
	for n := range root.All() {
		numbers[n] = len(numbers)
	}
	var groups []string
	for _, group := range opened {
		names := make([]string, len(group))
		for i, n := range group {
			if names[i] = fmt.Sprint(numbers[n]); n.skipTo != nil {
				names[i] += fmt.Sprint("-", numbers[n.skipTo])
			}
		}
		groups = append(groups, strings.Join(names, ","))
	}
	return Drawing{root.Pack(), strings.Join(groups, " "), chart.EmptyTree()}
}
