package sudoku

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/solvers/internal/input/inputtest"
	"clew/solvers/internal/puzzle"
)

var reading = inputtest.Reader[*Problem](read)

const (
	nineLine   = "9...2.75.6...5..4..2.4...1.2.8.......7.5.9.6.......4.1.1...5.8..9..7...4.82.4...6"
	nineSolved = "941326758637158249825497613268714395174539862359682471413265987596873124782941536"
	fourLine   = "1004001002004002"
	fourClean  = "1 0 0 4\n0 0 1 0\n0 2 0 0\n4 0 0 2\n"
)

// laidOut writes a one-line puzzle in rows. A form gives the text before a row,
// between its cells, after it, and for a blank.
func laidOut(line, before, between, after, blank string) string {
	var text strings.Builder
	for row := range slices.Chunk(strings.Split(line, ""), sideOf(len(line))) {
		text.WriteString(before + strings.ReplaceAll(strings.Join(row, between), ".", blank) + after + "\n")
	}
	return text.String()
}

// boxed writes a 9×9 with a bar between boxes and a rule between bands.
func boxed(gap, bar, rule string) string {
	var text strings.Builder
	for i, cell := range nineLine {
		switch {
		case i%27 == 0:
			text.WriteString("\n" + rule + "\n" + bar)
		case i%9 == 0:
			text.WriteString("\n" + bar)
		}
		if text.WriteString(gap + string(cell)); i%3 == 2 {
			text.WriteString(gap + bar)
		}
	}
	return text.String() + "\n" + rule + "\n"
}

var nineClean = laidOut(nineLine, "", " ", "", "0")

var nineForms = map[string]string{
	"one line":          nineLine + "\n",
	"one line, x":       strings.ReplaceAll(nineLine, ".", "x"),
	"one line, dashes":  strings.ReplaceAll(nineLine, ".", "-"),
	"one line, spaced":  strings.Join(strings.Split(nineLine, ""), " "),
	"a column a cell":   strings.ReplaceAll(strings.Join(strings.Split(nineLine, ""), ","), ".", ""),
	"rated":             nineLine + " # ED=1.2/1.2 12345\n",
	"labelled":          "Puzzle: " + nineLine + "\nSolution: " + nineSolved + "\n",
	"with its solution": nineLine + "," + nineSolved,
	"solution first":    nineSolved + "," + nineLine,
	"counted":           "1\n" + nineLine + ":1:" + nineSolved,
	"with columns":      "id,solution,puzzle,clues\n17," + nineSolved + ",\"" + nineLine + "\",29\n",
	"with a hash":       "00015097c6c300015097c6c3 " + nineLine + "  7.2\n",
	"stars":             laidOut(nineLine, "", "", "", "*"),
	"underscores":       laidOut(nineLine, "\t", " ", "", "_"),
	"titles":            "Sudoku 9 x 9\nGrid01\nWeek 3, 2026-12-25\nHard\nSunday puzzle 1234\n7\n" + nineClean + "Good luck\n",
	"sized":             "9 9\n" + nineClean,
	"double spaced":     laidOut(nineLine, "", "", "\n", "."),
	".sdk":              "#B03-08-2006\n[Puzzle]\n" + laidOut(nineLine, "", "", "", ".") + "[State]\n" + laidOut(nineSolved, "", "", "", "."),
	".ss":               boxed("", "|", "*-----------*"),
	"old .ss":           boxed("", "!", "---!---!---"),
	"framed":            boxed(" ", "|", "+-------+-------+-------+"),
	"box drawing":       boxed(" ", "║", "╠═══════╬═══════╬═══════╣"),
	"bands":             boxed("", " ", ""),
	"Markdown":          "|---|---|\n" + laidOut(nineLine, "| ", " | ", " |", " "),
	"empty cells":       "Week 3,,,,,,,,\n,,,,,,,,\n" + laidOut(nineLine, "", ",", "", "") + ",,,,,,,,\n,,,,,,,,\n",
	"lettered columns":  "A,B,C,D,E,F,G,H,I\n" + laidOut(nineLine, "", ",", "", "0"),
	"a column to spare": laidOut(nineLine, "", ";", ";", ""),
	"set in":            laidOut(nineLine, "\t", "\t", "\t", ""),
	"set in, zeros":     laidOut(nineLine, ",", ", ", ",", "0"),
	"quoted":            laidOut(nineLine, `"`, `","`, `"`, ""),
	"nulls":             "[\n" + laidOut(nineLine, "[", ", ", "],", "null") + "]",
	"characters":        "char board[9][9] = {\n" + laidOut(nineLine, "{'", "','", "'}, // a row", ".") + "};",
	"flat":              "int g[81] = {\n" + laidOut(nineLine, "", ",", ",", "0") + "};",
	"strings":           "rows = [\n" + laidOut(nineLine, `"`, "", `",`, ".") + "]",
	"object":            `{"id": 12, "tags": ["easy"], "puzzle": "` + nineLine + `", "solution": "` + nineSolved + `"}`,
	"solution below":    "Puzzle:\n" + nineClean + "Solution:\n" + laidOut(nineSolved, "", " ", "", ""),
	"spaces for blanks": strings.ReplaceAll(boxed(" ", "|", "+-------+-------+-------+"), ".", " "),
	"packed, spaces":    strings.ReplaceAll(boxed("", "|", "+---+---+---+"), ".", " "),
	"autocorrected":     strings.ReplaceAll(nineLine, "...", "…"),
	"question marks":    strings.ReplaceAll(nineLine, ".", "?"),
	"headed":            "*************\n(a) Solve this\n25/12/2026\n9x9\nLevel = 3 out of 5\nFrom https://example.com/?id=7\n" + nineClean,
	"in Python":         "grid = '''" + laidOut(nineLine, "", "", "", ".") + "'''",
	"with answer":       "Input: board = [" + laidOut(nineLine, "[", ",", "],", "0") + "]\nOutput: [" + laidOut(nineSolved, "[", ",", "],", "0") + "]",
}

func TestReadForms(t *testing.T) {
	reading.Same(t, nineClean, nineForms)
	reading.Same(t, fourClean, map[string]string{"line": fourLine, "boxes": "10|04\n00|10\n--+--\n02|00\n40|02", "list": "[1,0,0,4,0,0,1,0,0,2,0,0,4,0,0,2]"})
}

func TestReadSolutionsAlone(t *testing.T) {
	solved := laidOut(nineSolved, "", " ", "", "")
	reading.Same(t, solved+solved, map[string]string{"headed": "Solution 1:\n" + solved + "Solution 2:\n" + solved})
}

func TestReadEmptyRowsOfASpreadsheet(t *testing.T) {
	for _, line := range []string{"....1..2.3.....4", "1..2.....3.....4", "1..2.3.....4...."} {
		reading.Same(t, laidOut(line, "", " ", "", "0"), map[string]string{line: laidOut(line, "", ",", "", "")})
	}
}

func TestReadMany(t *testing.T) {
	packed := laidOut(nineLine, "", "", "", "0")
	reading.Same(t, nineClean+nineClean, map[string]string{
		"lines":          nineLine + "\n" + nineLine,
		"back to back":   packed + packed,
		"parted":         packed + "========\n" + packed,
		"framed":         nineForms["framed"] + nineForms["framed"],
		"both":           packed + nineLine,
		"with solutions": packed + "Solution:\n" + nineSolved + "\n\n" + packed + "Solution:\n" + nineSolved,
		"a worksheet":    packed + "\nAnswer:\n\n" + packed + "\nAnswer:\n",
		"commented out":  packed + "# Solution:\n# " + nineSolved + "\n" + packed,
		"samples":        "Sample Input 1\n" + packed + "Sample Output 1\ntrue\nSample Input 2\n" + packed,
		"strings":        `["` + nineLine + `", "` + nineLine + `"]`,
		"arrays":         "[" + nineForms["nulls"] + "," + nineForms["nulls"] + "]",
	})
	for _, count := range []int{2, 15, 17, 32} {
		reading.Same(t, strings.Repeat(fourClean, count), map[string]string{"4×4 lines": strings.Repeat(fourLine+"\n", count)})
	}
	reading.Same(t, fourClean+nineClean, map[string]string{"two sizes": fourLine + "\n" + packed})
	reading.Streams(t, nineLine+"\n")
	reading.Streams(t, packed)
}

func TestReadSymbols(t *testing.T) {
	pad := func(start, blank string, size int) string { return start + strings.Repeat(blank, size*size-len(start)) }
	for text, want := range map[string]string{
		pad("1AG", "0", 16):                            "1 10 16 0 as 1 to G",
		pad("1af", ".", 16):                            "1 10 15 0 as 1 to G",
		pad("0AF", ".", 16):                            "1 11 16 0 as 0 to F",
		laidOut(pad("0AF", ".", 16), "", " ", "", "."): "1 11 16 0 as 0 to F",
		laidOut(pad("", ".", 16), "", "", "", "."):     "0 0 0 0 as 1 to G",
		"16 1 09" + strings.Repeat(" 0", 253):          "16 1 9 0 as 1 to 16",
		"15 0 1" + strings.Repeat(" .", 253):           "16 1 2 0 as 0 to 15",
		pad("1BC", "0", 12):                            "1 11 12 0 as 1 to C",
		pad("PA1", "X", 25):                            "25 10 1 0 as 1 to P",
		"--symbols wxyz\nXZW.\n....\n....\n....":       "2 4 1 0 as W to Z",
		"--symbols 012345678\n" + pad("018", ".", 9):   "1 2 9 0 as 0 to 8",
	} {
		p, err := Parse(text)
		if err != nil {
			t.Errorf("%.20q: %v", text, err)
			continue
		}
		if got := strings.Trim(fmt.Sprint(p.Digits()[0][:4]), "[]") + " as " + p.symbols[0] + " to " + p.symbols[p.size-1]; got != want {
			t.Errorf("%.20q: got %s, want %s", text, got, want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	rows := strings.SplitAfter(nineClean, "\n")
	eight := strings.Join(rows[:8], "")
	reading.Refused(t, map[string]string{
		"":                               "no input",
		"a sudoku":                       `found "a sudoku"`,
		nineLine[:80]:                    "line 1: found 80 cells",
		nineLine + "\n" + nineLine + "1": "line 2: found 82 cells",
		nineLine + "\nOO" + nineLine[2:]: `line 2: found "O"`,
		nineLine + "\n/" + nineLine[1:]:  `line 2: found "/"`,
		nineLine[:80] + "," + nineSolved: "80 cells",
		"," + nineSolved:                 "an empty cell",
		nineLine + " " + nineLine:        "2 unsolved puzzles",
		eight:                            "line 8: found a grid that ends after 8 rows, expected 9",
		eight + "\n" + nineClean:         "ends after 8 rows",
		eight + "Grid 2\n" + nineClean:   "only 8 rows",
		nineClean + rows[0]:              "ends after 10 rows",
		eight + "0 8 2 0 4 0 0 6\n":      "line 9: found 8 cells, expected 9",
		"NaN" + nineClean[1:]:            `line 1: found "NaN"`,
		"5" + fourClean[1:]:              "from 1 to 4",
		"[[[1,0,0,4],[0,0,1,0]],[[0,2,0,0],[4,0,0,2]]]": "2 rows",
		"1..3..0.........":                                            "--symbols 1234",
		strings.Repeat(fourLine+"\n", 16):                             "--symbols 1234",
		"--symbols 1123\n" + fourLine:                                 "different digits or letters",
		"--symbols 1234\n" + nineLine:                                 "as --symbols says",
		"1\t\t\t4\n\t\t1\n\t2\n4\t\t\t2\n":                            "write 0 for each blank",
		",,,\n1,,,\n,,1,\n,2,,\n,,,\n":                                "write 0 for each blank",
		"Easy,,,\n,,,\n1,,,\n,,1,\n,2,,\n":                            "write 0 for each blank",
		",1,,,\n,,,1,\n,,2,,\n,3,,,\n":                                "write 0 for each blank",
		"12|..|..\n" + strings.Repeat("..|..|..\n", 5):                "swap the rows and the columns",
		"NaN" + laidOut(nineLine, "", ",", "", "")[1:]:                `line 1: found "NaN"`,
		"1 2 3 4 5 6 7 8 9\n" + laidOut(nineLine, "A ", " ", "", "."): "found 10 cells",
		"PK\x03\x04\x00\x00":                                          "CSV",
	})
	reading.Limited(t, "", "1", "1 ")
}

// A line of 16 cells may be the top row of a 16×16, so it is no puzzle until the lines below it say so.
func TestReadGivesNoGridThatEndedWrongly(t *testing.T) {
	rows := strings.SplitAfter(nineClean, "\n")
	for _, text := range []string{strings.Join(rows[:8], "") + "\n" + nineClean + rows[0], fourLine + "\n" + fourLine[1:]} {
		if got, err := reading.All(text); got != "" || err == nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func sameSudoku(a, b *Problem) bool {
	return slices.Equal(a.digits, b.digits) && slices.Equal(a.symbols, b.symbols)
}

func TestReadNoticesDamage(t *testing.T) {
	reading.NoticesDamage(t, nineLine+"\n"+nineLine, nineClean, laidOut(nineLine, "", "", "", "."), fourClean+fourClean, fourLine+"\n"+fourLine)
}

func TestReadRoundTrips(t *testing.T) {
	reading.RoundTrips(t, func(r *rand.Rand) *Problem {
		s := shapeOf([]int{4, 6, 9, 12, 16, 25}[r.IntN(6)])
		p := &Problem{shape: s, symbols: s.numbers, digits: make([]uint8, s.size*s.size)}
		if from := r.IntN(6); from < 3 {
			p.symbols = strings.Split((usualSymbols + "QRSTUVWXYZ")[from*from*from:][:s.size], "")
		}
		for range r.IntN(len(p.digits)) {
			p.digits[r.IntN(len(p.digits))] = uint8(1 + r.IntN(s.size))
		}
		return p
	}, sameSudoku)
}

func TestStringLeavesOutMoves(t *testing.T) {
	p := MustParse(fourLine)
	if p.Do(Entry{Row: 0, Col: 1, Digit: 3}); p.String() != fourClean {
		t.Errorf("got %q", p)
	}
}

func FuzzRead(f *testing.F) {
	reading.Fuzz(f, sameSudoku, nineForms, map[string]string{"4×4": fourClean, "line": fourLine, "CSV": ",,,\n1,,,\n,,1,\n,2,,\n"})
}

func BenchmarkReadLines(b *testing.B) {
	b.ReportAllocs()
	for _, err := range read(inputtest.Repeat(nineLine+"\n", b.N*(len(nineLine)+1)), puzzle.Options{}) {
		if err != nil {
			b.Fatal(err)
		}
	}
}
