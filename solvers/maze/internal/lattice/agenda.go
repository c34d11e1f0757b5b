package lattice

import (
	"iter"
	"sync"
)

// lookAhead is how many phases may be planned beyond the one being swept.
const lookAhead = 3

// An agenda holds the phases that are planned and not yet swept. Planning goes in short
// steps, so a thread that would wait for the others can fill the time with it.
type agenda struct {
	planning sync.Mutex
	step     func() (*phase, bool) // gives a phase when one is complete, and otherwise nil
	ready    []*phase
}

func newAgenda(g Grid) (_ *agenda, stop func()) {
	step, stop := iter.Pull(g.phases)
	return &agenda{step: step}, stop
}

// plan goes on while it is wanted, until so many phases are ready. It leaves the work to a thread that is at it already.
func (a *agenda) plan(phases int, wanted func() bool) {
	if !a.planning.TryLock() {
		return
	}
	defer a.planning.Unlock()
	for len(a.ready) < phases && wanted() {
		p, more := a.step()
		if !more {
			return
		}
		if p != nil {
			a.ready = append(a.ready, p)
		}
	}
}

// take returns the next phase.
func (a *agenda) take() *phase {
	a.plan(1, func() bool { return true })
	next := a.ready[0]
	a.ready = a.ready[1:]
	return next
}

// phases yields the phases of the sweep in turn, and nil between the steps of planning them.
func (g Grid) phases(yield func(*phase) bool) {
	goOn := true
	p := planner{pause: func() { goOn = goOn && yield(nil) }}
	latest := beginning()
	for n, loops := 0, 0; n <= len(g) && goOn; n++ {
		if n > 0 {
			loops += g.loops(n - 1)
		}
		latest = p.plan(g, n, loops, latest)
		goOn = goOn && yield(latest)
	}
}
