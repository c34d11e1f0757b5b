package feedback

import (
	"testing"

	"clew/internal/testkit"
	"clew/watch"
)

func TestThePlaceIsNamedAsFarAsItIsKnown(t *testing.T) {
	for want, v := range map[string]watch.Verdict{"Step 3, line 4: ": {Step: 3, Line: 4}, "Step 3: ": {Step: 3}, "Line 4: ": {Line: 4}} {
		v.Sentence = "It fails."
		drawn, err := New("a.py", v)
		testkit.Check(t, err)
		testkit.Contains(t, drawn.Text, want+v.Sentence)
	}
}
