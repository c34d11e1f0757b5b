package replay

import "testing"

func TestOnlyTheScoreIsTakenForIt(t *testing.T) {
	for _, c := range []struct {
		tail, result  string
		surely, maybe bool
	}{
		{"Best for capacity 10 is 8", "", false, false},
		{"Best for capacity 10 is 10", "", true, true},
		{"Value: 8, total weight: 10", "", false, false},
		{"Value: 10.0\nItems: [1, 3]\nTime: 0.02 s", "", true, true},
		{"Items 1 10\n8", "", false, false},
		{"Best for 10 kg is 8", "", false, true},
		{"Best for 10 kg is 8", "8", false, false},
		{"Best for 8 kg is 10", "10", true, true},
		{"Nothing fits capacity 10", "", false, true},
		{"Max value = 10, in 31 calls", "", true, true},
		{"A: value 10\nB: value 2\nIn all 12", "", false, true},
		{"8 in 0.10 s", "", false, false},
	} {
		if surely, maybe := statesScore(c.tail, c.result, "10"); surely != c.surely || maybe != c.maybe {
			t.Errorf("%+v: got %t, %t", c, surely, maybe)
		}
	}
}
