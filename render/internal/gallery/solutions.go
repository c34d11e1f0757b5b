package gallery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"time"

	"clew/internal/figure"
	"clew/internal/job"
	"clew/render/internal/boards"
	"clew/render/internal/svg"
	"clew/solvers/board"
	"clew/solvers/search"
	"clew/solvers/stream"
)

// Options adjust a gallery of solutions. The zero value asks for the defaults.
type Options struct {
	// Limit is the most solutions to draw: by default 12, or fewer of large boards.
	Limit int
	// Patience is the time allowed for finding solutions, and again for
	// counting them: by default 4 seconds and 2, or 6 in all for the best solution.
	Patience time.Duration
}

// A harvest is what is known of a problem's solutions.
type harvest struct {
	panels  []Panel
	count   *big.Int
	stopped error // why count is only a lower bound, or nil
}

// Solutions returns the first few solutions, and says how many there are; or, of a search that has a goal, the best.
// Running out of time, even at ctx's deadline, is no error: the figure says so.
func Solutions(ctx context.Context, src stream.Source, o Options) (figure.Figure, error) {
	start, _ := src.Board()
	undrawable := boards.Check(start)
	switch {
	case undrawable != nil && !errors.Is(undrawable, boards.ErrTooLarge):
		return figure.Figure{}, undrawable
	case o.Limit < 0 || o.Limit > Room(start):
		return figure.Figure{}, fmt.Errorf("a gallery can show from 1 to %d of these solutions, not %d", Room(start), o.Limit)
	case o.Patience < 0:
		return figure.Figure{}, fmt.Errorf("a gallery cannot be made within %v", o.Patience)
	}
	keep := cmp.Or(o.Limit, usualLimit(start))
	if undrawable != nil {
		keep = 0
	}
	g := Gallery{Title: src.Title()}
	if stream.GoalOf(src) == search.Every {
		h := gather(ctx, src, keep, o.Patience)
		g.Summary, g.Panels = h.summary(src), h.panels
	} else {
		g.Summary, g.Panels = best(ctx, src, keep, o.Patience)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return figure.Figure{}, ctx.Err()
	}
	switch {
	case undrawable != nil:
		g.Summary += fmt.Sprintf(" There is no picture: %v.", undrawable)
	case len(g.Panels) == 0 && len(start.Squares) > 0:
		g.Panels = []Panel{{Scene: boards.Scene{Board: start}}}
	case len(g.Panels) == 1:
		g.Panels[0].Label = ""
	}
	return g.Figure()
}

func usualLimit(b board.Board) int {
	switch squares := len(b.Squares); {
	case b.Style == board.Tiles && squares > 20:
		return 4
	case b.Style == board.Tiles && squares > 8:
		return 6
	case squares <= 8*8:
		return 12
	case squares <= 18*18:
		return 6
	case squares <= 30*30:
		return 2
	default:
		return 1
	}
}

// best tells of the best solution, and shows it if there is room.
func best(ctx context.Context, src stream.Source, room int, patience time.Duration) (summary string, panels []Panel) {
	ctx, cancel := job.WithTimeout(ctx, cmp.Or(patience, 6*time.Second))
	defer cancel()
	found, err := stream.Best(ctx, src)
	h := harvest{count: new(big.Int), stopped: err}
	if found == nil {
		return h.summary(src), nil
	}
	score := stream.GoalOf(src).Say(found.Score)
	if summary = "The best solution has " + score + "."; err != nil {
		summary = fmt.Sprintf("The best found has %s, but the search %s. There may be a better one.", score, h.why())
	}
	return summary, []Panel{{Scene: boards.Scene{Board: found.Board}, Moves: found.Moves}}[:min(room, 1)]
}

// gather finds keep solutions and counts the rest.
func gather(ctx context.Context, src stream.Source, keep int, patience time.Duration) harvest {
	finding, counting := cmp.Or(patience, 4*time.Second), cmp.Or(patience, 2*time.Second)
	if src.Excuse() != "" {
		return harvest{count: new(big.Int)}
	}
	if src.Counter() == nil {
		return list(ctx, src, keep, math.MaxInt64, finding)
	}
	h := list(ctx, src, keep, int64(keep)+1, finding)
	if h.stopped == nil {
		return h
	}
	if !errors.Is(h.stopped, errEnough) && patience == 0 {
		counting /= 4 // the reader has waited already
	}
	limited, cancel := job.WithTimeout(ctx, counting)
	defer cancel()
	count, err := src.Counter().Count(limited)
	if err == nil {
		return harvest{panels: h.panels, count: count}
	}
	if errors.Is(h.stopped, errEnough) {
		const telling = 1000 // a lower bound that is worth stating, and the same on every run
		if more := list(ctx, src, 0, telling, counting/4); more.count.Cmp(h.count) > 0 {
			h.count, h.stopped = more.count, more.stopped
		}
		if h.stopped != nil {
			h.stopped = err
		}
	}
	return h
}

var errEnough = errors.New("found enough")

// list counts solutions one by one, as far as enough, and keeps the first few.
func list(ctx context.Context, src stream.Source, keep int, enough int64, patience time.Duration) harvest {
	ctx, cancel := job.WithTimeout(ctx, patience)
	defer cancel()
	var h harvest
	var count int64
	for s, err := range solutions(ctx, src) {
		if h.stopped = err; err != nil {
			break
		}
		if len(h.panels) < keep {
			panel := s.panel()
			panel.Label = fmt.Sprint("Solution ", len(h.panels)+1)
			h.panels = append(h.panels, panel)
		}
		if count += int64(s.weight); count >= enough && len(h.panels) == keep {
			h.stopped = errEnough
			break
		}
	}
	h.count = big.NewInt(count)
	return h
}

// A solution stands for weight of them. Its panel can be had only while it is yielded.
type solution struct {
	weight int
	panel  func() Panel
}

func solutions(ctx context.Context, src stream.Source) iter.Seq2[solution, error] {
	return func(yield func(solution, error) bool) {
		_, drawn := src.Board()
		if solver := src.Solver(); solver != nil && drawn {
			for b, err := range solver.Solutions(ctx) {
				if !yield(solution{1, func() Panel { return Panel{Scene: boards.Scene{Board: b.Clone()}} }}, err) {
					return
				}
			}
			return
		}
		moves := []string{}
		panel := func() Panel {
			b, _ := src.Board()
			return Panel{Scene: boards.Scene{Board: b.Clone()}, Moves: append([]string{}, moves...)}
		}
		for step := range src.Steps(ctx, 0) {
			switch {
			case step.Kind == search.Placed && !drawn:
				moves = append(moves, src.Label())
			case step.Kind == search.Undone && len(moves) > 0:
				moves = moves[:len(moves)-1]
			case step.Kind == search.Solved || step.Kind == search.Stopped:
				if !yield(solution{step.Weight, panel}, step.Err) {
					return
				}
			}
		}
	}
}

func (h harvest) summary(src stream.Source) string {
	none := h.count.Sign() == 0
	switch {
	case none && h.stopped == nil && src.Excuse() != "":
		return fmt.Sprintf("There is no solution: %s.", src.Excuse())
	case none && h.stopped == nil:
		return "There is no solution."
	case none:
		return fmt.Sprintf("The search %s before it found a solution. There may still be one.", h.why())
	case h.stopped != nil:
		return fmt.Sprintf("At least %s (counting %s)%s.", svg.Count(h.lowerBound(), "solution"), h.why(), h.shown())
	default:
		return svg.Count(h.count, "solution") + h.shown() + "."
	}
}

func (h harvest) why() string {
	if errors.Is(h.stopped, context.DeadlineExceeded) {
		return "ran out of time"
	}
	return fmt.Sprintf("stopped: %v", h.stopped)
}

// lowerBound rounds down to a power of ten, since how far a count gets in its
// time differs from run to run, and notebooks' outputs are compared.
func (h harvest) lowerBound() int64 {
	bound := int64(1)
	for bound*10 <= h.count.Int64() {
		bound *= 10
	}
	return max(bound, int64(len(h.panels)))
}

func (h harvest) shown() string {
	switch shown := len(h.panels); {
	case shown == 0:
		return "; none is shown"
	case h.stopped == nil && h.count.Cmp(big.NewInt(int64(shown))) == 0:
		return [...]string{"", ", both shown", ", all shown"}[min(shown, 3)-1]
	case shown == 1:
		return "; the first is shown"
	default:
		return fmt.Sprintf("; the first %d are shown", shown)
	}
}
