// Package personal makes a copy of a notebook for each student, with puzzles of their own. Start at [Deal].
//
// A cell asks with render.StudentSeed(n) or a magic's --personal=n. In a student's copy, their seed is
// written in its place, so the copy needs nothing else to show their puzzle, and says nothing of anyone else's.
package personal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clew/internal/lazy"
	"clew/render/handout/internal/edition"
	"clew/render/handout/internal/notebook"
	"clew/solvers"
	"clew/solvers/fair"
)

// A call is a place in a cell that asks for a student's seed.
type call struct {
	cell     int
	from, to int    // the bytes of its source to replace
	prefix   string // what stands before the seed in their place
	number   string
	puzzles  fair.Puzzles // with no Kind if the seed is not known to be for a built-in problem
}

// draw names what is asked for. Calls that ask for the same get the same seed.
func (c call) draw() string {
	if c.puzzles.Kind.Name == "" {
		return "seed " + c.number
	}
	return fmt.Sprintf("%s of size %d, number %s", c.puzzles.Kind.Name, c.puzzles.Size, c.number)
}

var (
	// seedCall has the groups: a problem and a size, or else Seed, if it is an argument of one; the call; its number.
	seedCall  = lazy.Regexp(`(?:(\w+)\.Generate\(\s*(\d+)\s*,\s*|(Seed)\(\s*)?((?:\w+\.)?StudentSeed\(\s*(?:(\d+)\s*\))?)`)
	magicLine = lazy.Regexp(`(?m)^[\s\v\x{85}\p{Z}]*%`)
	sizeFlag  = lazy.Regexp(`--size[= ]+(\d+)`)
)

// callsIn finds the calls of a notebook, in order.
func callsIn(nb *notebook.Notebook, warn func(string)) (calls []call, err error) {
	for i, cell := range nb.Cells {
		found, err := callsInCell(cell, func(message string) { warn(fmt.Sprintf("cell %d: %s", i+1, message)) })
		if err != nil {
			return nil, fmt.Errorf("cell %d: %w", i+1, err)
		}
		for _, c := range found {
			c.cell = i
			calls = append(calls, c)
		}
	}
	return calls, nil
}

func callsInCell(cell notebook.Cell, warn func(string)) (calls []call, err error) {
	source := string(cell.Source)
	if cell.Type != notebook.Code {
		return nil, nil
	}
	if magic, args := cell.Magic(); isProblem(magic) {
		flag := edition.Personal().FindStringSubmatch(args)
		if flag == nil {
			return nil, nil
		}
		start := magicLine().FindStringIndex(source)[0] // a comment above it may speak of the flag
		c := call{from: start + strings.Index(source[start:], flag[0]), prefix: "--personal=", number: cmp.Or(flag[1], "1")}
		size := ""
		if match := sizeFlag().FindStringSubmatch(args); match != nil {
			size = match[1]
		}
		c.to = c.from + len(flag[0])
		c.puzzles, err = puzzlesOf(magic, size)
		return []call{c}, err
	}
	for _, at := range seedCall().FindAllStringSubmatchIndex(source, -1) {
		group := func(n int) string { return source[max(at[2*n], 0):max(at[2*n+1], 0)] }
		c := call{from: at[8], to: at[9], number: group(5)}
		switch {
		case c.number == "":
			return nil, errors.New("StudentSeed needs a plain number, as in render.StudentSeed(1)")
		case isProblem(group(1)):
			if c.puzzles, err = puzzlesOf(group(1), group(2)); err != nil {
				return nil, err
			}
		case group(3) == "":
			warn("each student gets a seed of their own, but puzzles are checked to be different and fair only in a call such as sudoku.Generate(9, render.StudentSeed(1))")
		}
		calls = append(calls, c)
	}
	return calls, nil
}

func isProblem(name string) bool { return slices.Contains(solvers.Names(), name) }

// puzzlesOf takes the usual size if none is given.
func puzzlesOf(problem, size string) (fair.Puzzles, error) {
	kind, err := solvers.Find(problem)
	n := kind.Generator.Sizes.Usual
	if err == nil && size != "" {
		n, err = strconv.Atoi(size)
	}
	if err != nil {
		return fair.Puzzles{}, err
	}
	return fair.Of(kind, n)
}
