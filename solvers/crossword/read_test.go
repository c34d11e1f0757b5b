package crossword

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/solvers/internal/input"
	"clew/solvers/internal/input/inputtest"
	"clew/solvers/internal/puzzle"
)

var reading = inputtest.Reader[*Problem](input.Single(read))

var textForms = map[string]string{
	"lower case":     "c----\n-+++-\n-+++-\n-----\ncanal; co ma, an-gel;\nlo'ol\n",
	"dots":           "C....\n.+++.\n.+++.\n.....\nCANAL,COMA,ANGEL,LOOL",
	"by line":        "C----\n-+++-\n-+++-\n-----\nCANAL\nCO MA\nAN-GEL\nLOOL\n",
	"gaps":           "\tC----\n\n\t-+++-\n\t-+++-\n\t-----\n\n\tCANAL\n\n\tCOMA\n\tANGEL\n\tLOOL\n",
	"titles":         "Week 3 - crossword\nMini-crossword\n#week3\n4 5\nEasy!\nSmall\nC----\n-+++-\n-+++-\n-----\n# the words\nCANAL;COMA;ANGEL;LOOL",
	"headings":       "Grid:\nC----\n-+++-\n-+++-\n-----\nWords: CANAL\nCOMA\tANGEL\tLOOL",
	"spaced":         "C - - - -\n- + + + -\n- + + + -\n- - - - -\n[\"CANAL\", \"COMA\", \"ANGEL\", \"LOOL\"]",
	"a judge's page": "Sample Input 1:\nC----\n-+++-\n-+++-\n-----\nCANAL;COMA;ANGEL;LOOL\nSample Output 1:\nCANAL\nO+++O\n",
	"underlined":     "Title\n-----\n\nC----\n-+++-\n-+++-\n-----\nWord list:\n1. CANAL\n2. COMA // a deep sleep\n3) ANGEL\n4) LOOL",
	"bare headings":  "My crossword\n------------\nC----\n-+++-\n-+++-\n-----\nAcross\nCANAL\nDOWN\nCOMA\nAcross: ANGEL\nLOOL",
	"assigned":       "10x10\nC----\n-+++-\n-+++-\n-----\nwords = ['CANAL', 'COMA', 'ANGEL', 'LOOL']",
	"a word bank":    "C----\n-+++-\n-+++-\n-----\n========\nWord bank: CANAL\n4 letters:\n• COMA\nString[] words = {\"ANGEL\", \"LOOL\"};",
	"spreadsheet":    "Week 3;;;;\nC;-;-;-;-\n-;+;+;+;-\n-;+;+;+;-\n-;-;-;-;-\n;;;;\nCANAL;;;;\nCOMA;ANGEL;LOOL;;\n",
}

func TestReadForms(t *testing.T) {
	reading.Same(t, "C----\n-+++-\n-+++-\n-----\nCANAL;COMA;ANGEL;LOOL\n", textForms)
	reading.Same(t, "grid:\nXXXX\n----\nXXXX\nwords:\nTAXI\n", map[string]string{"rows of X": "xxxx\n----\nxxxx\ntaxi\n"})
	reading.Same(t, "----\n++++\n---+\nDOWN;CAT\n", map[string]string{"a heading that fits is a word": "----\n++++\n---+\nDown\nCat"})
	reading.Same(t, "#CAT\n#.##\n#.##\n#...\nCAT;CROW;WEB\n", map[string]string{
		"a row like a comment": "#cat \n#-##\n#-##\n#---\ncat;crow;web",
		"and a comment":        "#cat and crow\n#cat \t\n#-##\n#-##\n#---\ncat;crow;web",
	})
	reading.Same(t, "---\nDOWN;CAT\n", map[string]string{"and so is one among words": "---\nDown, cat"})
	reading.Same(t, "------\nICEAGE\n", map[string]string{"a heading as long as an entry with a space": "------\nAcross\nIce age"})
	reading.Same(t, "..X\nBOX\n", map[string]string{"X given": "..x\nbox"})
	reading.Same(t, "---\nΈΞΙ;ЁЖИ;日本語;ÉTÉ\n", map[string]string{"alphabets": "---\nέξι;е\u0308жи;日本語;e\u0301te\u0301"})
	reading.Same(t, "-+-\nA;B\n", map[string]string{"letters": "-+-\nA\nB"})
	reading.Same(t, "-+-\nBED\n-+-\nABC;IDO\n", map[string]string{"a full row": "-+-\nbed\n-+-\nabc\nido"})
	reading.Same(t, "grid:\nCAT\n-+-\nBED\nwords:\nCAB;TOD;CAT\n", map[string]string{"full rows outside": "CAT\n-+-\nBED\nCAB;TOD;CAT"})
}

func TestReadRefuses(t *testing.T) {
	reading.Refused(t, map[string]string{
		"":                                   "no input",
		"CAT;DOG":                            "expected a grid",
		"---\n":                              "no words",
		"---\n-+\nCAT":                       "line 2: found 2 cells, expected 3",
		"----\n-+++\nC-T\nWORD":              "line 3: found 3 cells",
		"---\n-?-\nCAT":                      `line 2: found "?"`,
		"-?-\n---\nCAT":                      `line 1: found "?"`,
		"-+ -+\n-----\nCANAL":                "line 1",
		"-----\n-+ -+\nCANAL":                "line 2",
		"---\nCAT;R2D2":                      `line 2: found "R2D2"`,
		"---\nCAT;DOG\n\nGood luck":          `line 4: found "Good luck"`,
		"---\n+++\n---\nCAT DOG":             "put ; between them",
		",,,\n,+,+,\n,+,+,\nCAT":             "an empty cell",
		",-,-\n-,-,\nCAT":                    "found an empty cell",
		"---\nCAF\xc9":                       "UTF-8",
		"---\nक्षमा":                         "one character a cell",
		"-.-\n---\nCAT":                      "write # for a block",
		"-+-\nBED\n\nAB\nID":                 `"words:"`,
		"QUIZ\n----\nWORD":                   `"grid:"`,
		"---\nCAT\n\n---\nDOG;COW\n---\nEMU": "line 6",
		"-,,-\n-,-,-\nCAT":                   "line 1",
		strings.Repeat("-", 256) + "\nCAT":   "at most 255",
		"---\n" + strings.Repeat("CAT;", maxWords+1): "at most 50000",
	})
	reading.Limited(t, "---\n", "CAT\n")
}

func TestDictionaryNeedsNoWords(t *testing.T) {
	p, err := read(strings.NewReader("---\n-+-\nBED\n"), puzzle.Options{Own: map[string]string{"words": "any"}})
	if err != nil || p.rows != 3 {
		t.Errorf("got %v, %v", p, err)
	}
}

// puzFile writes a 3×2 .puz file.
func puzFile(answers string, scrambled byte, sections string) string {
	header := make([]byte, puzHeader)
	copy(header[2:], puzMagic)
	header[puzWidth], header[puzHeight], header[puzClues], header[puzScrambled] = 3, 2, 2, scrambled
	return string(header) + answers + "----.." + "GRBS\x00author\x00\x00a clue\x00another\x00\x00" + sections
}

const ipuzFile = `{
 "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "title": "“Tea”",
 "dimensions": {"width": 3, "height": 2},
 "puzzle": [[{"cell": 1, "style": {"barred": "T"}}, 0, "0"], [0, "#", null]],
 "solution": [["T", {"value": "é"}, "A"], ["O", "#", null]]
}`

var fileForms = map[string]string{
	".puz":            puzFile("T\xc9AO..", 0, ""),
	"no rebus square": "junk" + puzFile("T\xc9AO..", 0, "GRBS\x06\x00..\x00\x00\x00\x00\x00\x00\x00"),
	".ipuz":           ipuzFile,
	"wrapped":         "\ufeffipuz(" + ipuzFile + ")\r\n",
	"its own block":   strings.ReplaceAll(strings.Replace(ipuzFile, "{", `{"block": "#",`, 1), `"#"`, `"*"`),
}

func TestReadFiles(t *testing.T) {
	for name, file := range fileForms {
		if got, err := reading.All(file); got != "...\n.##\nTO;TÉA\n" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	changed := func(old, text string) string { return strings.Replace(ipuzFile, old, text, 1) }
	if got, err := reading.All(changed(`"cell": 1`, `"cell": 1, "value": "t"`)); !strings.HasPrefix(got, "T..\n") {
		t.Errorf("a given letter: got %q, %v", got, err)
	}
	reading.Refused(t, map[string]string{
		puzFile("TEAO..", 4, ""): "scrambled",
		puzFile("TEAO..", 0, "GRBS\x06\x00..\x00\x02\x00\x00\x00\x00\x00"): "rebus",
		puzFile("TEAO..", 0, "GRBS\x06\x00..\x00"):                         "cut short",
		puzFile("TEAO..", 0, "")[:60]:                                      "cut short",
		puzFile("----..", 0, ""):                                           `"-" in the answers`,
		changed(`"A"`, `"ARS"`):                                            "rebus",
		changed(`"A"`, `0`):                                                "r1c3",
		changed(`"T"}`, `"R"}`):                                            "barred",
		changed(`"width": 3`, `"width": 4`):                                "dimensions",
		changed(`crossword#1`, `sudoku#1`):                                 "sudoku",
		changed(`"solution"`, `"saved"`):                                   "--words",
		changed(`"puzzle":`, `"puzzle"`):                                   "line 4",
	})
}

func sameCrossword(a, b *Problem) bool {
	return a.cols == b.cols && slices.Equal(a.given, b.given) && slices.Equal(a.words, b.words) &&
		(a.blockSymbol == b.blockSymbol || !slices.Contains(a.given, block))
}

func TestReadRoundTrips(t *testing.T) {
	reading.RoundTrips(t, func(r *rand.Rand) *Problem {
		rows, cols, letters := 1+r.IntN(4), 1+r.IntN(4), []rune("AXÉЖ")
		given := make([]rune, rows*cols)
		for i := range given {
			given[i] = []rune{empty, block, letters[r.IntN(4)]}[r.IntN(3)]
		}
		words := make([]string, r.IntN(3))
		for i := range words {
			words[i] = strings.Repeat(string(letters[r.IntN(4)]), 1+r.IntN(4))
		}
		return newProblem(rows, cols, given, []rune("+#")[r.IntN(2)], words)
	}, sameCrossword)
}

func FuzzRead(f *testing.F) { reading.Fuzz(f, sameCrossword, textForms, fileForms) }
