package search

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// An Estimation is a guess at the number of nodes in a search tree.
type Estimation struct {
	Nodes  float64 // the mean of the probes' guesses
	Spread float64 // the standard error of that mean
	Probes int
}

func (e Estimation) String() string {
	nodes := fmt.Sprintf("%.0f", e.Nodes)
	if e.Nodes >= 1e6 {
		nodes = strings.NewReplacer("e+0", " × 10^", "e+", " × 10^").Replace(fmt.Sprintf("%.1e", e.Nodes))
	}
	return fmt.Sprintf("about %s nodes (± %.0f%%, from %d random probes)", nodes, math.Ceil(100*e.Spread/e.Nodes), e.Probes)
}

// Estimate sizes p's tree without walking it, by Knuth's method: follow random
// legal moves to a leaf, and suppose that every node on a level branches like
// the one met. It makes at least two probes, since one has no spread.
// Probes know no best so far, so it sizes the tree as it would be with no bound.
func Estimate[M any, P Problem[M]](p P, probes int, seed uint64) Estimation {
	return average(max(probes, 2), seed, func(random *rand.Rand) float64 { return probe[M](p, random, 0) })
}

func average(probes int, seed uint64, probe func(*rand.Rand) float64) Estimation {
	random := rand.New(rand.NewPCG(seed, 0))
	var mean, squares float64 // Welford's running moments
	for i := range probes {
		guess := probe(random)
		delta := guess - mean
		mean += delta / float64(i+1)
		squares += delta * (guess - mean)
	}
	n := float64(probes)
	return Estimation{Nodes: mean, Spread: math.Sqrt(squares / (n - 1) / n), Probes: probes}
}

func probe[M any](p Problem[M], random *rand.Rand, depth int) float64 {
	if p.Solved() && !GoesOn(p) || depth == MaxDepth {
		return 1
	}
	var legal []M
	for _, m := range p.Moves() {
		if p.Check(m) == nil {
			legal = append(legal, m)
		}
	}
	if len(legal) == 0 {
		return 1
	}
	m := legal[random.IntN(len(legal))]
	p.Do(m)
	defer p.Undo(m)
	return 1 + float64(len(legal))*probe(p, random, depth+1)
}
