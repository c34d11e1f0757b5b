package stream

import (
	"context"
	"iter"

	"clew/solvers/board"
	"clew/solvers/search"
)

// Of returns p as a source.
func Of[M any](p search.Problem[M]) Source { return sourceOf(p, &typedSearch[M]{problem: p}) }

func sourceOf(problem any, t typed) Source { return &source{extras: extras{problem}, typed: t} }

// A source does all that does not depend on the type of the moves, and leaves the rest to typed.
type source struct {
	extras
	typed typed
	step  Step // the one being yielded

	audited bool
	unsound error // why the problem failed its audit
}

// audit runs once, since a problem that fails it is left spoilt and might then pass.
func (s *source) audit() error {
	if !s.audited {
		s.audited, s.unsound = true, s.typed.audit()
	}
	return s.unsound
}

func (s *source) Steps(ctx context.Context, limit int64) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if err := s.audit(); err != nil {
			s.step = Step{Kind: search.Stopped, Err: err}
			yield(s.step)
			return
		}
		s.typed.run(ctx, limit, &s.step, func() bool {
			if s.step.Kind == search.Solved {
				s.step.Weight = s.weight()
			}
			return yield(s.step)
		})
	}
}

func (s *source) Label() string { return s.typed.label() }

func (s *source) hasMove() bool { return s.step.Kind <= search.Undone }

func (s *source) Sentence() string {
	if s.unsound == nil {
		if sentence := s.typed.narrate(); sentence != "" {
			return sentence
		}
	}
	var move string
	if s.hasMove() {
		move = s.Label()
	}
	return usualSentence(s.step, move, s.goal())
}

func (s *source) Preview() []board.Entry {
	if !s.hasMove() {
		return nil
	}
	return s.typed.preview()
}

func (s *source) Tally(ctx context.Context, limit int64) search.Totals {
	if err := s.audit(); err != nil {
		return search.Totals{Nodes: 1, Stopped: err}
	}
	return s.typed.tally(ctx, limit)
}

func (s *source) Estimate(probes int, seed uint64) search.Estimation {
	if _, bounded := s.of.(search.Bounder); bounded {
		return search.Estimation{} // probes would size the tree as it is with no bound
	}
	return s.typed.estimate(probes, seed)
}

func (s *source) Strategies() []Strategy { return s.typed.strategies() }
