// Package dice gives generators their random numbers. A seed must make the same
// puzzle in every release, so all comes from PCG, whose output is specified,
// and nothing from the helpers of math/rand, whose methods may change.
package dice

import "math/rand/v2"

// Dice are a repeatable source of choices.
type Dice struct{ source *rand.PCG }

// New returns the dice for a puzzle of some size.
func New(size, seed int) Dice { return Dice{rand.NewPCG(uint64(seed), uint64(size))} }

// Below returns a number from 0 to n-1.
func (d Dice) Below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// Order returns the numbers from 0 to n-1, shuffled.
func (d Dice) Order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := d.Below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}
