// Package render makes the figures of a search. Each function describes a
// figure, whose methods adjust it and can be chained; no search runs until
// Show, Save or String. [Board] and [Feedback] take what they show at once.
//
//	p := queens.New(6)
//	render.Solutions(p).Show()
//	render.Player(p).Note(9, "The first dead end.").Caption("Six queens").Show()
package render

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"clew/internal/figure"
	"clew/internal/figure/display"
	"clew/render/internal/caption"
)

// A picture is embedded in every type of figure. Each adds its own Caption
// method, so that a chain keeps its type.
type picture struct {
	build   func(context.Context) (figure.Figure, error)
	origin  func() *figure.Origin // nil if the figure cannot be edited
	caption string
}

// Show displays the figure in a notebook, and elsewhere prints its text form.
// If the figure cannot be made, that is the cell's error; elsewhere it says why on standard error.
func (p *picture) Show() {
	f, err := p.figure()
	if err == nil {
		display.Show(f)
	} else if !display.Fail(err) {
		fmt.Fprintln(os.Stderr, err)
	}
}

// String returns the figure's text form, or else why it cannot be made, which is also the cell's error.
func (p *picture) String() string {
	f, err := p.figure()
	if err != nil {
		display.Fail(err)
		return err.Error()
	}
	return strings.TrimSuffix(f.Text, "\n")
}

// Save writes one form of the figure to a file, chosen by the file's extension:
// the still picture (.svg), the text (.txt) or the data (.json). Its error is also the cell's.
func (p *picture) Save(path string) error {
	err := p.save(path)
	if err != nil {
		display.Fail(err)
	}
	return err
}

func (p *picture) save(path string) error {
	extension := strings.ToLower(filepath.Ext(path))
	if !slices.Contains(figure.Extensions, extension) {
		return fmt.Errorf("render: cannot save %q: the name must end in .svg, .txt or .json", path)
	}
	f, err := p.figure()
	if err != nil {
		return err
	}
	content, err := f.Form(extension)
	if err == nil {
		err = os.WriteFile(path, content, 0o644)
	}
	if err != nil {
		return fmt.Errorf("render: cannot save the figure: %w", err)
	}
	return nil
}

func (p *picture) figure() (figure.Figure, error) {
	f, err := p.build(context.Background())
	if err != nil {
		return f, fmt.Errorf("render: %w", err)
	}
	if p.origin != nil {
		f.Data.Origin = p.origin()
	}
	return caption.Add(f, p.caption), nil
}
