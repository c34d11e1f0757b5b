package driver

import (
	"strings"
	"testing"
	"time"

	"clew/internal/program"
	"clew/internal/testkit"
	"clew/solvers/internal/puzzle"
	"clew/solvers/queens"
)

// Each source has these functions, with the types that the sites have used. Both signatures of
// corner and total are tried, and the second must not fit. absent is never there.
var sources = map[string]string{
	"a.cpp": `#define N 9
		class Solution {
			int total(int n, int values[]) { return -1; }
			int corner(vector<vector<int>> &g, int r, int c) { return -1; }
		public:
			int corner(int g[N][N]) { return g[1][2]; }
			long long total(const vector<int> &values, int n) { cout << "noise"; return accumulate(values.begin(), values.end(), n); }
			void fill(vector<vector<char>> &board) { board[1][0] = '"'; }
			vector<vector<string>> join(vector<string> rows, string word) { return {rows, {word}}; }
		};
		bool linked(bool graph[101][101], vector<pair<int, int>> &edges) { return graph[edges[0].first][edges[0].second]; }
		// } Driver Code Ends
		//{ Driver Code Starts
		int main() { return 1; }`,
	"a.java": `package week3;
		public class Solution {
			private int total(int n, int[] values) { return -1; }
			static int corner(ArrayList<ArrayList<Integer>> g) { return g.get(1).get(2); }
			public long total(int values[], int n) { System.out.print("noise"); return Arrays.stream(values).sum() + n; }
			void fill(char[][] board) { board[1][0] = '"'; }
			List<Object> join(List<String> rows, String word) { return Arrays.asList(rows, new String[] {word}); }
		}
		class solve { boolean linked(boolean[][] graph, List<int[]> edges) { return graph[edges.get(0)[0]][edges.get(0)[1]]; } }`,
	"a.go": `import "fmt"
		func corner(g [][]int) int { return slices.Max(append(g)) }
		func append(g [][]int) []int { return g[1] }
		func total(values []int, n int) int { fmt.Print("noise"); return values[0] + values[1] + n }
		func fill(board [][]byte) { board[1][0] = '"' }
		func join(rows []string, word string) [][]string { return [][]string{rows, {strings.Clone(word)}} }
		func linked(graph [][]int, edges [][]int) bool { return graph[edges[0][0]][edges[0][1]] == 1 }`,
}

func TestArgumentsTakeTheTypesThatAreAskedFor(t *testing.T) {
	e := queens.Kind().Exam()
	e.Forms = nil
	wants := map[string]string{}
	for _, c := range [][]string{
		{"corner", "grid", "6"}, {"corner", "board", ""}, {"total", "values n", "5"}, {"total", "n values", ""}, {"absent", "n", ""},
		{"fill", "board", `["a","b"] ["\"","d"]`}, {"join", "rows word", `["+-","-+"] ["A;B"]`}, {"linked", "graph edges", "true"},
	} {
		form := puzzle.Form{Function: c[0], Signatures: c[1:2], Arguments: func(puzzle.Puzzle) map[string]any {
			return map[string]any{
				"grid": [][]int{{1, 2, 3}, {4, 5, 6}}, "values": []int{7, -4}, "n": 2, "board": [][]byte{[]byte("ab"), []byte("cd")},
				"rows": []string{"+-", "-+"}, "word": "A;B", "graph": [][]bool{{false, true}, {false, false}}, "edges": [][]int{{0, 1}},
			}
		}}
		if c[0] == "fill" {
			form.Answer = func(_, first any) any { return first }
		}
		e.Forms, wants[c[0]+" "+c[1]] = append(e.Forms, form), c[2]
	}
	var calls []*Call
	for _, call := range Calls(&e) {
		calls = append(calls, &call)
	}
	for name, source := range sources {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			language, _ := program.LanguageOf(name)
			if _, err := language.Find(); err != nil {
				testkit.Missing(t, language.Name)
			}
			text, prelude := Attach(language.ID, source, calls)
			p, err := program.Open(name, text, program.Options{Prelude: prelude})
			testkit.Check(t, err)
			defer p.Close()
			testkit.Check(t, p.Build(t.Context()))
			for _, call := range calls {
				limits := program.Limits{Time: time.Minute, Output: 1 << 20}
				result, err := p.Run(t.Context(), program.Run{Limits: limits, Input: strings.NewReader(call.Input(puzzle.Puzzle{}))})
				testkit.Check(t, err)
				got, _ := call.Read(result.Output, nil)
				if want := wants[call.Function+" "+strings.Join(call.Parameters, " ")]; strings.Join(got, " ") != want || Absent(result.Output) != (want == "") {
					t.Errorf("%v gave %q, and not %q: %+v", call, got, want, result)
				}
			}
		})
	}
}
