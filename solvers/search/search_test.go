package search_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"clew/solvers/queens"
	"clew/solvers/search"
)

// noTwoOnes builds strings of bits in which no two ones touch.
type noTwoOnes struct {
	length int
	bits   []int
}

func (p *noTwoOnes) Solved() bool { return len(p.bits) == p.length }
func (p *noTwoOnes) Moves() []int { return []int{1, 0} }
func (p *noTwoOnes) Do(bit int)   { p.bits = append(p.bits, bit) }
func (p *noTwoOnes) Undo(int)     { p.bits = p.bits[:len(p.bits)-1] }
func (p *noTwoOnes) Check(bit int) *search.Rejection {
	if bit == 1 && len(p.bits) > 0 && p.bits[len(p.bits)-1] == 1 {
		return search.Reject("two ones would touch")
	}
	return nil
}

func ExampleEvents() {
	p := &noTwoOnes{length: 2}
	for e := range search.Events(p) {
		if e.Kind == search.Solved {
			fmt.Println("solved:", p.bits)
		} else {
			fmt.Println(e.Kind, e.Move, "at depth", e.Depth)
		}
	}
	// Output:
	// placed 1 at depth 1
	// rejected 1 at depth 2
	// placed 0 at depth 2
	// solved: [1 0]
	// undone 0 at depth 2
	// undone 1 at depth 1
	// placed 0 at depth 1
	// placed 1 at depth 2
	// solved: [0 1]
	// undone 1 at depth 2
	// placed 0 at depth 2
	// solved: [0 0]
	// undone 0 at depth 2
	// undone 0 at depth 1
}

func ExampleTally() {
	p := queens.New(8)
	fmt.Println(search.Tally(p))
	fmt.Println(search.Tally(search.Using(p, "forward-checking")).Solutions)
	// Output:
	// 2057 nodes, 13664 rejections, 92 solutions
	// 92
}

func TestLeavingTheLoopPutsTheProblemBack(t *testing.T) {
	for stopAt := range 14 {
		p, seen := &noTwoOnes{length: 2}, 0
		for range search.Events(p) {
			if seen++; seen > stopAt {
				break
			}
		}
		if len(p.bits) != 0 {
			t.Errorf("stopped at step %d, and %v is left", stopAt, p.bits)
		}
	}
}

func TestStepLimit(t *testing.T) {
	for limit, want := range map[int64]error{13: search.ErrLimit, 14: nil} {
		events := slices.Collect(search.EventsWithin(t.Context(), &noTwoOnes{length: 2}, limit))
		if last := events[len(events)-1]; len(events) != 14 || !errors.Is(last.Err, want) {
			t.Errorf("limit %d: %d events, the last %+v", limit, len(events), last)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := &noTwoOnes{length: 500}
	var last search.Event[int]
	for last = range search.EventsWithin(ctx, p, 0) {
		if last.Kind == search.Solved {
			cancel()
		}
	}
	if last.Kind != search.Stopped || !errors.Is(last.Err, context.Canceled) || len(p.bits) != 0 {
		t.Errorf("ended with %+v and %d bits", last, len(p.bits))
	}
}

func TestBottomlessSearchStops(t *testing.T) {
	if totals := search.Tally(&noTwoOnes{length: -1}); !errors.Is(totals.Stopped, search.ErrDepth) {
		t.Errorf("got %v", totals)
	}
}

func TestEstimate(t *testing.T) {
	p := queens.New(10)
	e := search.Estimate(p, 2000, 1)
	if math.Abs(e.Nodes-35539) > 4*e.Spread || e.Spread <= 0 || e.Spread > 2000 {
		t.Errorf("got %v for 35,539 nodes", e)
	}
	if again, other := search.Estimate(p, 2000, 1), search.Estimate(p, 2000, 2); again != e || other == e {
		t.Errorf("seed 1 gave %v, then %v; seed 2 gave %v", e, again, other)
	}
	if full := search.Estimate(search.Using(queens.New(3), "generate-and-test"), 5, 1); full.Nodes != 40 || full.Spread != 0 {
		t.Errorf("got %v for a full tree of 40 nodes", full)
	}
}
