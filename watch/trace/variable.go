package trace

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"

	"clew/watch/trace/internal/wire"
	"clew/watch/trace/recording"
)

// A variable is all that has been reported under one name.
type variable struct {
	recording.Grid
	brief      string     // its latest value, cut short
	cells      [][]string // the same, if it is a grid
	nested     bool       // it has been a list of rows
	spoilt     bool       // it has been a list of something other than cells
	beganEmpty bool       // or else its first changes are only its first values
	isSize     bool       // its name is like that of a size
	numbers    []number   // its first whole-number values, which may be a board's size

	texts, dictionaries int // how many of its values were those

	shown     showing // when a cell last changed
	writtenAt int     // the depth of the first call to change a cell
	searched  bool    // one at another depth has too, so it is no mere line in which a solution is laid out

	passed      bool   // it is some function's parameter
	now, before uint64 // the hashes of its last two values
	undone      bool   // it has gone back to the value before

	measured    bool
	shared      bool // it is a list or a pointer, so a call may change it for its caller
	size, falls int
	rises       []rise
	edits       []recording.Change // as in [recording.Tally]
}

type number struct {
	step  int32
	value int
}

const mostNumbers = 256

func (r *recorder) variable(name string) *variable {
	v := r.variables[name]
	if v == nil {
		v = &variable{Grid: recording.Grid{Name: name}, isSize: isSizeName(name)}
		r.variables[name], r.order = v, append(r.order, v)
	}
	return v
}

// set takes a new value, and returns how many cells that changed.
func (v *variable) set(value string, step, line int32) int {
	v.brief = brief(value)
	v.measure(value, step, line)
	if strings.HasPrefix(value, "'") || strings.HasPrefix(value, `"`) {
		v.texts++
	} else if strings.HasPrefix(value, "{") && strings.Contains(value, ": ") {
		v.dictionaries++
	}
	if v.spoilt {
		return 0
	}
	rows, flat, ok := v.read(value)
	if !ok {
		return 0
	}
	if v.cells == nil {
		line, v.beganEmpty = 0, len(at(rows, 0)) == 0
	}
	before := len(v.Changes)
	for i := range max(len(rows), len(v.cells)) {
		old, now := at(v.cells, i), at(rows, i)
		for j := range max(len(old), len(now)) {
			if cell := at(now, j); cell != at(old, j) {
				v.Changes = append(v.Changes, recording.Change{Step: step, Line: line, Row: int16(i), Col: int16(j), Value: strings.Clone(brief(cell))})
			}
		}
	}
	v.cells, v.nested = rows, v.nested || !flat
	return len(v.Changes) - before
}

// rewrites reports whether the changes from first on write over one that no step has seen.
func (v *variable) rewrites(first int) bool {
	fresh := v.Changes[first:]
	for _, old := range slices.Backward(v.Changes[:first]) {
		if old.Step != fresh[0].Step {
			break
		}
		if old.Line > 0 && slices.ContainsFunc(fresh, func(c recording.Change) bool { return c.Row == old.Row && c.Col == old.Col }) {
			return true
		}
	}
	return false
}

var seed = maphash.MakeSeed()

// remember takes a new value, and returns the bits that it flips in [recording.Step.Context].
// A memo or a count of calls never goes back to a value, so it is left out.
func (v *variable) remember(value string) (flipped uint64) {
	if v.passed {
		return 0
	}
	if v.undone {
		flipped = v.now
	}
	hash := maphash.Comparable(seed, [2]string{v.Name, value})
	if v.undone = v.undone || hash == v.before; v.undone {
		flipped ^= hash
	}
	v.before, v.now = v.now, hash
	return flipped
}

// read takes a value as a grid. A list or a dictionary that is none spoils the variable.
func (v *variable) read(value string) (rows [][]string, flat, ok bool) {
	if !strings.HasPrefix(value, "{") {
		rows, flat, ok = wire.Cells(value)
		v.spoilt = !ok && strings.HasPrefix(value, "[")
		return rows, flat, ok
	}
	rows, flat, isSet, ok := wire.Keyed(value)
	v.spoilt, v.Keyed, v.Set = !ok && v.Keyed, v.Keyed || ok, v.Set || isSet
	return rows, flat, ok
}

// fillSet gives a set a flag for every cell, now that its size is known.
func (v *variable) fillSet() {
	var absent []recording.Change
	for i := range v.Rows * v.Cols {
		absent = append(absent, recording.Change{Row: int16(i / v.Cols), Col: int16(i % v.Cols)})
	}
	v.Changes = append(absent, v.Changes...)
	for i, change := range v.Changes {
		v.Changes[i].Value = cmp.Or(change.Value, wire.NoMember)
	}
}

// measure follows a whole number, which may be a board's size, or the length of a list.
// Either may count solutions.
func (v *variable) measure(value string, step, line int32) {
	size, isList := wire.Length(value)
	if !isList {
		var err error
		if size, err = strconv.Atoi(strings.TrimPrefix(value, "&")); err != nil {
			return
		}
		if v.isSize && len(v.numbers) < mostNumbers {
			v.numbers = append(v.numbers, number{step, size})
		}
	}
	if v.measured && size != v.size {
		if size < v.size {
			v.falls++
		}
		if v.falls <= mostNumbers { // it may be reset between searches, but not for ever
			v.rises = append(v.rises, rise{step, int32(size - v.size)})
		}
	}
	if isList && size == v.size && line > 0 && len(v.edits) < mostNumbers {
		v.edits = append(v.edits, recording.Change{Step: step, Line: line})
	}
	v.size, v.measured, v.shared = size, true, isList || value[0] == '&'
}

// at returns list[i], or nothing past its end.
func at[T any](list []T, i int) (item T) {
	if i < len(list) {
		return list[i]
	}
	return item
}
