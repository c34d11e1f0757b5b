package replay

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/solvers"
	"clew/solvers/board"
	"clew/solvers/search"
	"clew/watch/internal/verdict"
	"clew/watch/trace/recording"
)

// crashed reports whether the program stopped by a fault of its own, and not at one of our limits.
// A crash that comes after the recording is full is at no step that could be shown.
func (a *attempt) crashed() bool {
	cause := a.rec.End.Cause
	return a.stopped != nil && !a.rec.Partial && (cause == recording.Crashed || cause == recording.StackOverflow)
}

// verdict judges the search, and then holds that against what the program printed.
func (a *attempt) verdict(ctx context.Context) verdict.Verdict {
	stops, meant := a.stops()
	stops = stops && a.found() == 1
	v, misprint := a.unseen(), a.misprint(ctx, stops)
	if a.reading != nil {
		v = a.run(stops && meant || a.reading.OneIsEnough, misprint).Verdict(ctx)
	}
	if wrong := !v.Correct && !v.Unsettled; wrong {
		if misprint == "" && a.stopped == nil && a.reading != nil {
			a.excuse(ctx, &v)
		}
		return v
	}
	if left := a.printedLitter(misprint); left != nil {
		return *left
	}
	switch spoilt := cmp.Or(a.misspeltSolution(), a.spoiltSolution()); {
	case misprint != "":
		return verdict.Verdict{Sentence: fmt.Sprintf("Your program %s.%s", misprint, a.aside(v, stops)), Step: v.Step, Line: v.Line, Board: v.Board, Missed: v.Missed}
	case !v.Correct || a.answered():
	case spoilt != nil:
		return *spoilt
	case a.hintsBest:
		v.Correct, v.Unsettled = false, true
		v.Sentence = "Your program reaches a best solution, but the run does not show which of the numbers that it prints is its score."
	case a.walker.Goal() != search.Every:
		v.Correct, v.Unsettled = false, true
		v.Sentence = "Your program reaches a best solution, but its score is not seen in what it returns or prints."
	case a.doubt != nil:
		return a.at(a.doubt.call.number, a.doubt.line(a.rec), true,
			"Your program misses no solution, but it may take this for one too. The run does not show whether it does.")
	case a.dropsSuccess():
		v.Correct, v.Unsettled = false, true
		v.Sentence = "Your program reaches a solution, but its first call returns " + a.calls[0].result + ". The run does not show whether it reports that solution."
	}
	return v
}

var mentionsSymmetry = lazy.Match(`(?i)mirror|symmetr|reflect`)

// excuse unsettles a verdict of wrong, if a right program might look the same.
func (a *attempt) excuse(ctx context.Context, v *verdict.Verdict) {
	found := a.found()
	stops, _ := a.stops()
	var doubt string
	switch {
	case a.repeats && a.claims.signal.sign == collects:
		v.Unsettled, v.Sentence = true, v.Sentence+" The run does not show whether it weeds out repeats later."
	case a.answered() && a.reading.Table == nil:
		*v = verdict.Verdict{Unsettled: true, Board: v.Board, Sentence: "Your program gives the right answer, but its steps could not be confirmed."}
	case len(v.Missed.Squares) > 0 && a.hintsBest:
		doubt = "That score is among the numbers that it prints, so it may get there some other way"
	case len(v.Missed.Squares) == 0 || a.walker.Goal() != search.Every:
	case a.doubt != nil:
		doubt = "It seems to report something, so its steps may be partly out of sight"
	case found == 0:
	case a.claims.signal == nil:
		doubt = "It shows no sign of reporting those that it does reach, so it may have some other aim"
	case stops && len(a.litter) == 0 && (found == 1 || isSuccess(a.calls[0].result) && a.claims.signal.sign != countsOne):
		doubt = "It tries nothing after its last solution, so it may mean to stop there"
	case mentionsSymmetry(a.rec.Text) || a.doublesHalf(ctx):
		doubt = "It may get that one by symmetry"
	}
	if doubt != "" {
		v.Unsettled, v.Blame, v.Tried = true, nil, nil
		v.Sentence = "Your program's search is not seen to reach the solution shown. " + doubt + "."
	}
}

// doublesHalf reports whether the search finds half of the solutions, and the output speaks of more than that.
func (a *attempt) doublesHalf(ctx context.Context) bool {
	found := a.found()
	count, err := (solvers.Options{}).CountSolutions(ctx, a.puzzle.Source)
	switch {
	case err != nil || count.Int64() != 2*int64(found) || len(a.litter) > 0:
		return false
	case a.claims.signal.sign == prints: // a line each, or else in whole boards
		lines := len(linesOf(a.printed))
		return lines == 2*found || lines >= 2*found*a.walker.Board().Rows
	}
	return len(linesOf(a.tail)) > found || slices.Contains(digits().FindAllString(a.tail, -1), count.String())
}

// aside says what the search shows about a wrong answer.
func (a *attempt) aside(v verdict.Verdict, stops bool) string {
	switch {
	case a.reading == nil || a.stopped != nil:
		return ""
	case stops && a.walker.Goal() == search.Every && a.output.isWord() && isNumber(a.output.want[0]):
		return " It tries nothing after its first solution."
	case v.Correct && a.doubt == nil:
		return " Its search misses nothing, so look at how it counts, returns or prints what it finds."
	case v.Correct:
		return ""
	}
	return " " + strings.Replace(v.Sentence, "Your program", "It", 1)
}

func (a *attempt) run(oneIsEnough bool, misprint string) verdict.Run {
	r := verdict.Run{
		Rules: a.walker.Rules, Who: "program", Acts: a.acts, End: verdict.Act{Step: a.before + len(a.steps), Line: a.steps[len(a.steps)-1].line(a.rec)},
		OneIsEnough: oneIsEnough, Inferred: true, Signalled: a.claims.signal != nil, Answered: a.answered(), Misprint: misprint,
	}
	if value, known := truth(a.calls[0].result); known && !value {
		r.Denied = true
	}
	if finished := a.rec.End.Cause == recording.Finished; a.stopped != nil && (!finished || !r.Answered) {
		r.Stopped, r.Cut, r.End = a.stopped, !a.crashed(), verdict.Act{Step: r.End.Step + 1, Line: a.rec.End.Line}
	}
	found := a.found() > 0
	for _, l := range a.litter {
		left := verdict.Leftover{At: verdict.Act{Kind: search.Rejected, Step: l.shown.number, Line: l.line}, What: l.clause(), Blame: a.blame(l)}
		left.Aside = &l.table.Table != a.reading.Table
		for _, c := range l.stale {
			if c != nil && c.state != nil && c.state.move != nil && !slices.Contains(left.Moves, c.state.move) {
				left.Moves = append(left.Moves, c.state.move)
			}
		}
		if found || !a.reading.MarksMayStay {
			r.Left = append(r.Left, left)
		}
	}
	return r
}

// blame returns the litter's cell, if its table lies over the puzzle's board.
func (a *attempt) blame(l *litter) []board.Cell {
	if b := a.walker.Board(); l.table.Rows == b.Rows && l.table.Cols == b.Cols && !slices.Contains(l.table.Start, "") {
		return []board.Cell{l.table.Cell(l.index)}
	}
	return nil
}

// unseen is the verdict on a run whose search could not be followed.
func (a *attempt) unseen() verdict.Verdict {
	v := verdict.Verdict{Board: a.walker.Board()}
	switch {
	case a.crashed():
		v.Sentence, v.Line = fmt.Sprintf("Your program fails. %v.", a.stopped), a.rec.End.Line
	case a.answered() && a.rec.End.Cause == recording.Finished:
		v.Correct, v.Sentence = true, "Correct: your program gives the right answer. Its steps could not be followed on the puzzle's board."
	case a.stopped != nil:
		v.Unsettled, v.Sentence = true, fmt.Sprintf("There is no verdict. %v.", a.stopped)
	default:
		why := "the program's variables do not show a search of this puzzle"
		if !slices.ContainsFunc(a.rec.Functions, func(f recording.Function) bool { return f.Depth > 1 }) {
			why = "nothing in " + a.rec.Name + " recurses on this input"
		}
		v.Unsettled, v.Sentence = true, "There is no verdict: "+why+", and its output is not in the judge's form."
		if excuse := a.puzzle.Source.Excuse(); excuse != "" {
			v.Sentence += " The puzzle, as read, has no solution: " + excuse + "."
		}
	}
	return v
}

// misprint says what is wrong with output that is in the judge's form, or is empty.
func (a *attempt) misprint(ctx context.Context, stops bool) string {
	o := a.output
	fault := o.fault()
	if fault == "" || a.rec.End.Cause != recording.Finished || o.isWord() && len(linesOf(a.tail)) == 0 {
		return ""
	}
	if !o.isWord() {
		// The answer lists every solution, or else it is one of them, and another would do.
		count, err := (solvers.Options{}).CountSolutions(ctx, a.puzzle.Source)
		if err != nil || count.Int64() != 1 && count.Int64() != int64(len(o.want)) ||
			len(o.got) == 1 && (stops || a.reading == nil) && slices.Contains(o.want, o.got[0]) {
			return ""
		}
	}
	return fault
}

// found is how many solutions the program is held to report.
func (a *attempt) found() (n int) {
	for _, s := range a.steps {
		if s.kind == search.Solved {
			n++
		}
	}
	return n
}

// stops reports whether the search does no more work after its last solution, and whether that looks meant.
func (a *attempt) stops() (stops, meant bool) {
	last := len(a.steps) - 1
	for last >= 0 && a.steps[last].kind != search.Solved {
		last--
	}
	if last < 0 || slices.ContainsFunc(a.steps[last+1:], func(s step) bool { return s.kind == search.Placed && s.call.leave != s.call.enter+1 }) {
		return false, false
	}
	root := a.steps[last].call
	for root.parent != nil {
		root = root.parent
	}
	return true, root.leave < 0 || root.thrown || isSuccess(root.result) && root.result != "1" ||
		root.result == "1" && !slices.ContainsFunc(a.steps[last:], func(s step) bool { return s.kind == search.Placed || s.kind == search.Rejected }) ||
		a.hasBrake()
}

// dropsSuccess reports whether a solution shows only as a true, which does not get back to the first call.
func (a *attempt) dropsSuccess() bool {
	value, known := truth(a.calls[0].result)
	return known && !value && (a.claims.signal == nil || a.claims.signal.sign == succeeds) &&
		slices.ContainsFunc(a.steps, func(s step) bool { return s.kind == search.Solved })
}

// printedLitter returns a verdict if litter has got into what the program prints, or may have.
func (a *attempt) printedLitter(misprint string) *verdict.Verdict {
	for _, l := range a.litter {
		name := l.table.grid.Name
		if a.answered() && misprint == "" || isVisited(name) || a.claims.signal != nil && a.claims.signal.tally == name {
			continue
		}
		sequel, unsettled := "; it "+misprint, false
		if misprint == "" {
			solved := slices.IndexFunc(a.steps, func(s step) bool { return s.at >= l.shown.enter && s.kind == search.Solved })
			if a.reading != nil && (solved < 0 || l.table.grid.Keyed) || len(a.printed) < len("1 2 3 4") {
				continue
			}
			sequel, unsettled = ". The run does not show whether that spoils what it prints", true
			if solved >= 0 && a.printsTable(l.table, a.steps[solved].at) {
				sequel, unsettled = "; it prints that as part of a solution", false
			} else if a.reading != nil && a.reading.MarksMayStay && a.found() == 1 && slices.ContainsFunc(l.table.Start, func(v string) bool { return v != l.table.Start[0] }) {
				continue // it marks the puzzle itself, as others do a grid of cells visited
			}
		}
		v := a.at(l.shown.number, l.line, unsettled, "Your program "+l.clause()+sequel+".")
		v.Blame = a.blame(l)
		return &v
	}
	return nil
}

// at returns a verdict on the state at a step.
func (a *attempt) at(number, line int, unsettled bool, sentence string) verdict.Verdict {
	s := a.steps[number-a.before-1]
	a.walker.goTo(s.state)
	defer a.walker.goTo(a.walker.start())
	return verdict.Verdict{Unsettled: unsettled, Sentence: sentence, Step: number, Line: cmp.Or(line, s.line(a.rec)), Board: a.walker.Board()}
}
