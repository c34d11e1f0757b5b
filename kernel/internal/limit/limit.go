// Package limit holds the limits on one cell. Each is an environment variable, which a
// notebook sets with %env, and a server for all its kernels. Start at [Limit].
package limit

import (
	"fmt"
	"math"
	"os"
	"strconv"
)

// A Limit is a whole number that the user can change.
type Limit struct {
	variable string
	standard int
}

// The limits.
var (
	Lines   = Limit{"CLEW_MAX_LINES", 1000}      // of text that a cell shows
	Figures = Limit{"CLEW_MAX_FIGURES", 100}     // and other displays that a cell shows
	Memory  = Limit{"CLEW_MAX_MEMORY_MIB", 2048} // that a cell's programs hold
)

// Value returns the limit that is in force.
func (l Limit) Value() int {
	if n, err := l.parse(os.Getenv(l.variable)); err == nil {
		return n
	}
	return l.standard
}

// Raise returns the line with which a notebook multiplies the limit.
func (l Limit) Raise(times int) string {
	return fmt.Sprintf("%%env %s %d", l.variable, times*l.Value())
}

func (l Limit) parse(value string) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > math.MaxInt32 {
		return 0, fmt.Errorf("%s takes a whole number, such as %d, and not %q", l.variable, l.standard, value)
	}
	return n, nil
}

// Check refuses a value that a limit cannot take. Other variables may take any.
func Check(variable, value string) error {
	for _, l := range []Limit{Lines, Figures, Memory} {
		if l.variable == variable {
			_, err := l.parse(value)
			return err
		}
	}
	return nil
}
