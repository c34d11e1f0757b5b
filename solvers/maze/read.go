package maze

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers/board"
	"clew/solvers/internal/input"
	"clew/solvers/internal/puzzle"
)

const maxSide = 2000

// Parse reads a maze of 1 (open) and 0, a picture such as one with # for a wall
// and S and E for the ends, or a drawing with +--+ between the cells. Flags go in
// a line of their own above the maze:
//
//	maze.Parse("--zero-open --start 1,2\n0 0\n1 0")
func Parse(text string) (*Problem, error) { return read(strings.NewReader(text), puzzle.Options{}) }

// MustParse is Parse, but panics on an error.
func MustParse(text string) *Problem { return input.Must(Parse(text)) }

// openSymbols are those that look like a floor. The walls' are [input.Solid].
const openSymbols = " .·-_O░"

var (
	variants = lazy.Regexp(`(?i)\b(?:diagonal\w*|(?:8|eight|2|two)[ -](?:directions|ways?|connected)|(?:down|right|forward)\w* (?:or|and) (?:down|right)\w*(?: only)?\W*$|teleport\w*|portals?|wraps?|jumps?|one-way|via|(?:bottom|lower)[ -]left|(?:top|upper)[ -]right|(?:starts?|begins?|from):?(?: at| in)?(?: the)? (?:bottom|lower)|the (?:centre|center|middle))\b`)
	// A legend is such as "0 = open", "X is a wall", "start: R" or "0 open, 1 wall". The first two lines only pass over "Maze 1:", "row 0", "paths = 0" and "no diagonals".
	legend = lazy.Regexp(`(?i)\b(?:maze|level|example|exercise|problem|puzzle|week|case|test|part) \d *[:-]|\b((?:row|col|column|line) \d)|\b(?:expected|number of|total) \w+|\b(?:paths|int path) *= *0|` +
		`\b(?:no|not|cannot|can't) (?:move )?diagonal\w*|\bdiagonal\w* (?:\w+ )?(?:is|are) (?:not allowed|forbidden)|` +
		`(^|[\s,;(])['"]?([^\s'",;])['"]?(?:'?s)?(?: *(?:[=:]|-+>|=>|[→—]| -) *| (?:is|are|for|` + means + `) )` + subject + meaning +
		`|\b` + meaning + `(?: cells?)?(?: *[=:] *| (?:is|are) )['"]?([^\s'",;(\[{])['"]?(?:s?[\s,;.]*$|[,;] *\pL)|\b([01]) (` + terrain + `)[,;] *[01] ` + terrain + `\b`)
	// otherLegend matches what is left of a legend in other words, such as "0 = lava" or "walls (1) and floor (0)".
	otherLegend = lazy.Regexp(`(?i)(?:^|[\s,;(])['"]?[01#.]['"]?s? *(?:=>?|-+>|` + means + `) *\W?\pL\pL|\b(?:zero(?:e?s)?|ones|true|false) (?:=|(?:is|are|` + means + `)\b)|^\W*[01]\W+` + terrain + `s?\W*$|` +
		`(?:^\W*|[,;:(] *|\b(?:and|where|while|a|each|value|with|marked) )['"]?[01]['"]?(?:'?s)? *(?:[:-]|is\b|are\b|for\b) *\pL\pL|` +
		`\b(?:(?:marked|shown|denoted|represented) (?:as|by|with)|` + terrain + `s? (?:is|are)) ['"]?[01]s?\b|\b0s?\b.*\b` + terrain + `.*\b1s?\b|\b1s?\b.*\b` + terrain + `.*\b0s?\b|` +
		`^#define \w*` + terrain + `\w* +[01]\b|^(?:wall|obstacle)\w* = [01],`)
	// wallWord and bothDigits tell a legend from any other comment.
	wallWord   = lazy.Match(`(?i)` + wallWords + `|block`)
	bothDigits = lazy.Match(`0 *[=:].*1 *[=:]|1 *[=:].*0 *[=:]`)
	otherDigit = map[string]string{"0": "1", "1": "0"}
	// namesAnEnd matches "start = [0, 4]" and its like, which may count from 0 or give x first.
	namesAnEnd = lazy.Regexp(`(?i)^\W*(?:start|source|src|entrance|exit|end|dest|goal|target|from)[\pL_ ]*(?:\W*\d+(?:[ ,;]+\d|[:/x-]\d+\W*$)|= *(?:\d|$))|\bfrom\W*\d+ *, *\d`)
	// fromOrigin matches such ends if the start is 0, 0, and gives any exit's row and column, unless they are such as n-1.
	fromOrigin = lazy.Regexp(`(?i)^\D*(?:start|source|src|from)\D*0\W+(?:start\D*)?0(?:\D+- *1\D+- *1|\D+(\d+)\D+(\d+))?\D*$`)
	endInWords = lazy.Regexp(`(?i)(?:(start|source|entrance|from)|exit|end|destination|goal|target|to)s?(?: +(?:is|at|in))*\W*§`)
	// mapHeader matches the lines above a Moving AI map.
	mapHeader = lazy.Regexp(`(?i)^\s*(?:type +\w*tile|(height|width) +(\d+)|map)\s*$`)
)

// The parts of a legend.
const (
	means     = `(?:mean|mark|represent|denote|indicate)s?|stands? for`
	subject   = `(?:(?:that )?(?:it|there|(?:an? |the )?(?:cell|block|square|path|way)) (?:is )?)?`
	wallWords = `wall|blocked|obstacle|solid|brick|barrier|closed|impassable|dead[ -]end`
	terrain   = `(?:(?:an? )?block|(?:an? |the )?(?:` + wallWords + `|open|free|empty|clear|floor|path|passage|passable|walkable))` // "the block" may be any cell
	meaning   = `((?:not? )?` + terrain + `|(?:an? |the )?(?:start|entrance|exit|end|goal))(?:s|ed)?\b`
)

// A reader gathers the rows of a maze, and what its text says about them.
type reader struct {
	input.Grid
	zeroOpen, open, wall, start, exit string     // as flags or a legend give them
	hint, unclear                     input.Line // name the ends, and give a legend, in a way that only flags can settle
	flagged, stated                   string     // the digit that is a wall, by flags and by the legend
	isMap                             bool
}

func read(text io.Reader, o puzzle.Options) (*Problem, error) {
	r := reader{zeroOpen: o.Value(zeroOpenFlag), wall: o.Value(wallFlag), start: o.Value(startFlag), exit: o.Value(exitFlag)}
	r.Grid = input.Grid{Symbols: "01SEABG" + input.Solid + openSymbols, MaxSide: maxSide, Remarks: input.Remarks{Variants: variants()}}
	r.flagged = r.flaggedDigit()
	var rows []input.Row
	if err := input.NewScanner(text).Each(func(row input.Row) error { rows = append(rows, row); return nil }); err != nil {
		return nil, err
	}
	first, end := findDrawing(rows)
	for _, row := range slices.Concat(rows[:first], rows[end:]) {
		if err := r.add(row); err != nil {
			return nil, err
		}
	}
	switch err := r.Find(); {
	case err != nil:
		return nil, err
	case first < end && len(r.Rows) > 0:
		return nil, r.Rows[slices.IndexFunc(r.Rows, isDrawn)].Bad("a row of the drawing").Advise("give one puzzle at a time")
	case first < end:
		return r.fromDrawing(rows[first:end])
	case len(r.Rows) == 0 && r.Size.Line > 0:
		return nil, input.Bad(r.Size.Line, "only a size", "the rows of the maze below it")
	case len(r.Rows) == 0:
		return nil, r.Nothing("a maze")
	}
	if err := r.cutPicture(); err != nil {
		return nil, err
	}
	if err := r.Tidy(); err != nil {
		return nil, err
	}
	return r.fromCells()
}

func (r *reader) add(row input.Row) error {
	text := strings.TrimPrefix(row.Name+" = "+row.Text, " = ")
	if row.Answer || strings.Trim(text, "01 ,") == "" || len(text) > 200 && !input.HasWord(row.Text, r.Symbols) { // which spares rows the patterns
		return r.Add(row)
	}
	line, rest := input.Line{N: row.N, Text: text}, legend().ReplaceAllString(text, "$1$2…")
	if otherLegend().MatchString(rest) && (!strings.HasPrefix(strings.TrimSpace(text), "//") || rest == text && (wallWord(text) || bothDigits(text))) {
		r.unclear = line
	}
	cells, unplaced := input.Places(text)
	ends, header := endInWords().FindAllStringSubmatch(unplaced, -1), mapHeader().FindStringSubmatch(text)
	switch {
	case header != nil && (r.isMap || strings.Contains(text, "tile")):
		r.isMap, r.Symbols = true, r.Symbols+"T"
		row.Form, row.Name, row.Text = input.Value, strings.ToLower(header[1]), header[2]
		return r.Add(row)
	case row.Form == input.Plain && input.IsFlags(text):
		return input.SetFlags(row.Line, map[string]*string{"--zero-open": &r.zeroOpen, "--wall=": &r.wall, "--start=": &r.start, "--exit=": &r.exit})
	case len(cells) > 0 && len(cells) == len(ends):
		for i, c := range cells {
			r.define(line, cmp.Or(ends[i][1], "exit"), fmt.Sprint(c.Row+1, ",", c.Col+1))
		}
		row.Text = endInWords().ReplaceAllString(unplaced, "")
		return r.Pass(row)
	case legend().MatchString(text) && (row.Form != input.Value || !input.IsNumber(row.Text) || !namesAnEnd().MatchString(text)):
		for _, entry := range legend().FindAllStringSubmatch(text, -1) {
			r.define(line, entry[4]+entry[5]+entry[8], entry[3]+entry[6]+entry[7])
		}
		if row.Form == input.Plain && !input.IsComment(text) && !input.HasWord(input.Uncomment(text), "") { // a row, with the legend as its comment
			return r.Add(row)
		}
		return r.Pass(input.Row{Line: input.Line{N: row.N, Text: rest}})
	case namesAnEnd().MatchString(text):
		r.hint = input.Line{N: cmp.Or(r.hint.N, row.N), Text: fmt.Sprintf("%.999s %s", r.hint.Text, text)}
		return nil
	}
	return r.Add(row)
}

// define takes what a line says some words stand for, unless that is settled.
func (r *reader) define(line input.Line, words, value string) {
	words = strings.ToLower(words)
	isWall := wallWord(words) != strings.HasPrefix(words, "no")
	switch noun := words[strings.LastIndex(words, " ")+1:]; {
	case slices.Contains([]string{"start", "source", "entrance", "from"}, noun):
		r.start = cmp.Or(r.start, value)
	case slices.Contains([]string{"exit", "end", "goal"}, noun) && !isWall:
		r.exit = cmp.Or(r.exit, value)
	case otherDigit[value] == "" && isWall:
		r.wall = cmp.Or(r.wall, value)
	case otherDigit[value] == "":
		r.open = cmp.Or(r.open, value)
	case !isWall:
		r.define(line, "wall", otherDigit[value])
	case r.stated == otherDigit[value]:
		r.unclear = line
	default:
		r.stated = value
	}
}

// flaggedDigit returns the digit that the flags so far make a wall, or "". The first to say so wins.
func (r *reader) flaggedDigit() string {
	if otherDigit[r.wall] != "" {
		return cmp.Or(r.flagged, r.wall)
	}
	return cmp.Or(r.flagged, map[bool]string{true: "1"}[r.zeroOpen != ""])
}

// fromCells makes the maze of a tidy grid, whose every symbol must be a wall, a floor or an end.
func (r *reader) fromCells() (*Problem, error) {
	census := r.Census()
	digits := census["0"]+census["1"] > 0
	if r.unclear.N > 0 && (digits && r.flaggedDigit() == "" || !digits && r.wall == "") {
		return nil, r.unclear.Bad(`a legend such as "0 = open, 1 = wall"`).Advise("say which is the wall with --wall SYMBOL")
	}
	walls, floors := r.terrain(census, digits)
	p, marks := New(len(r.Rows), r.Width()), marks{}
	for i, row := range r.Rows {
		for j, cell := range row.Cells {
			switch c, symbol := (board.Cell{Row: i, Col: j}), strings.ToUpper(cell); {
			case slices.Contains(walls, symbol):
				p.open[p.index(c)] = false
			case !slices.Contains(floors, symbol):
				marks[symbol] = append(marks[symbol], mark{c, row.N, cell})
			}
		}
	}
	return r.withEnds(p, marks, digits)
}

// terrain says which symbols are walls and which are floor. All others must mark an end.
func (r *reader) terrain(census map[string]int, digits bool) (walls, floors []string) {
	wall, open := strings.ToUpper(r.wall), strings.ToUpper(r.open)
	switch {
	case r.isMap: // water cannot be entered from the ground or a swamp
		return []string{"@", "O", "T", "W"}, []string{".", "G", "S"}
	case digits:
		digit := cmp.Or(r.flaggedDigit(), r.stated, "0")
		return []string{digit, "#", strings.Trim(wall, "01")}, []string{otherDigit[digit]}
	case open == wall: // --wall overrules the legend
		open = ""
	}
	delete(census, open) // it is no wall, however solid it looks
	wall = cmp.Or(wall, input.Commonest(census, input.Solid))
	floor := cmp.Or(open, input.Commonest(census, strings.ReplaceAll(openSymbols, wall, "")))
	if floors = []string{floor}; floor == " " && census["."] > 1 && census["P"] == 0 || floor == "." {
		floors = []string{" ", "."}
	}
	if wall == "#" || wall == "█" {
		return []string{"#", "█"}, floors
	}
	return []string{wall}, floors
}
