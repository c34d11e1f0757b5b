package colouring

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"clew/solvers/internal/input"
)

func (e entry) isNumber() bool {
	return len(e.Cells) == 1 && !e.head && input.IsNumber(e.Cells[0]) && e.Form == input.Plain
}

func loop(line int, vertex string) *input.Error {
	return input.Bad(line, "an edge from "+vertex+" to itself", "two different vertices, since no colouring can satisfy a loop")
}

// fromDIMACS reads a line "p edge N M", to which some add K, and lines "e U V".
func (r *reader) fromDIMACS() (*graph, error) {
	var edges []entry
	for _, e := range r.entries {
		var err error
		switch n := len(e.Cells); {
		case (n == 4 || n == 5) && e.Cells[0] == "p" && edges == nil:
			if err = cmp.Or(r.vertices.set(e.N, e.Cells[2]), r.edges.set(e.N, e.Cells[3])); err == nil && n == 5 {
				err = r.colours.set(e.N, e.Cells[4])
			}
		case n == 3 && e.Cells[0] == "e":
			e.Cells, e.linked = e.Cells[1:], true
			edges = append(edges, e)
		case r.edges.line == 0 && input.HasWord(e.Text, "") && !dimacsHead().MatchString(e.Text):
			err = r.Pass(e.Row)
		default:
			err = e.Bad(`one line "p edge N M", and then lines "e U V"`)
		}
		if err != nil {
			return nil, err
		}
	}
	r.entries = edges
	return r.join()
}

// fromLists reads edges or lists of neighbours, with any sizes above them and a line "K" below.
func (r *reader) fromLists() (*graph, error) {
	if err := r.partNeighbours(); err != nil {
		return nil, err
	}
	if first := r.firstOfLists(); first >= 0 {
		for v := range r.entries {
			e := &r.entries[v]
			e.head, e.Cells = true, append([]string{strconv.Itoa(first + v)}, e.Cells...)
		}
	}
	if n := len(r.entries); n > 1 && r.entries[n-1].isNumber() && len(r.entries[n-2].Cells) > 1 {
		if err := r.colours.set(r.entries[n-1].N, r.entries[n-1].Cells[0]); err != nil {
			return nil, err
		}
		r.entries = r.entries[:n-1]
	}
	if err := r.takeSizes(); err != nil {
		return nil, err
	}
	return r.join()
}

// firstOfLists returns 0 or 1 if the entries are the lists of neighbours of vertices that count from that; or else -1.
func (r *reader) firstOfLists() int { return slices.IndexFunc([]int{0, 1}, r.areNeighbourLists) }

// areNeighbourLists reports whether the entries are lists in code, one for each
// vertex in turn from the first. Edges hardly ever agree so well.
func (r *reader) areNeighbourLists(first int) bool {
	joined := map[[2]string]bool{}
	for v, e := range r.entries {
		if e.Form != input.List || e.head || strings.Contains(e.Name, "edge") {
			return false
		}
		for _, other := range e.Cells {
			joined[[2]string{strconv.Itoa(first + v), other}] = true
		}
	}
	for pair := range joined {
		if pair[0] == pair[1] || !joined[[2]string{pair[1], pair[0]}] {
			return false
		}
	}
	return true
}

// takeSizes takes "N", "N M" or "N M K" from the top, on one line or several.
func (r *reader) takeSizes() error {
	sizes := []*number{&r.vertices, &r.edges, &r.colours}
	if e := r.entries; len(e) > 2 && len(e[0].Cells) == 2 && !e[0].head && !e[0].linked && input.IsNumber(e[0].Cells[0]) && e[1].isNumber() {
		e[0].Cells = append(e[0].Cells, e[1].Cells[0]) // "N M" above "K"
		r.entries = slices.Delete(e, 1, 2)
	}
	for len(r.entries) > 0 && r.entries[0].Form == input.Plain && !r.entries[0].head && !r.entries[0].linked {
		top := r.entries[0]
		if n := len(top.Cells); n > len(sizes) || input.Count(top.Cells, input.IsNumber) < n {
			return nil
		} else if n == 2 {
			if isSize, err := r.startsWithSizes(); !isSize || len(sizes) < 3 {
				return err
			}
		}
		for i, cell := range top.Cells {
			if err := sizes[i].set(top.N, cell); err != nil {
				return err
			}
		}
		if sizes, r.entries = sizes[len(top.Cells):], r.entries[1:]; len(top.Cells) > 1 {
			return nil
		}
	}
	return nil
}

// startsWithSizes tells a first line "N M" from an edge: no vertex below it is above N.
func (r *reader) startsWithSizes() (bool, error) {
	top, below := r.entries[0], r.entries[1:]
	vertices, _ := strconv.Atoi(top.Cells[0])
	edges, _ := strconv.Atoi(top.Cells[1])
	highest, lines := 0, len(below)
	for _, e := range below {
		for _, cell := range e.Cells {
			n, _ := strconv.Atoi(cell)
			highest = max(highest, n)
		}
	}
	switch {
	case r.vertices.line+r.listed.N > 0:
		return false, nil
	case highest <= vertices && edges == lines, lines > 0 && (below[0].head || below[0].linked), highest == 0 && lines > 0:
		return true, nil
	case lines > 0 && highest <= vertices, edges == lines && edges > highest:
		found := fmt.Sprintf("%s above %s with vertices up to %d", input.Quote(strings.TrimSpace(top.Text)), input.Plural(lines, "edge"), highest)
		return false, input.Bad(top.N, found, "the numbers of vertices and edges").Advise(`if it is an edge itself, put "N M" above it; give colours with --colours K`)
	}
	return false, nil
}

// join makes the graph of entries that are each an edge, or a vertex and its neighbours.
func (r *reader) join() (*graph, error) {
	known, err := r.name()
	if err != nil {
		return nil, err
	}
	var edges [][2]int
	for _, e := range r.entries {
		for _, other := range e.Cells[1:] {
			if other == e.Cells[0] {
				return nil, loop(e.N, other).Advise("take it out")
			}
			edges = append(edges, [2]int{known.index[e.Cells[0]], known.index[other]})
		}
	}
	g := newGraph(known.names, edges)
	// Some files list each edge both ways, and some count it twice.
	if n := int(r.edges.n); r.edges.line > 0 && n != len(edges) && n != len(g.edges) && (!r.dimacs || n != 2*len(edges) || len(edges) != len(g.edges)) {
		return nil, input.Bad(r.edges.line, input.Plural(len(edges), "edge"), fmt.Sprint(n, ", as this line says"))
	}
	if r.edges.line == 0 && r.vertices.line > 0 && r.vertices.n == int64(len(edges)) && len(g.neighbours[len(g.names)-1]) == 0 && r.entries[0].Form == input.Plain {
		return nil, input.Bad(r.vertices.line, fmt.Sprint(r.vertices.n, ", which may count the vertices or the edges"), `both, as "N M"`)
	}
	return g, nil
}

// name finds the vertices. Numbered ones go in order, and named ones as they first appear.
func (r *reader) name() (known naming, err error) {
	if r.vertices.line > 0 && (r.vertices.n < 1 || r.vertices.n > mostVertices) {
		return known, input.Bad(r.vertices.line, fmt.Sprint(r.vertices.n, " vertices"), fmt.Sprint("at least 1 and at most ", mostVertices))
	}
	if err := cmp.Or(r.checkShapes(), known.declare(r.listed.N, r.listed.Cells)); err != nil {
		return known, err
	}
	closed, within := r.listed.N > 0, fmt.Sprintf("one of the vertices on line %d", r.listed.N)
	if !closed && r.vertices.line > 0 && (len(r.entries) == 0 || input.IsNumber(r.entries[0].Cells[0])) {
		first := 1
		if slices.ContainsFunc(r.entries, func(e entry) bool { return slices.Contains(e.Cells, "0") }) && !r.dimacs {
			first = 0
		}
		closed, within = true, fmt.Sprintf("a vertex from %d to %d, as line %d says", first, first+int(r.vertices.n)-1, r.vertices.line)
		err = known.declare(r.vertices.line, numbered(first, int(r.vertices.n)))
	}
	allHeads := !slices.ContainsFunc(r.entries, func(e entry) bool { return !e.head })
	for _, headsOnly := range []bool{allHeads, false} {
		for _, e := range r.entries {
			for i, name := range e.Cells {
				if _, seen := known.index[name]; seen || err != nil || headsOnly && i > 0 {
					continue
				} else if closed {
					return known, input.Bad(e.N, input.Quote(name), within)
				}
				err = known.add(e.N, name)
			}
		}
	}
	switch {
	case err != nil:
		return known, err
	case len(known.names) == 0:
		return known, r.Nothing("a graph: a line for each edge, a matrix, or DIMACS")
	case r.vertices.line > 0 && r.vertices.n != int64(len(known.names)):
		return known, input.Bad(r.vertices.line, fmt.Sprint(len(known.names), " named vertices"), fmt.Sprint(r.vertices.n, ", as this line says")).Advise(`list them all, as "vertices: A, B, C"`)
	case !closed && input.IsNumber(known.names[0]):
		known.sort()
	}
	return known, nil
}

// checkShapes refuses a line that is no edge, and one of words that could be a title, a heading or a remark.
func (r *reader) checkShapes() error {
	const advice = `start a title with #, and write a vertex that has no edge as "T:"`
	for _, e := range r.entries {
		if !e.head && len(e.Cells) != 2 {
			return e.Bad("an edge: two vertices").Advise(advice)
		} else if r.listed.N == 0 && slices.ContainsFunc(e.Cells, twoEdges().MatchString) {
			return e.Bad("one edge on each line")
		}
	}
	if len(r.entries) < 3 || r.listed.N+r.vertices.line > 0 {
		return nil
	}
	uses, small := map[string]int{}, 0
	for _, e := range r.entries {
		for _, name := range e.Cells {
			if uses[name]++; isSmall(name) {
				small++
			}
		}
	}
	hasEdges := slices.ContainsFunc(r.entries, func(e entry) bool { return !e.head })
	for i, e := range r.entries {
		apart := !slices.ContainsFunc(e.Cells, func(name string) bool { return uses[name] > 1 })
		isTitle := i == 0 && apart && !e.linked && (len(e.Cells) < 3 || hasEdges) && slices.ContainsFunc(e.Cells, isLong)
		isRemark := apart && small > 0 && input.Count(e.Cells, isSmall) == small
		aboveEdge := i+1 < len(r.entries) && !r.entries[i+1].head // "Roads:" is, and "Texas:" at the end is a vertex with none
		isHeading := e.head && hasEdges && isLong(e.Cells[0]) && uses[e.Cells[0]] == 1 && (len(e.Cells) > 1 || aboveEdge && strings.HasSuffix(e.Cells[0], "s"))
		if isTitle || isRemark || isHeading {
			return e.Bad("a title or vertices, but it could be either").Advise(`start a title with #, or list the vertices above it, as "vertices: A, B, C"`)
		}
	}
	return nil
}

func isLong(name string) bool { return len(name) > 3 && !input.IsNumber(name) }

// isSmall reports whether a name starts with a small letter, as the words of a remark do.
func isSmall(name string) bool { return len(name) > 1 && unicode.IsLower([]rune(name)[0]) }
