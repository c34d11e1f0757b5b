package display_test

import (
	"clew/internal/display"
	"clew/internal/figure"
)

func ExampleShow() {
	display.Show(figure.Figure{Text: "Q .\n"})
	display.Show(figure.Figure{Text: ". Q"})
	// Output:
	// Q .
	// . Q
}
