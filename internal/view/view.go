// Package view and the packages below it turn searches into figures.
package view

import (
	"strings"

	"clew/internal/figure"
	"clew/internal/view/svg"
)

// Captioned returns f with the author's caption, if any, in all three forms.
func Captioned(f figure.Figure, caption string) figure.Figure {
	if caption != "" {
		f.Data.Caption = caption
		f.SVG = svg.Captioned(f.SVG, caption)
		f.Text = strings.TrimSuffix(f.Text, "\n") + "\n\n" + caption
	}
	return f
}
