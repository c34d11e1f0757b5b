package tree

import (
	"fmt"
	"math"
	"strings"

	"clew/render/internal/svg"
	"clew/solvers/search"
	"clew/solvers/stream"
)

// Estimate is Knuth's estimate for a search that was stopped, given what had
// been seen of it. It makes fewer probes where each is long,
// and is nil if the tree is too large for a number.
func Estimate(src stream.Source, seen Counts, depth int) *search.Estimation {
	const seed, mostProbes, fewestProbes, work = 1, 2000, 20, 1_000_000
	checksPerNode := 1 + seen.Rejections/seen.Nodes
	probes := work / (int64(depth+1) * checksPerNode)
	e := src.Estimate(int(min(max(probes, fewestProbes), mostProbes)), seed)
	if sum := e.Nodes + e.Spread; e.Probes == 0 || math.IsInf(sum, 0) || math.IsNaN(sum) {
		return nil
	}
	return &e
}

// Roughly writes a number to so many significant digits: "19,200,000", "4.1 × 10¹⁵".
func Roughly(x float64, digits int) string {
	if x < 1 {
		return fmt.Sprintf("%.0f", x)
	}
	var mantissa float64
	var exponent int
	_, _ = fmt.Sscanf(strings.Replace(fmt.Sprintf("%.*e", digits-1, x), "e+", " ", 1), "%f %d", &mantissa, &exponent) // its own output
	if exponent < 9 {
		return svg.Commas(int64(math.Round(mantissa * math.Pow10(exponent))))
	}
	return fmt.Sprintf("%g × %s", mantissa, PowerOfTen(exponent))
}

// PowerOfTen writes 10 with a raised exponent.
func PowerOfTen(exponent int) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return "10" + strings.Map(func(digit rune) rune { return raised[digit-'0'] }, fmt.Sprint(exponent))
}

// Spread writes an estimate with its standard error, unless that rounds to 0.
func Spread(e search.Estimation) string {
	return strings.TrimSuffix(Roughly(e.Nodes, 3)+" ± "+Roughly(e.Spread, 2), " ± 0")
}
