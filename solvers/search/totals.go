package search

import (
	"context"
	"fmt"
)

// Totals is the size of a search tree. It is the same on every machine.
type Totals struct {
	Nodes      int64 // moves made, plus one for the root
	Rejections int64
	Solutions  int64
	Stopped    error // why the search is unfinished, or nil
}

func (t Totals) String() string {
	s := count(t.Nodes, "node") + ", " + count(t.Rejections, "rejection") + ", " + count(t.Solutions, "solution")
	if t.Stopped != nil {
		s += " so far: " + t.Stopped.Error()
	}
	return s
}

func count(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Tally searches all of p and counts what happens.
func Tally[M any](p Problem[M]) Totals { return TallyWithin(context.Background(), p, 0) }

// TallyWithin is [Tally] with the limits of [EventsWithin].
func TallyWithin[M any](ctx context.Context, p Problem[M], limit int64) Totals {
	t := Totals{Nodes: 1}
	for e := range EventsWithin(ctx, p, limit) {
		switch e.Kind {
		case Placed:
			t.Nodes++
		case Rejected:
			t.Rejections++
		case Solved:
			t.Solutions++
			if w, ok := p.(Weigher); ok {
				t.Solutions += int64(w.Weight() - 1)
			}
		case Stopped:
			t.Stopped = e.Err
		case Undone:
		}
	}
	return t
}
