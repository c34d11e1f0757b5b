package watch

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"clew/solvers/board"
	"clew/solvers/search"
)

// A Verdict says that a search is right, or shows the first place where it goes wrong.
type Verdict struct {
	Correct  bool
	Sentence string
	Step     int           // as a player numbers them; 0 if no one step is at fault
	Board    board.Board   // empty if the problem has none
	Tried    []board.Entry // the move in question, if it is not on the board
	Blame    []board.Cell
}

func (v Verdict) String() string { return v.Sentence }

// Verdict compares the search with the problem's rules and solutions. Any order
// of moves passes, and so does pruning that loses no solution.
func (s *Search[M]) Verdict() Verdict {
	r := review[M]{Search: s, found: map[string]int{}}
	wrong := r.replay()
	if wrong == nil {
		wrong = r.missed()
	}
	if wrong == nil {
		return r.pass()
	}
	// What merely looked odd at the time is now the likelier cause.
	return *cmp.Or(r.abandoned, wrong)
}

// A review is one reading of the steps, with the problem following along.
type review[M comparable] struct {
	*Search[M]
	now    int   // the number of the step being read
	made   []int // the steps whose moves stand
	undone []M
	found  map[string]int // the step at which each solution was reported

	// Neither is a mistake unless something goes wrong afterwards.
	refused   *Verdict // the first legal move refused
	abandoned *Verdict // the first move left standing by the call that made it
}

// replay returns the first step that is wrong in itself, or nil.
func (r *review[M]) replay() *Verdict {
	defer r.rewind()
	for i, each := range r.steps {
		r.now = i + 1
		r.noticeAbandoned(each)
		if wrong := r.follow(each); wrong != nil {
			return wrong
		}
	}
	last := len(r.made) - 1
	switch {
	case r.stopped != nil:
		r.now++
		return r.here("The search stops here: %v.", r.stopped)
	case last >= 0 && r.steps[len(r.steps)-1].kind != search.Solved:
		return r.here("Your function ends without taking back %s.", r.Label(r.steps[r.made[last]].move))
	}
	return nil
}

func (r *review[M]) follow(each step[M]) *Verdict {
	switch m := each.move; each.kind {
	case search.Placed:
		if why := r.Check(m); why != nil {
			return r.illegal(m, why)
		}
		r.Do(m)
		r.made = append(r.made, r.now-1)
	case search.Undone:
		r.Undo(m)
		r.made, r.undone = r.made[:len(r.made)-1], append(r.undone, m)
	case search.Rejected:
		if r.refused == nil && r.Check(m) == nil {
			r.refused = r.here("Your function refuses %s, which is legal%s.", r.Label(m), r.staleHint(m))
			r.refused.Tried = r.Preview(m)
		}
	default:
		return r.solution()
	}
	return nil
}

func (r *review[M]) illegal(m M, why *search.Rejection) *Verdict {
	if r.refused != nil {
		return r.refused
	}
	v := r.here("Your function accepts %s, but %s.", r.Label(m), why.Rule)
	if errors.As(r.stopped, new(endlessError)) {
		v.Sentence = fmt.Sprintf("Your function accepts %s, but %s; later, %v.", r.Label(m), why.Rule, r.stopped)
	}
	v.Tried, v.Blame = r.Preview(m), why.Blame
	return v
}

func (r *review[M]) solution() *Verdict {
	if why := r.unsolved(); why != "" {
		if !slices.ContainsFunc(r.steps, func(s step[M]) bool { return s.kind == search.Placed }) {
			return r.here("Your function reports a solution, but never calls the watcher's Do, so the board has none of its moves.")
		}
		return r.here("Your function reports this as a solution, but %s.", why)
	}
	key := solutionKey(r.Board(), r.moves())
	if first := r.found[key]; first > 0 {
		return r.here("Your function reports this solution again: it found it already at step %d.", first)
	}
	r.found[key] = r.now
	return nil
}

// noticeAbandoned looks for a step that comes after the call that made the last move has moved on.
func (r *review[M]) noticeAbandoned(next step[M]) {
	if r.abandoned != nil || len(r.made) == 0 || next.level == 0 || next.kind == search.Undone {
		return
	}
	last := r.steps[r.made[len(r.made)-1]]
	// A loop with no recursion stays on level 1, and says nothing either way.
	sibling := next.level == last.level && next.level > 1 && next.kind == search.Placed
	if next.level < last.level || sibling {
		r.abandoned = r.here("Your function moves on without taking back %s.", r.Label(last.move))
		for _, entry := range r.Preview(last.move) {
			r.abandoned.Blame = append(r.abandoned.Blame, entry.Cell)
		}
	}
}

// staleHint says so if a move lately taken back would have made m illegal.
func (r *review[M]) staleHint(m M) string {
	standing := r.moves()
	r.unplay(standing)
	defer r.play(standing)
	for _, stale := range slices.Backward(r.undone[max(0, len(r.undone)-100):]) {
		withStale := append([]M{stale}, standing...)
		r.play(withStale)
		blocked := r.Check(m) != nil
		r.unplay(withStale)
		if blocked {
			return ", as if an earlier move had not been fully taken back"
		}
	}
	return ""
}

func (r *review[M]) here(format string, args ...any) *Verdict {
	return &Verdict{Sentence: fmt.Sprintf(format, args...), Step: r.now, Board: r.Board()}
}

func (r *review[M]) moves() []M {
	moves := make([]M, len(r.made))
	for i, step := range r.made {
		moves[i] = r.steps[step].move
	}
	return moves
}

func (r *review[M]) rewind() { r.unplay(r.moves()) }

func (r *review[M]) play(moves []M) {
	for _, m := range moves {
		r.Do(m)
	}
}

func (r *review[M]) unplay(moves []M) {
	for _, m := range slices.Backward(moves) {
		r.Undo(m)
	}
}
