// Package spell guesses what a mistyped name was meant to be.
package spell

import "strings"

// Nearest returns the first of the names that is most like typed, or "" if none is close.
// Case does not count, nor do the signs of a magic.
func Nearest(typed string, names []string) (best string) {
	bare := func(s string) []rune { return []rune(strings.ToLower(strings.TrimLeft(s, "%"))) }
	word := bare(typed)
	least := float64(min(3, len(word)/3+1))
	for _, name := range names {
		d := float64(distance(word, bare(name)))
		if len(word) >= 3 && strings.HasPrefix(string(bare(name)), string(word)) {
			d = min(d, 1.5) // an abbreviation is less likely than one slip
		}
		if d < least && name != typed {
			best, least = name, d
		}
	}
	return best
}

// distance counts the insertions, deletions, changes and swaps that turn a into b.
func distance(a, b []rune) int {
	var older, old []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = old[j-1]
			default:
				row[j] = 1 + min(old[j-1], old[j], row[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], 1+older[j-2])
				}
			}
		}
		older, old = old, row
	}
	return old[len(b)]
}
