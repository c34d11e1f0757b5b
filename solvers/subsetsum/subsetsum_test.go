package subsetsum

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"clew/solvers/board"
	"clew/solvers/internal/suite"
)

func TestAgainstBruteForce(t *testing.T) {
	suite.AgainstBruteForce(t, func(t *rapid.T) (suite.Problem[Choice], int) {
		least := rapid.SampledFrom([]int{0, -5}).Draw(t, "least")
		values := rapid.SliceOfN(rapid.IntRange(least, 6), 1, 7).Draw(t, "values")
		target := rapid.IntRange(-3, 12).Draw(t, "target")
		count := 0
		for subset := range 1 << len(values) {
			sum := 0
			for i, v := range values {
				sum += v * (subset >> i & 1)
			}
			if sum == target {
				count++
			}
		}
		return New(values, target), count
	})
}

func TestPruningShrinksTheTree(t *testing.T) {
	if nodes := suite.Nodes(New([]int{2, 4, 4, 3, 1}, 6)); nodes[0] != 63 || nodes[1] >= 63 || nodes[2] >= nodes[1] {
		t.Errorf("the strategies take %v nodes", nodes)
	}
}

func TestOverflowIsRefused(t *testing.T) {
	for _, values := range [][]int64{{math.MaxInt64, 1}, {math.MinInt64}, {-math.MaxInt64, -2}} {
		if _, err := newProblem(values, 0); err == nil {
			t.Errorf("%v is accepted", values)
		}
	}
}

func TestVerifierRefuses(t *testing.T) {
	suite.Refuses(t, New([]int{2, 4, 1}, 6), "add up to 7", func(b *board.Board) { b.Squares[2].Mark = board.Chosen })
}
