package colouring

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/solvers/internal/input"
	"clew/solvers/internal/input/inputtest"
	"clew/solvers/internal/puzzle"
)

const (
	pairs  = "1 2\n1 3\n2 3\n3 4\n"
	clean  = "4 4 5\n" + pairs
	matrix = "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n"
	dimacs = "c made by f(x) = [1, 2\nc Solution: none\np edge 4 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n"
)

var (
	reads    = inputtest.Reader[*Problem](input.Single(read))
	writings = map[string]string{
		"clean":                   clean,
		"a judge's page":          "Sample Input 1\n" + clean + "Sample Output 1\n1 2 3 1\n",
		"sizes on three lines":    "4\n4\n5\n" + pairs,
		"colours second":          "4 4\n5\n" + pairs,
		"colours last":            "4 4\n" + pairs + "5\n",
		"no sizes":                "Graph 1\nUse 5 colours.\n" + pairs,
		"a title":                 "A small graph for week 3\ncolours: 5\nEdges:\n1 2 # the first\n\n1 3\n2 3\n3 4\n2 1\n",
		"a title on regions":      "States of Australia\ncolours: 5\n" + pairs,
		"a flag":                  "--colours 5\n1-2\n1 -- 3\n2 - 3\n3 -> 4\n",
		"colours in a word":       "colours: Five\n" + pairs,
		"colours at most":         "Number of colours: at most 5.\n" + pairs,
		"colours in a sentence":   "Use five colours\n" + pairs,
		"colours explained":       "colours: 5 (one for each day)\n" + pairs,
		"colours listed":          "colours: Mon, Tue, Wed, Thu and Fri\n" + pairs,
		"colours available":       "Colours available: 5\n" + pairs,
		"colours in code":         "max_colors = 5\n" + pairs,
		"a question":              "Is it 5-colourable?\n1 → 2\n1 → 3\n2 → 3\n3 → 4\n",
		"usual colours":           "colours: red green blue pink and grey\n" + pairs,
		"CSV":                     "k = 5\nsource,target\n1,2\n1,3\n2,3\n3,4\n",
		"quoted CSV":              "k = 5\n\"target\",\"source\"\n\"1\",\"2\"\n\"1\",\"3\"\n\"2\",\"3\"\n\"3\",\"4\"\n",
		"NetworkX":                "colors 5\n1 2 {}\n1 3 {}\n2 3 {}\n3 4 {}\n",
		"DIMACS":                  dimacs + "colours: 5\n",
		"DIMACS, both ways":       "p col 4 8 5\ne 1 2\ne 1 3\ne 2 1\ne 2 3\ne 3 1\ne 3 2\ne 3 4\ne 4 3\n",
		"a matrix":                "4 5\n" + matrix,
		"a matrix, colours last":  "4\n" + matrix + "5\n",
		"a packed matrix":         "colours: 5\n0110\n1010\n1101\n0010\n",
		"half a matrix":           "The graph\n0,1,1,0\n0,0,1,0\n0,0,0,1\n0,0,0,0\n5\n",
		"a matrix with numbers":   "colours: 5\n,1,2,3,4\n1,0,1,1,0\n2,1,0,1,0\n3,1,1,0,1\n4,0,0,1,0\n",
		"a matrix in C":           "bool graph[4][4] = {\n{0, 1, 1, 0},\n{1, 0, 1, 0},\n{1, 1, 0, 1},\n{0, 0, 1, 0},\n};\nint m = 5;\n",
		"edges in Python":         "V = 4\nedges = [(1, 2), (1, 3), (2, 3), (3, 4)]\nm = 5\n",
		"lists of neighbours":     "colours: 5\n1: 2 3\n2: 1, 3\n3: 4\n",
		"a printed dictionary":    "k = 5\n1: [2, 3]\n2: [1, 3]\n3: [4]\n",
		"neighbours from 1":       "k = 5\nadj = [[2, 3], [1, 3], [1, 2, 4], [3]]\n",
		"JSON with V and E":       `{"k": 5, "V": [1, 2, 3, 4], "E": [[1, 2], [1, 3], [2, 3], [3, 4]]}`,
		"Markdown":                "k = 5\n| From | To |\n|---|---|\n| 1 | 2 |\n| 1 | 3 |\n| 2 | 3 |\n| 3 | 4 |\n",
		"DOT":                     "k = 5\ngraph G {\n 1 -- 2;\n 1 -- 3;\n 2 -- 3;\n 3 -- 4;\n}\n",
		"a dictionary":            "k = 5\ngraph = {1: [2, 3], 2: [1, 3], 3: [1, 2, 4], 4: [3]}\n",
		"JSON with named colours": `{"colours": ["red", "green", "blue", "pink", "grey"], "edges": [[1, 2], [1, 3], [2, 3], [3, 4]]}`,
	}
)

func TestForms(t *testing.T) {
	reads.Same(t, clean, writings)
	reads.Same(t, "colours: 2\nvertices: 0, 1, 2, 3\n0, 1\n0, 3\n1, 2\n2, 3\n", map[string]string{
		"from 0":             "4 4\n0 1\n1 2\n2 3\n3 0\n",
		"neighbours in code": "graph = [[1,3],[0,2],[1,3],[0,2]]",
		"a practice site":    "Input: V = 4, edges[] = [[0, 1], [1, 2], [2, 3], [3, 0]], m = 2\nOutput: true\n",
	})
	reads.Same(t, "colours: 3\nvertices: WA, NT, SA, T\nWA, NT\nWA, SA\nNT, SA\n", map[string]string{
		"pairs":        "# Australia\nWA NT\nWA SA\nNT SA\nT:\n",
		"neighbours":   "WA: NT SA\nNT: SA\nSA: WA\nT:\n",
		"arrows":       "WA -> NT SA\nNT -> SA, WA\nSA -> WA\nT: none\n",
		"a dictionary": "g = {'WA': ['NT', 'SA'], 'NT': set(['SA']), 'SA': {'WA'}, # south\n'T': []}",
		"YAML":         "WA: [NT, SA]\nNT: [SA]\nSA: []\nT: []\n",
		"headings":     "Regions: WA, NT, SA, T\nBorders:\n- WA - NT\n- WA - SA\n- NT - SA\n",
		"a sentence":   "WA: NT and SA\nNT: WA, and SA\nSA:\nT: -\n",
		"a matrix":     ",WA,NT,SA,T\nWA,0,1,1,0\nNT,1,0,1,0\nSA,1,1,0,0\nT,0,0,0,0\n",
		"code":         "vertices: WA NT SA T\nedges = [('WA', 'NT'), ('WA', 'SA'), ('NT', 'SA')]",
	})
	reads.Same(t, "colours: 2\nvertices: New South Wales, Victoria\nNew South Wales, Victoria\n", map[string]string{
		"commas": "from,to\nNew South Wales,Victoria\n", "dashes": "New South Wales - Victoria\n",
	})
	reads.Same(t, "colours: 2\nvertices: Maine, New Hampshire, Vermont\nMaine, New Hampshire\nNew Hampshire, Vermont\n", map[string]string{
		"neighbours":   "Maine: New Hampshire\nNew Hampshire: Maine, Vermont\nVermont: New Hampshire\n",
		"a dictionary": `{"Maine": ["New Hampshire"], "New Hampshire": ["Maine", "Vermont"], "Vermont": []}`,
		"no commas":    "Maine: New Hampshire\nNew Hampshire: Maine Vermont\nVermont:\n",
		"arrows":       "Maine -> New Hampshire\nNew Hampshire -> Vermont\n",
	})
	reads.Same(t, "colours: 2\nvertices: Room 1, Room 2, Virginia, West Virginia\nRoom 1, Room 2\nRoom 1, Virginia\nVirginia, West Virginia\n", map[string]string{
		"dashes": "Room 1 - Room 2\nRoom 1 - Virginia\nVirginia - West Virginia\n",
	})
	reads.Same(t, "colours: 2\nvertices: Core, Cache, Output\nCore, Cache\nCache, Output\n", map[string]string{
		"a vertex named as an answer is": `{"Core": ["Cache"], "Cache": [], "Output": ["Cache"]}`,
	})
	reads.Same(t, "colours: 2\nvertices: Maine, Oregon, Idaho, New Hampshire, Vermont, North Dakota\nMaine, New Hampshire\nMaine, Vermont\nOregon, Idaho\nIdaho, North Dakota\n", map[string]string{
		"names that stand once": "Maine: New Hampshire, Vermont\nOregon: Idaho\nIdaho: North Dakota\n",
	})
	reads.Same(t, "colours: 2\nvertices: V, K, NSW\nV, K\nK, NSW\n", map[string]string{
		"keys that could be sizes": "{'V': ['K'], 'K': ['V', 'NSW']}", "short and long names": "edges = [('V', 'K'), ('K', 'NSW')]",
	})
	reads.Same(t, "5 4 3\n"+pairs, map[string]string{"a vertex with no edge": "n_vertices = 5\n" + pairs})
	reads.Same(t, "colours: 2\nvertices: Ohio, Iowa, Utah, Texas\nOhio, Iowa\nIowa, Utah\n", map[string]string{"a lone name like a heading": "Ohio - Iowa\nIowa - Utah\nTexas:\n"})
	reads.Same(t, "1 0 1\n", map[string]string{"a lone vertex": "A:\n", "its matrix": "A 0\n"})
	reads.Same(t, "2 1 2\n1 2\n", map[string]string{"a matrix": "0 1\n1 0\n", "with its size": "2\n0 1\n1 0\n", "an edge": "1 2\n"})
}

func TestRefusals(t *testing.T) {
	reads.Refused(t, map[string]string{
		"":                      "no input",
		"4 5 3\n" + pairs:       "line 1: found 4 edges, expected 5",
		"4 5\n" + pairs:         "if it is an edge itself",
		"4 2 3\n1 2\n2 5\n":     "line 3: found \"5\", expected a vertex from 1 to 4",
		"3 2 3\n0 1\n2 3\n":     "a vertex from 0 to 2",
		"5\n" + pairs + "1 4\n": "may count the vertices or the edges",
		"1 2\n2 2\n":            "line 2: found an edge from 2 to itself",
		"1 2 7\n2 3 9\n1 3 4\n": "line 2",
		"1 2\n2 B\n":            "all numbers, or all names",
		"#define V 5\nint edges[][2] = {{0,1},{1,2}};": "found 3 vertices, expected 5",
		"4 4 0\n" + pairs:                       "at least 1",
		"edges = [[1, 2], [2, 3]]\nm = 2":       "may count the edges or the colours",
		"a = [[1, 2]]\nb = [[2, 3]]":            "one list of edges",
		"Vertex 1 is red\n" + clean:             "the condition",
		"Southern states\nWA NT\nNT SA\nSA Q\n": "a title or vertices",
		"colours: as few as possible\n" + pairs: "their number, or their names",
		"colours: at least 2\n" + pairs:         "their number, or their names",
		"colours: red, green, ...\n" + pairs:    "their number, or their names",
		"colours: two or three\n" + pairs:       "their number, or their names",
		"A - B 5\nB - C 3\n":                    "line 1: found \"A - B 5\", expected vertices with no weight",
		"Paris - Lyon 465\n":                    "no weight",
		"Ohio: West Virginia\nNew York: Ohio\n": "one vertex or several",
		"Ann -> Bob Cy\nBob -> Ann\n":           "one vertex or several",
		"A B\nB C\nNote: undirected\n":          "start a remark with #",
		"Edges: AB, BC\n":                       "give each edge a line",
		"A: B, C\nB: C.\n":                      "one spelling",
		"A-B, B-C\n":                            "one edge on each line",
		"WA NT\nwa SA\n":                        "one spelling",
		"Zoë Al\nZoe\u0308 Bo\n":                "one spelling",
		"WA NT\nT\n":                            `"T:"`,
		"0 1 1\n1 0 1\n0 1 0\n":                 "line 3: found 0 in row 3, column 1",
		"1 1 0\n1 0 1\n0 1 0\n":                 "diagonal",
		"0 2 1\n2 0 1\n1 1 0\n":                 "0 or 1",
		matrix[8:]:                              "the matrix has 3 rows",
		dimacs + "e 1 4\n":                      "found 5 edges, expected 4",
		dimacs + "n 1 7\n":                      "line 8",
		"p edge 10001 0\n":                      "at most 10000",
	})
	reads.Refused(t, map[string]string{
		"A graph with 5 vertices\n" + pairs:                  "line 1: found 4 vertices, expected 5",
		"v1,v2\nA,B\nB,C\n":                                  "a title or vertices",
		"A B\nB C\nGood luck\n":                              "line 3",
		"Towns: Ayr, Ely, Rye\nAyr - Ely\nEly - Rye\n":       "a title or vertices",
		"Variables: A, B\nConstraints:\nA != B\n":            "line 2",
		"d = {'A': ['red'], 'B': ['red']}\ng = {'A': ['B']}": `line 2: found the list "A"`,
		"g = {'A': ['B'], 'B': 'C'}":                         "a list of neighbours",
		"g = {0: [(1, 4)], 1: [(2, 3)]}":                     "no weights",
		`{"pairs": ["AB", "BC"]}`:                            `the list "pairs"`,
		"colours: n/a\n" + pairs:                             "their number, or their names",
		"Ohio: [New York]":                                   "in quotes",
	})
	reads.NoticesDamage(t, clean, matrix, "p edge 3 2\ne 1 2\ne 2 3\n")
	reads.Limited(t, "", "# "+strings.Repeat("-", 2000)+"\n")
}

func TestTheFlags(t *testing.T) {
	if p, err := read(strings.NewReader(clean), puzzle.Options{Own: map[string]string{"colours": "3"}}); err != nil || p.colours != 3 {
		t.Errorf("--colours 3 gives %v, %v", p, err)
	}
	if _, err := read(strings.NewReader(dimacs), puzzle.Options{Count: true}); err == nil || !strings.Contains(err.Error(), "--colours K") {
		t.Errorf("--count with no colours gives %v", err)
	}
}

func same(a, b *Problem) bool {
	return a.colours == b.colours && slices.Equal(a.names, b.names) && slices.Equal(a.edges, b.edges)
}

func TestRoundTrips(t *testing.T) {
	reads.RoundTrips(t, func(r *rand.Rand) *Problem {
		p := graphOf(1+r.IntN(5), 1+r.IntN(3), func(int, int) bool { return r.IntN(2) == 0 })
		if p.Size() > 1 {
			p.names = [][]string{p.names, numbered(0, 5), numbered(7, 5), {"c", "e", "p", "k", "St Ives"}}[r.IntN(4)][:p.Size()]
		}
		return p
	}, same)
}

func FuzzRead(f *testing.F) { reads.Fuzz(f, same, writings) }
