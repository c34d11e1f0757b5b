package maze

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/solvers/board"
	"clew/solvers/internal/input"
	"clew/solvers/internal/input/inputtest"
	"clew/solvers/internal/puzzle"
)

var reading = inputtest.Reader[*Problem](input.Single(read))

var digitForms = map[string]string{
	"no size":          "1 0 1\n1 1 0\n",
	"size":             "2 3\n1 0 1\n1 1 0\n",
	"width first":      "3,2\n101\n110\n",
	"an empty row":     "1 0 1\n\n1 1 0\n",
	"indented":         "\t\t1 0 1\n\t\t1 1 0\n",
	"tabs":             "1\t0\t1\n1\t1\t0\n",
	"titles":           "Maze 2\n2 3\nThe rows:\n1 0 1 # top\n# and the bottom\n1 1 0\nGood luck!\n",
	"banner":           "#####\n# Maze #\n#####\n1 0 1\n1 1 0\n",
	"spreadsheet":      "sep=;\nMaze 2;;;;\n;;;;\n;1;0;1;\n;1;1;0;\n;;;;\n",
	"quoted":           "\"1\", \"0\", \"1\"\n\"1\", \"1\", \"0\"\n",
	"decimals":         "1.0,0.0,1.0\n1.0,1.0,0.0\n",
	"JSON":             "{\n \"name\": \"week 3\",\n \"maze\": [\n  [\n   1,\n   0,\n   1\n  ],\n  [1, 1, 0]\n ]\n}\n",
	"C":                "/* the\n maze */\nint maze[ROWS][3] = { // rows\n  {1, 0, 1},\n  {1, 1, 0},\n};\n",
	"Java":             "int[][] maze = new int[][] {{1, 0, 1}, {1, 1, 0}};",
	"Go":               "maze := [][]bool{\n\t{true, false, true},\n\t{true, true, false},\n}\n",
	"NumPy":            "np.array([[1, 0, 1],\n [1, 1, 0]], dtype=int)",
	"NumPy, printed":   "[[1 0 1]\n [1 1 0]]\n",
	"tuples":           "m = [(1, 0, 1), (1, 1, 0)]",
	"MATLAB":           "m = [1 0 1; 1 1 0];",
	"printed rows":     "[1, 0, 1]\n[1, 1, 0]\n",
	"flat":             "n = 2, m = 3, cells = {1, 0, 1, 1, 1, 0}",
	"with answer":      "Input: mat[][] = [[1, 0, 1], [1, 1, 0]]\nOutput: [\"DDRR\", \"DRDR\"]\n",
	"a legend":         "--zero-open\n0 = open, 1 = wall\n0 1 0\n0 0 1\n",
	"a judge's page":   "Input:\nN = 2, M = 3\nm[][] = {{1, 0, 1},\n {1, 1, 0}}\nOutput:\n-1\nExplanation:\nThere is no way from\n(0, 0) to (1, 2)\n",
	"underlined":       "Maze\n----\n2026-12-25\n1 0 1\n1 1 0\n",
	"named columns":    "c1,c2,c3\n1,0,1\n1,1,0\n",
	"lettered columns": "A;B;C\n1;0;1\n1;1;0\n",
	"savetxt":          "1.000e+00 0.000e+00 1.000e+00\n1.000e+00 1.000e+00 0.000e+00\n",
	"NumPy floats":     "array([[1., 0., 1.],\n [1., 1., 0.]])",
	"C#":               "int[,] m = new int[2, 3] {{1, 0, 1}, {1, 1, 0}};",
	"Rust":             "let m: [[u8; 3]; 2] = [[1, 0, 1], [1, 1, 0]];",
	"Kotlin":           "val m = arrayOf(intArrayOf(1, 0, 1), intArrayOf(1, 1, 0))",
	"typed Python":     "m: list[list[int]] = [[1, 0, 1], [1, 1, 0]]",
	"0 is open":        "--zero-open\n0 1 0\n0 0 1\n",
}

const drawn = "--start 2,2 --exit 3,5\n4x5\n0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 1\n0 0 0 0 0\n"

var pictureForms = map[string]string{
	"spaces":             "#####\n#S  #\n# # E\n#####\n",
	"dots":               "4 5\n#####\n#a..#\n#.#.b\n#####\n",
	"indented":           "  #####\n  #S  #\n  # # E\n  #####\n",
	"in Go":              "\n\t\t#####\n\t\t#S  #\n\t\t# # E\n\t\t#####\n\t",
	"empty row":          "#####\n#S  #\n\n# # E\n#####\n",
	"spaced dots":        "# # # # #\n# S . . #\n# . # . E\n# # # # #\n",
	"spaced":             "# # # # #\n# S     #\n#   #   E\n# # # # #\n",
	"blocks":             "█████\n█S  █\n█ █ E\n█████\n",
	"trimmed":            "--start 2,2 --exit 3,5\n#####\n#   #\n# #\n#####\n",
	"strings":            `["#####", "#S  #", "# # E", "#####"]`,
	"characters":         "[['#','#','#','#','#'],['#','S',' ',' ','#'],['#',' ','#',' ','E'],['#','#','#','#','#']]",
	"in Python":          "maze = \"\"\"\\\n#####\n#S  #\n# # E\n#####\"\"\"\n",
	"a raw string":       "p := maze.MustParse(`#####\n#S  #\n# # E\n#####\n`)\n",
	"among bits":         "0 0 0 0 0\n0 S 1 1 0\n0 1 0 1 E\n0 0 0 0 0\n",
	"a legend of digits": "0 = open, 1 = wall, 2 = start, 3 = exit\n11111\n12001\n10103\n11111\n",
	"an entrance":        "E = entrance, S = exit\n#####\n#E..#\n#.#.S\n#####\n",
	"lists of strings":   `m = [list("#####"), list("#S..#"), list("#.#.E"), list("#####")]`,
	"a map":              "--start=2,2 --exit=3,5\ntype octile\nheight 4\nwidth 5\nmap\nTTOO@\n@.GS@\n@.W..\n@@TTT\n",
}

func TestReadForms(t *testing.T) {
	reading.Same(t, "2x3\n1 0 1\n1 1 0\n", digitForms)
	reading.Same(t, drawn, pictureForms)
	reading.Same(t, "2\n1 1\n0 1\n", map[string]string{"spaced": "1 1\n0 1", "packed": "11\n01", "dots": "..\n#."})
	reading.Same(t, "1\n1\n", map[string]string{"size": "1 1\n1"})
	ten := strings.Repeat("1 1 1 1 1 1 1 1 1 1\n", 10)
	reading.Same(t, "10\n"+ten, map[string]string{"one side": "10\n" + ten, "both": "10 10\n" + ten, "none": ten})
}

func TestFlagsComeBeforeTheText(t *testing.T) {
	p, err := read(strings.NewReader("--exit 1,1\nS.S\n..E\n"), puzzle.Options{Own: map[string]string{"start": "2, 1", "exit": "1,2"}})
	if err != nil || p.start != (board.Cell{Row: 1}) || p.exit != (board.Cell{Col: 1}) {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestALegendIsObeyedOrRefused(t *testing.T) {
	const clean, oneOpen, zeroOpen = "2\n1 1\n0 1\n", "\n1 1\n0 1", "\n0 0\n1 0"
	for grid, lines := range map[string][]string{
		zeroOpen: {
			"0 = walkable, 1 = solid", "0 = clear, 1 = brick", "1 is not passable", "0 = no wall, 1 = wall", "Legend: 0 = floor", "0: open 1: wall",
			"Walls are 1s", "walkable = 0", "1 = path blocked", "1 means there is a wall", "0 = open path, 1 = a block", "Maze 1: 0 is free", "// 1 = wall",
			"0 open, 1 wall", "0 → open", "unused = 7; % 1 = wall", "unused = 7; /* 1 = wall */", "// 0 = can move, 1 = blocked",
			"/* 0 = open, 1 = wall */", "/*\n * 1 is a wall\n */", "int unused = 7; // walls are 1", "unused = 7  # 0 is open",
			strings.Repeat("A long story. ", 20) + "Here 1 stands for a wall.", "--zero-open\n0 = grass", "0 = wall\n--wall 1",
		},
		oneOpen: {
			"1 means the block is open, 0 means the block is a dead end", "0 is not open", "Maze 1: walls", "Level 1 - easy", "Homework 1: find a path",
			"Maze 1 is hard", "A maze of 0s and 1s", "There is 1 path", "# for week 1", "// 0 = lava", "--wall 0\n0 = lava",
			"// row 0 is open", "/* column 1: blocked */", "// expected paths = 0", "paths = 0", "// int path = 0;", "/* From chapter 3 */",
			"Maze A (1 wall removed)", "No diagonal moves.", "Diagonal moves are not allowed", "start = (0, 0)\nend = (1, 1)", "/* from (0, 0) to (n-1, n-1) */", "// returns 0 if there is no path, 1 otherwise",
		},
	} {
		for _, line := range lines {
			reading.Same(t, clean, map[string]string{line: line + grid})
		}
	}
	for _, line := range []string{
		"0 = grass, 1 = lava", "0 = open, 1 = mud", "Key: 1 = lava", "# 1 -> lava", "1 is lava", "1: lava", "0 = wall, 1 = wall", "0 is open and 1 is free",
		"0 means the block can be used", "Walls (1) and floor (0)", "Rocks are marked with 1", "Zeros are open", "0,open\n1,wall",
		"/* walls are marked with 1 */", "// 0 = can walk, 1 = cannot", "// true = wall", "#define WALL 1",
	} {
		reading.Refused(t, map[string]string{line + zeroOpen: "--wall SYMBOL"})
	}
	reading.Same(t, clean, map[string]string{"beside a row": "0 0 // 0 = open\n1 0 # 1 is a wall"})
	reading.Refused(t, map[string]string{"# = grass, . = hedge\nS#\n.E": "line 1"})
}

func TestTheCommandLineOverrulesALegend(t *testing.T) {
	for _, test := range []struct{ flag, value, text string }{
		{"zero-open", "true", "0 = wall\n0 0\n1 0"},
		{"zero-open", "true", "--wall 0\n0 0\n1 0"},
		{"zero-open", "true", "0 = grass\n0 0\n1 0"},
		{"wall", "0", "0 = open\n1 1\n0 1"},
		{"wall", "0", "--zero-open\n1 1\n0 1"},
		{"wall", "#", "# = open\n..\n#."},
	} {
		p, err := read(strings.NewReader(test.text), puzzle.Options{Own: map[string]string{test.flag: test.value}})
		if err != nil || p.String() != "2\n1 1\n0 1\n" {
			t.Errorf("%v: got %v, %v", test, p, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	reading.Refused(t, map[string]string{
		"":                           "no input",
		"3\n":                        "only a size",
		"Start: 2/1\n1 0\n1 1\n":     "flags for the ends",
		"3\n1 0 1\n1 1 1\n":          "found 2 rows, expected 3, as line 1 says",
		"2\n1 0\n1 1\n1 1\n":         "line 4: found 3 rows",
		"1 0 1\n1 1\n":               "line 2: found 2 cells, expected 3",
		"1 O 1\n1 1 1\n":             `line 1: found "O"`,
		"NaN,0,1\n1,1,1\n1,1,1\n":    `line 1: found "NaN"`,
		"1,0,1\n1,1,1\n1,n/a,1\n":    `line 3: found "n/a"`,
		"1,0,1\n1,1,1\n1,NaN,1\n":    `line 3: found "NaN"`,
		"1,,1\n1,1,1\n":              "an empty cell",
		"1,1,\n,1,1\n":               "an empty cell",
		"1\t1\t\n\t1\t1\n":           "an empty cell",
		"1 0\n1 1\n\n1 1\n0 1\n":     "one puzzle at a time",
		"1 0\n1 1\nMaze 2\n1 1\n":    "one puzzle at a time",
		"2\n1 0\n1 1\n2\n1 1\n0 1":   `line 4: found 1 cell`,
		"[[[1],[1]],[[1],[1]]]":      "a second grid",
		"{1, 0, 1, 1}":               "a flat list",
		"[[1, 0], [1, 1]":            "never closed",
		"[[1, 0], [1, 1}]":           `found "}", expected "]"`,
		"[[1, , 0]]":                 "nothing before",
		"[[1, 0], 1]":                "among rows",
		"m = [[0,0]], start = [0,1]": "--start",
		"Start: (1, 2)\n1 1\n":       "--start",
		"S.S\n..E\n":                 "line 1: found a second start, at r1c3",
		"S..\n...\n":                 "no exit",
		"S.#\n..\n..E\n":             "line 2: found 2 cells",
		"S #\n\n  E\n":               "draw an open row with dots",
		"#ww###\n#S..E#\n######\n":   `line 1: found "w"`,
		"--start 3,1\n1 1\n1 1\n":    "from 1,1 to 2,2",
		"--begin 1,1\n1\n1\n":        "--start",
		"type octile\nheight 1\nwidth 2\nmap\n..\n": "--start",
		"type octile\nheight 2\nwidth 2\nmap\n..\n": "found 1 row, expected 2",
		"type octile\nheight 1\nwidth 2\nmap\n.?\n": `line 5: found "?"`,
		"#DIV/0!,0,1\n1,1,1\n1,1,1\n":               `line 1: found "#DIV/0`,
		"S....\n##xy#\n....E\n":                     `line 2: found "x"`,
		"S..\n..E\n#xy\n":                           `line 3: found "x"`,
		",0,1\n1,1,1\n1,1,1\n":                      "line 1: found an empty cell",
		"2001\n1\n":                                 "a size from 1 to 2000",
	})
	reading.Refused(t, map[string]string{
		"end = (0, 0)\nstart = (1, 1)\n1 1\n1 1":                "--start",
		"start = (0, 0)\nend = (0, 1)\n1 1\n1 1":                "--start",
		`{"grid": [[1, 1], [1, 1]], "start": {"x": 1, "y": 0}}`: "--start",
		"Start: bottom right\n1 1\n1 1":                         "the condition",
		"Row 2 is blocked\n1 1\n1 1":                            "the condition",
		"maze = []":                                             "no cells",
		"obstacleGrid = [[0, 0], [1, 0]]":                       "--wall",
	})
	reading.Limited(t, "", "1 0\n", "[")
}

func sameMaze(a, b *Problem) bool {
	return a.cols == b.cols && slices.Equal(a.open, b.open) && a.start == b.start && a.exit == b.exit
}

func TestReadNoticesDamage(t *testing.T) {
	reading.NoticesDamage(t, "1 0 1\n1 1 1\n1 1 1\n", "1,0,1\n1,1,1\n", "1011\n1110\n0011\n", "#####\n#S..#\n#.#.#\n#..E#\n#####\n", "S..#\n.#..\n...E\n")
}

func TestReadRoundTrips(t *testing.T) {
	reading.RoundTrips(t, func(r *rand.Rand) *Problem {
		rows, cols := 1+r.IntN(12), 1+r.IntN(12)
		p := New(rows, cols)
		for i := range p.open {
			p.open[i] = r.IntN(3) > 0
		}
		if r.IntN(2) == 0 {
			return p
		}
		return newProblem(rows, cols, p.open, board.Cell{Row: r.IntN(rows), Col: r.IntN(cols)}, board.Cell{Row: r.IntN(rows), Col: r.IntN(cols)})
	}, sameMaze)
}

func FuzzRead(f *testing.F) { reading.Fuzz(f, sameMaze, digitForms, pictureForms) }
