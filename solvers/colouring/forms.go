package colouring

import (
	"context"

	"clew/solvers/internal/exam"
	"clew/solvers/internal/puzzle"
)

// forms say whether m colours are enough. Vertices count from 0, and the older signature takes a matrix.
func forms() []puzzle.Form {
	return []puzzle.Form{{
		Site: exam.GeeksforGeeks, Function: "graphColoring", Signatures: []string{"v edges m", "graph m v"},
		Arguments: func(p puzzle.Puzzle) map[string]any {
			g := MustParse(p.Text())
			edges, matrix := [][]int{}, make([][]bool, g.Size())
			for v := range matrix {
				matrix[v] = make([]bool, g.Size())
			}
			for i, e := range g.edges {
				if i%2 == 1 { // the site names either end first
					e[0], e[1] = e[1], e[0]
				}
				edges, matrix[e[0]][e[1]], matrix[e[1]][e[0]] = append(edges, e[:]), true, true
			}
			return map[string]any{"v": g.Size(), "edges": edges, "graph": matrix, "m": g.colours}
		},
		Allows: func(p puzzle.Puzzle) bool {
			g := MustParse(p.Text())
			return g.Size() <= mostExamVertices && len(g.edges) > 0 && g.colours <= g.Size()
		},
		Want: func(ctx context.Context, p puzzle.Puzzle) any { return len(exam.Solutions(ctx, p, 1)) > 0 },
	}}
}
