package spell

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"SolutionsFigure", "Solutions", "count", "%%maze", "%%subsetsum", "n"}
	for typed, want := range map[string]string{
		"Solution": "Solutions", "cuont": "count", "%Maze": "%%maze", "%subset": "%%subsetsum",
		"m": "", "count": "", "colour": "", "": "",
	} {
		if got := Nearest(typed, names); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
