package magic

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/internal/figure"
	"clew/internal/testkit"
	"clew/render"
	"clew/render/draw"
	"clew/solvers"
	"clew/solvers/queens"
	"clew/solvers/search"
	"clew/solvers/stream"
)

// A result is all that one cell did.
type result struct {
	stdout, stderr strings.Builder
	kinds, texts   []string
	alts           []string
	declared       string
	err            error
}

// run runs a cell whose arguments are parted by spaces; "~" is a space within one.
func run(t *testing.T, dir, cell string) *result {
	t.Helper()
	line, body, _ := strings.Cut(cell, "\n")
	words := strings.Fields(line)
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "~", " ")
	}
	all := All("")
	m := all[slices.IndexFunc(all, func(m Magic) bool { return m.Name == strings.TrimLeft(words[0], "%") })]
	r := &result{}
	r.err = m.Run(t.Context(), &Call{
		Args: words[1:], Body: body, Dir: dir, Stdout: &r.stdout, Stderr: &r.stderr,
		Display: func(bundle map[string]any) {
			r.kinds = append(r.kinds, bundle[figure.MIME].(figure.Data).Kind)
			r.alts = append(r.alts, bundle[figure.MIME].(figure.Data).Alt)
			r.texts = append(r.texts, strings.TrimSuffix(bundle["text/plain"].(string), "\n"))
		},
		Declare: func(source string) error { r.declared = source; return nil },
	})
	return r
}

func TestEveryProblemHasEveryView(t *testing.T) {
	for _, kind := range solvers.All() {
		line, body, _ := strings.Cut(example(kind), "\n")
		lacks := map[string]bool{}
		for p := range kind.Read(strings.NewReader(kind.Example), solvers.Options{}) {
			_, drawn := p.Source.Board()
			lacks["--board"], lacks["--compare"], lacks["--count"] = !drawn, p.Source.Strategies() == nil, stream.GoalOf(p.Source) != search.Every
		}
		for flags, want := range map[string]string{
			"": "gallery", "--board": "gallery", "--play": "player", "--tree": "tree", "--compare": "compare",
			"--predict": "player", "--view sizes": "tree", "--tree --play --count": "player tree", "--text": "", "--count": "",
		} {
			r := run(t, "", line+" "+flags+"\n"+body)
			if slices.ContainsFunc(strings.Fields(flags), func(flag string) bool { return lacks[flag] }) {
				if r.err == nil {
					t.Errorf("%s %s is not refused", line, flags)
				}
				continue
			}
			if got := strings.Join(r.kinds, " "); r.err != nil || got != want {
				t.Errorf("%s %s drew %q, want %q; error %v", line, flags, got, want, r.err)
			}
			if wantText := strings.Contains(flags, "--text") || strings.Contains(flags, "--count"); wantText != (r.stdout.Len() > 0) {
				t.Errorf("%s %s printed %q", line, flags, r.stdout.String())
			}
		}
	}
}

func TestViewsMatchPackageRender(t *testing.T) {
	p := queens.New(5)
	for cell, want := range map[string]fmt.Stringer{
		"%queens 5 --limit 3 --caption Three~of~ten": render.Solutions(p).Limit(3).Caption("Three of ten"),
		"%queens n = 5 --board":                      render.Board(p),
		"%queens 5 --from 4 --note 9:Look:~here":     render.Player(p).From(4).Note(9, "Look: here"),
		"%queens 5 --tree --strategy mirror":         render.Tree(search.Using(p, "mirror")),
		"%queens 5 --view depths --limit 50":         render.Tree(p).ByDepth().Limit(50),
		"%queens 5 --strategies mirror,textbook":     render.Compare(p).Strategies("mirror", "textbook"),
		"%queens 5 --keep 10":                        render.Tree(p).Keep(10),
		"%%queens --compare\n5":                      render.Compare(p),
	} {
		if r := run(t, "", cell); !slices.Equal(r.texts, []string{want.String()}) {
			t.Errorf("%s drew\n%s\nwant\n%s\nerror %v", cell, r.texts, want, r.err)
		}
	}
}

func TestFileAndName(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "my maze.txt"), []byte("0 1\r\n0 0\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	r := run(t, dir, "%maze --file my~maze.txt --zero-open --moves --name m")
	if want := `var m = maze.MustParse("2\n1 0\n1 1\n")`; r.err != nil || r.stdout.String() != "DR\n" || r.declared != want {
		t.Errorf("printed %q and declared %q, want DR and %q; error %v", r.stdout.String(), r.declared, want, r.err)
	}
}

func TestNegativeValuesAreNoFlags(t *testing.T) {
	if r := run(t, "", "%subsetsum nums = [3, -1, -2], target = 0 --count"); r.stdout.String() != "2\n" {
		t.Errorf("printed %q; error %v", r.stdout.String(), r.err)
	}
}

func TestOnlyTheFirstPuzzlesAreDrawn(t *testing.T) {
	r := run(t, "", "%%sudoku\n"+strings.Repeat("1004001002004002\n", 40))
	if len(r.kinds) != draw.MaxPuzzles || !strings.Contains(r.stderr.String(), "--text answers them all") {
		t.Errorf("drew %d figures and said %q; error %v", len(r.kinds), r.stderr.String(), r.err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for cell, want := range map[string]string{
		"%queens":                                 "%queens 6",
		"%queens -1":                              "-1",
		"%queens 4 --ploy":                        "unknown flag: --ploy",
		"%queens 4 --help":                        "%help queens",
		"%queens 4\nfmt.Println()":                "a cell of its own",
		"%queens 4 --file x":                      "not both",
		"%queens --file absent":                   "absent",
		"%queens 4 --note hello":                  "a step and its text",
		"%queens 4 --note 999:Late":               "step 999",
		"%queens 4 --view round":                  "round",
		"%queens 4 --strategy luck":               "forward-checking",
		"%queens 4 --compare --strategy mirror":   "leave out --strategy",
		"%queens 4 --name 1st":                    "such as p",
		"%queens 4 --name p;os.Exit(1)":           "such as p",
		"%queens 4 --name queens":                 "would hide",
		"%queens 30 --count --timeout 20ms":       "gave up",
		"%%maze\n2\n1 1\n7 1":                     "line 4",
		"%%subsetsum --name p\n2\n1 1\n1\n1 1\n1": "several",
	} {
		if r := run(t, t.TempDir(), cell); r.err == nil || !strings.Contains(r.err.Error(), want) {
			t.Errorf("%q: error %v, want one with %q", cell, r.err, want)
		}
	}
}

func TestDictionaryIsFoundBesideTheNotebook(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "words.txt")
	if err := os.WriteFile(file, []byte("cat\ncrab\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := run(t, dir, "%%crossword --words words.txt --text --tree --play --compare --name p\n....\n.###\n.###\n")
	if r.err != nil || r.stdout.String() != "CRAB\nA###\nT###\n" || len(r.kinds) != 3 {
		t.Errorf("printed %q and drew %v; error %v", r.stdout.String(), r.kinds, r.err)
	}
	if !strings.HasPrefix(r.declared, "var p = crossword.MustFill(") || !strings.HasSuffix(r.declared, fmt.Sprintf(", %q)", file)) {
		t.Errorf("declared %s", r.declared)
	}
}

func TestBadFlagsPointToHelp(t *testing.T) {
	for _, name := range []string{"queens", "trace", "check", "cases", "handout"} {
		testkit.Contains(t, fmt.Sprint(run(t, "", name+" --help").err), "for help, run %help "+name)
		testkit.Contains(t, fmt.Sprint(run(t, "", name+" --oops").err), "--oops; %help "+name+" lists the flags")
	}
}
