package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"clew/internal/exit"
	"clew/internal/lazy"
	"clew/watch/trace/recording"
)

// A candidate is a grid that may be the board, with what the search did to it.
type candidate struct {
	*recording.Grid
	written  box  // the cells that changed during the search
	restored bool // some cell went back to a value that it had before
	replaced bool // some cell that had a value was given another
	alias    bool // only a helper has a parameter of its name
	varied   bool // it held more than truth values
}

// A box is the rows and columns from the least up to, but not including, the most.
type box struct{ leastRow, leastCol, rows, cols int }

func (b *box) add(row, col int) {
	if b.rows == 0 {
		b.leastRow, b.leastCol = row, col
	}
	*b = box{min(b.leastRow, row), min(b.leastCol, col), max(b.rows, row+1), max(b.cols, col+1)}
}

// findBoard ranks the grids, and picks the one named, or else the likeliest.
func (r *recorder) findBoard(name string, moments []moment) error {
	var candidates []candidate
	for _, v := range r.order {
		r.Opaque = r.Opaque || v.dictionaries > 1 && (v.spoilt || !v.Keyed) || v.texts > 1 && r.isParameter(v.Name, true)
		if v.Changes = r.settle(v.Changes, moments); v.spoilt || len(v.Changes) == 0 {
			continue
		}
		v.Flat = !v.nested
		r.spell(&v.Grid)
		c := r.survey(v, moments)
		r.crop(c, moments)
		if v.Keyed {
			r.widen(c, moments)
		}
		if v.Set {
			v.fillSet()
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score(), a.score()) })

	var names []string
	for _, c := range candidates {
		r.Grids, names = append(r.Grids, c.Grid), append(names, c.Name)
	}
	if name == "" {
		if len(candidates) > 0 && candidates[0].score() > 0 {
			r.Board = r.Grids[0]
		}
		return nil
	}
	if i := slices.Index(names, name[strings.LastIndexAny(name, ".>:")+1:]); i >= 0 { // of self.board or this->board
		r.Board = r.Grids[i]
	} else if r.End.Cause == recording.Finished {
		return exit.Usagef("%s has no list or grid named %q that its functions can see; it has: %s", r.Name, name, listed(names))
	}
	return nil
}

// spell turns a grid of character codes, as unsigned char or int may hold them, into those characters.
// It must hold nothing else but zeros, and the source must write a good share of them in quotes.
func (r *recorder) spell(g *recording.Grid) {
	letters, quoted := map[string]string{}, 0
	for _, change := range g.Changes {
		if change.Value == "" || change.Value == "0" || letters[change.Value] != "" {
			continue
		}
		code, err := strconv.Atoi(change.Value)
		if err != nil || code < ' ' || code > '~' || g.Flat {
			return
		}
		letters[change.Value] = string(rune(code))
		if code > ',' && strings.Contains(r.Text, strconv.QuoteRune(rune(code))) { // not what parts printed numbers
			quoted++
		}
	}
	if 4*quoted < len(letters) { // among many numbers, one may be the code of a 'D' by chance
		return
	}
	for i, change := range g.Changes {
		g.Changes[i].Value = cmp.Or(letters[change.Value], change.Value)
	}
}

// survey replays a grid's changes, to measure it and see what the search did to it.
func (r *recorder) survey(v *variable, moments []moment) candidate {
	c := candidate{Grid: &v.Grid, alias: r.isParameter(v.Name, false) && !r.isParameter(v.Name, true)}
	type cell struct{ first, now string }
	cells := map[[2]int16]cell{}
	for _, change := range c.Changes {
		place := [2]int16{change.Row, change.Col}
		cell := cells[place]
		if !moments[change.Step].searching || change.Step == c.Changes[0].Step && change.Line == 0 && !v.beganEmpty {
			cell.first = change.Value
		} else {
			c.Changing = true
			c.written.add(int(change.Row), int(change.Col))
			c.restored = c.restored || change.Value == cell.first
			c.replaced = c.replaced || cell.now != ""
		}
		cell.now = change.Value
		cells[place] = cell
		c.Rows, c.Cols = max(c.Rows, int(change.Row)+1), max(c.Cols, int(change.Col)+1)
		c.varied = c.varied || !strings.EqualFold(change.Value, "true") && !strings.EqualFold(change.Value, "false")
	}
	return c
}

// Names that students give to a board, and to the things beside it.
var (
	boardName  = lazy.Regexp(`(?i)board|grid|queen|maze|sudoku|puzzle|path|^sol(ution)?$|^cur|chosen|subset|perm|colou?r`)
	helperName = lazy.Regexp(`(?i)diag|used|taken|seen|te?mp|aux|left|right|memo|cache|^(ld|rd|d1|d2)$|^(row|col|box)(s|umns)?_?(mark|flag|check|has|map|set)`)
)

// score is positive for a grid that is worth drawing unasked, and higher for a likelier board.
// A list that only grows is not: it collects the answers. Nor is a set of numbers, which reads better as text.
func (c candidate) score() int {
	if !c.restored && !c.replaced || c.Set && c.Flat {
		return 0
	}
	if c.Keyed && !c.restored && !boardName().MatchString(c.Name) { // it may be counting the calls
		return 0
	}
	score := 10
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{!c.Flat, 4},
		{c.restored, 2},
		{c.varied, 2},
		{c.alias, -3},
		{c.Flat && c.Cols <= 2, -5}, // it may be a position
		{boardName().MatchString(c.Name), 5},
		{helperName().MatchString(c.Name), -5},
	} {
		if sign.holds {
			score += sign.weight
		}
	}
	return score
}
