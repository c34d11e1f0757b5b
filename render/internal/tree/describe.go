package tree

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"clew/internal/job"
	"clew/render/internal/boards"
	"clew/render/internal/svg"
	"clew/solvers/board"
	"clew/solvers/search"
	"clew/solvers/stream"
)

const (
	maxSquares    = 2500    // a larger board is a blur in a tooltip
	maxSceneBytes = 150_000 // for every thousand nodes kept
	maxRun        = 100     // a longer run of rejections keeps only its count
	maxWords      = 300     // characters in a label or a rule
)

var errUnsteady = errors.New("the search took other steps when it was run again; " +
	"a tree needs the same moves in the same order each time, so do not shuffle them or take them from a map")

// describe runs the search again to name the nodes that were kept, and about
// keep rejections. A name and a board cost too much to take at every step.
func (s *Survey) describe(ctx context.Context, src stream.Source, keep int) (*boards.Key, error) {
	s.splitRuns(keep)
	d := describer{src: src, key: &boards.Key{}, room: maxSceneBytes * max(keep/1000, 1)}
	if s.Root.Label = s.Root.scored("start"); s.program != nil {
		s.Root.Label = cmp.Or(Brief(s.program.Listing().Name), "the run")
	}
	d.addScene(s.Root, 0, nil)

	wanted := s.Root.named(0, nil)[1:]
	if len(wanted) == 0 {
		return d.key, nil
	}
	progress, last := job.From(ctx).Progress, wanted[len(wanted)-1].step
	var steps int64
	for step := range src.Steps(ctx, 0) {
		if steps++; steps%(1<<14) == 0 {
			progress(steps, last)
		}
		next := wanted[0]
		if steps < next.step {
			continue
		}
		if !d.name(next, step) {
			break
		}
		if wanted = wanted[1:]; len(wanted) == 0 {
			return d.key, nil
		}
	}
	return nil, cmp.Or(ctx.Err(), errUnsteady)
}

// splitRuns gives runs a child for each rejection, first beside the paths that matter most.
func (s *Survey) splitRuns(room int) {
	parents := slices.Collect(s.Root.All())
	slices.SortStableFunc(parents, func(a, b *Node) int { return cmp.Compare(b.rank, a.rank) })
	for _, parent := range parents {
		for _, n := range parent.Children {
			if n.Kind != run || n.Rejections > int64(min(room, maxRun)) {
				continue
			}
			room -= int(n.Rejections)
			for i := range n.Rejections {
				n.Children = append(n.Children, &Node{Kind: Rejected, Counts: Counts{Rejections: 1, Cuts: min(n.Cuts, 1)}, call: n.call, step: n.step + i})
			}
		}
	}
}

type nodeAt struct {
	*Node
	depth int
}

// named appends the nodes that stand for one move each, in the order of the search.
func (n *Node) named(depth int, list []nodeAt) []nodeAt {
	if n.Kind != run && n.Kind != rest {
		list = append(list, nodeAt{n, depth})
		depth++
	}
	for _, child := range n.Children {
		list = child.named(depth, list)
	}
	return list
}

type describer struct {
	src  stream.Source
	key  *boards.Key
	path []board.Board // of the last node named, and those above it
	room int           // bytes left for boards
}

// name describes n, and reports whether step is the one that made it.
func (d *describer) name(n nodeAt, step stream.Step) bool {
	made := search.Placed
	if n.Kind == Rejected {
		made = search.Rejected
	}
	if step.Kind != made || step.Depth < n.depth {
		return false
	}
	if p, ok := d.src.(stream.Program); ok && made == search.Placed {
		call := p.Call()
		n.Label, n.rule = callLabel(call), callDetail(call)
	} else {
		n.Label = n.scored(Brief(d.src.Label()))
	}
	if step.Why != nil {
		n.rule = Brief(step.Why.Rule)
	}
	d.addScene(n.Node, n.depth, step.Why)
	return true
}

// scored puts a solution's score after its label, as a call's result is.
func (n *Node) scored(label string) string {
	if n.score == "" {
		return label
	}
	return label + arrow + n.score
}

func (d *describer) addScene(n *Node, depth int, why *search.Rejection) {
	if d.room <= 0 {
		return
	}
	b, ok := d.src.Board()
	if !ok || boards.Bulk(b) > maxSquares || boards.Check(b) != nil {
		d.room = 0
		return
	}
	scene, from := boards.Scene{Board: b}, board.Board{}
	if depth > 0 {
		from = d.path[depth-1]
	}
	if why != nil {
		scene.Preview, scene.Blame = d.src.Preview(), why.Blame
	} else {
		d.path = append(d.path[:depth], b.Clone())
	}
	n.scene, n.hasScene = d.key.Change(from, scene), true
	d.room -= len(n.scene)
}

// Brief puts a user's text on one line of bounded length.
func Brief(text string) string { return svg.Line(text, maxWords) }
