package maze

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"clew/solvers/board"
	"clew/solvers/internal/input"
)

// The symbols that people use for the ends, the likeliest first.
const (
	startLetters, startSymbols = "SAPRMI", startLetters + "@"
	exitLetters, exitSymbols   = "EBGFCTD", exitLetters + "X$*."
)

// A mark is a cell whose symbol is neither wall nor floor.
type mark struct {
	board.Cell
	line int
	text string
}

func (m mark) isLower() bool { return unicode.IsLower(rune(m.text[0])) }

// marks lists them by symbol, in upper case.
type marks map[string][]mark

// take removes and returns the marks of the first of the symbols that there is.
func (m marks) take(symbols string) []mark {
	for symbol := range strings.SplitSeq(strings.ToUpper(symbols), "") {
		if found := m[symbol]; found != nil {
			delete(m, symbol)
			return found
		}
	}
	return nil
}

// withEnds sets the start and the exit: by flags, by marks, by the doors in the
// outer wall, or else at the corners, which is the rule for a maze of digits.
func (r *reader) withEnds(p *Problem, m marks, digits bool) (*Problem, error) {
	names, flags, symbols := [2]string{"start", "exit"}, [2]string{r.start, r.exit}, [2]string{startSymbols, exitSymbols}
	if digits { // among which an X or a dot could as well be a wall or a floor
		symbols = [2]string{startLetters, exitLetters}
	} else if m["P"] != nil && m["."] != nil { // in Pacman's layouts the dots are food, G is a ghost and o a capsule
		symbols[1] = "."
		maps.DeleteFunc(m, func(symbol string, _ []mark) bool { return symbol == "G" || symbol == "O" })
	}
	var ends [2][]mark
	for i, flag := range flags {
		if len([]rune(flag)) == 1 {
			symbols[i], flags[i] = flag, ""
		}
		if ends[i] = m.take(symbols[i]); ends[i] == nil && symbols[i] == flag {
			return nil, input.Bad(0, "no "+input.Quote(flag)+" in the maze", "it to mark the "+names[i])
		}
	}
	if err := m.takeOther(&ends, digits); err != nil {
		return nil, err
	}
	ends[1] = p.entrances(ends[1])
	for i, flag := range flags {
		if c, ok := p.cellAt(flag); flag != "" && !ok {
			return nil, input.Bad(0, "--"+names[i]+" "+input.Quote(flag), fmt.Sprintf("ROW,COL from 1,1 to %d,%d", p.rows, p.cols))
		} else if flag != "" {
			ends[i] = []mark{{Cell: c}}
		} else if len(ends[i]) > 1 {
			return nil, input.Bad(ends[i][1].line, fmt.Sprintf("a second %s, at %v", names[i], ends[i][1].Cell), fmt.Sprint("only the one at ", ends[i][0].Cell)).
				Advise("or choose with --" + names[i] + " ROW,COL")
		}
	}
	last := fromOrigin().FindStringSubmatch(r.hint.Text)
	areCorners := digits && last != nil && (last[1] == "" || last[1]+" "+last[2] == fmt.Sprint(p.rows-1, p.cols-1))
	if r.hint.N > 0 && !areCorners && (ends[0] == nil || ends[1] == nil) {
		return nil, r.hint.Bad("flags for the ends, since these could count from 0 or from 1").Advise("give --start ROW,COL and --exit ROW,COL, counting from 1")
	}
	unmarked, doors := ends[0] == nil && ends[1] == nil, p.doors(slices.Concat(ends[0], ends[1]))
	for i, corner := range [2]board.Cell{p.start, p.exit} {
		switch {
		case ends[i] != nil:
		case !digits && !r.isMap && len(doors) == input.Count(ends[i:], func(end []mark) bool { return end == nil }):
			ends[i], doors = []mark{{Cell: doors[0]}}, doors[1:]
		case digits, !r.isMap && p.Open(corner) && (unmarked || flags[1-i] != ""):
			ends[i] = []mark{{Cell: corner}}
		default:
			return nil, input.Bad(0, "no "+names[i]+" in the picture", "a mark such as "+symbols[i][:1]).Advise("or give --" + names[i] + " ROW,COL, counting from 1")
		}
	}
	p.Undo(p.start)
	p.start, p.exit = ends[0][0].Cell, ends[1][0].Cell
	p.Do(p.start)
	return p, nil
}

// takeOther gives a lone unknown letter to the end that has no mark, if the other has one. It refuses any more.
func (m marks) takeOther(ends *[2][]mark, digits bool) error {
	for _, symbol := range slices.Sorted(maps.Keys(m)) {
		found, free := m[symbol], slices.IndexFunc(ends[:], func(end []mark) bool { return end == nil })
		lone := len(found) == 1 && len(symbol) == 1 && unicode.IsLetter(rune(symbol[0]))
		if digits || !lone || free < 0 || ends[1-free] == nil || found[0].isLower() != ends[1-free][0].isLower() ||
			strings.Contains([]string{exitSymbols, startSymbols}[free], symbol) && symbol != "A" {
			return input.Bad(found[0].line, input.Quote(found[0].text), cmp.Or(map[bool]string{true: "0 or 1"}[digits], "a wall, an open cell or one of two ends")).
				Advise("say what a symbol is with --wall, --start or --exit")
		}
		ends[free] = found
	}
	return nil
}

// entrances narrows a goal of several cells, as in a micromouse maze, to those by which it is entered.
func (p *Problem) entrances(goal []mark) []mark {
	inGoal := map[board.Cell]bool{}
	for _, m := range goal {
		inGoal[m.Cell] = true
	}
	entered := slices.DeleteFunc(slices.Clone(goal), func(m mark) bool {
		next := neighbours(m.Cell)
		return !slices.ContainsFunc(next[:], func(c board.Cell) bool { return p.Open(c) && !inGoal[c] && !p.parted(m.Cell, c) })
	})
	if len(entered) == 0 {
		return goal[:min(len(goal), 1)]
	}
	return entered
}

// doors returns the cells that are open to the outside, in reading order, but for the ends that are known.
func (p *Problem) doors(known []mark) (doors []board.Cell) {
	for i := range p.open {
		c := board.Cell{Row: i / p.cols, Col: i % p.cols}
		next := neighbours(c)
		outside := slices.ContainsFunc(next[:], func(n board.Cell) bool { return !p.contains(n) && !p.parted(c, n) })
		if outside && p.Open(c) && !slices.ContainsFunc(known, func(m mark) bool { return m.Cell == c }) {
			doors = append(doors, c)
		}
	}
	return doors
}

// cellAt reads ROW,COL, counting from 1, and reports whether that is in the maze.
func (p *Problem) cellAt(text string) (c board.Cell, ok bool) {
	n, _ := fmt.Sscanf(strings.ReplaceAll(text, " ", ""), "%d,%d", &c.Row, &c.Col)
	c.Row, c.Col = c.Row-1, c.Col-1
	return c, n == 2 && strings.Trim(text, "0123456789 ") == "," && p.contains(c)
}
