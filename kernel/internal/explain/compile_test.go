package explain

import (
	"strings"
	"testing"

	"clew/kernel/internal/cell"
)

func TestHintForAVariableThatHasEnded(t *testing.T) {
	const loop, ranging = "%%\nfor i := 0; i < 3; i++ {}\nprintln(i)", "%%\nfor i := range 3 {}\nprintln(i)"
	for _, test := range []struct{ earlier, this, want string }{
		{loop, loop, "A variable lives"},
		{"", ranging, "A variable lives"},
		{"%%\ni := 1", "%%\nprintln(i)", "i was made after %% in Cell [1]"},
	} {
		n := Notebook{Count: 2, Cells: map[int]cell.Cell{1: cell.Parse(test.earlier), 2: cell.Parse(test.this)}}
		if got := n.hintUndefined("i", "println(i)"); !strings.HasPrefix(got, test.want) {
			t.Errorf("%q after %q: got %q", test.this, test.earlier, got)
		}
	}
}
