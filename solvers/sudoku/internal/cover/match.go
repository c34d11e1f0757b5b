package cover

import "math/bits"

// overcrowded reports whether some digits of a unit have fewer cells between
// them than they need, or some rows of a digit too few columns. A search would
// try every way of seating all but one.
func (s *search) overcrowded() bool {
	n := s.n
	for unit := ofRow * n; unit < kinds*n; unit++ {
		if !s.allSeated(unit*n, 1) {
			return true
		}
	}
	for digit := range n {
		if !s.allSeated(ofRow*n*n+digit, n) {
			return true
		}
	}
	return false
}

// allSeated reports whether n constraints, a stride apart, can each take a
// different seat. It matches them by augmenting paths.
func (s *search) allSeated(first, stride int) bool {
	var (
		holder       [32]int
		taken, tried uint32
		seat         func(c int) bool
	)
	seat = func(c int) bool {
		for s.live[c]&^tried != 0 {
			i := bits.TrailingZeros32(s.live[c] &^ tried)
			if tried |= 1 << i; taken&(1<<i) == 0 || seat(holder[i]) {
				holder[i], taken = c, taken|1<<i
				return true
			}
		}
		return false
	}
	for i := range s.n {
		if tried = 0; !seat(first + i*stride) {
			return false
		}
	}
	return true
}
