// Package recording is what is known of one run of a program, in the same form for
// every language: its calls and returns, its boards, its output and how it ended.
// Package trace makes one. Start at [Recording].
package recording

// A Recording is one run of a program.
type Recording struct {
	Name     string // the source file's, such as "queens.cpp"
	Language string // "c", "cpp", "python", "java" or "go"
	Text     string // the source

	// Functions are those that were called, in the order of their first calls.
	Functions []Function
	// Steps are the calls and returns of all Functions, properly nested. Calls that
	// stood when the program or the recording stopped have no return.
	Steps []Step
	// Partial says that the program went on after the last step, and was only counted.
	Partial bool
	// Thinned says that, late in a long run, some calls of helpers were only counted.
	Thinned bool

	// Grids are the lists and tables that the followed functions could see,
	// the likeliest board first.
	Grids []*Grid
	// Board is the grid to draw, or nil if the recursion has none.
	Board *Grid
	// Opaque says that the state may be where no grid shows it: in a string that the
	// search passes on, or in a changing dictionary whose keys are no indexes.
	Opaque bool
	// Tallies are the variables that may count or collect solutions.
	Tallies []Tally

	Output string // standard output
	Errors string // the end of standard error
	End    End
}

// A Function is one of the program's own, with tallies for the whole run.
type Function struct {
	Name       string
	Line       int // where it is defined
	Parameters []string
	Calls      int64
	Depth      int // the most of its calls that stood at once
	// Followed says that its calls make up the tree: it is recursive, directly or
	// through others, or the user named it. The rest are helpers, and main.
	Followed bool
}

// A Kind is what happens at a step.
type Kind uint8

// The kinds of step.
const (
	Call   Kind = iota
	Return      // ends the latest call that stands
	Unwind      // the same, by an exception that the program went on to catch
	// Glance is a moment within a call, which has written to a grid and then printed
	// or counted something, and is about to write over the same cell.
	Glance
)

// A Step is a call, its end, or a glance at it.
type Step struct {
	Kind     Kind
	Function int32 // an index of Recording.Functions
	Line     int32 // the line that made the call, or that returned; 0 if unknown
	Printed  int32 // how many bytes of Recording.Output had been written
	// Context is a hash of the other variables that the search changes and changes back,
	// such as a running total or the fields of a method's object. Only a Call has it.
	Context uint64
	// Values are written as in the language, and cut short with "…". A Call has one
	// for each parameter. A Return has the result, unless there is none.
	Values []string
}

// A Grid is the history of a variable that holds a list, or a list of rows.
// It starts with no cells: its first values are changes too. What a helper changes
// shows once it has returned to a followed function.
type Grid struct {
	Name       string
	Rows, Cols int  // the most that it ever had
	Flat       bool // a list of plain values, kept as row 0
	// Keyed says that it is a dictionary or a set, whose keys are its indexes.
	// A Set holds "true" for each member, and "false" elsewhere.
	Keyed, Set bool
	// Origin is 1 if the program counts from 1. Its unused row and column 0 are
	// then left out, so its cell [1][1] is at row 0, column 0 here.
	Origin int
	// Changing says that cells changed while a followed call stood.
	Changing bool
	Changes  []Change // in order of time
}

// A Change gives one cell a value.
type Change struct {
	// Step is the first step at which the cell has the value. It is
	// len(Recording.Steps) for a change after the last.
	Step int32
	// Line made the change, itself or through a call. It is 0 where a call was
	// handed a different list, or the variable was first seen.
	Line     int32
	Row, Col int16
	// Value is raw and unquoted: "0", "Q", "true", "True", "None". It is empty if the
	// cell has gone, as when a list shrinks.
	Value string
}

// A Tally is a number, or the length of a list, that only ever went up by one while
// a followed call stood.
type Tally struct {
	Name  string
	Steps []int32 // at which it was larger, as in [Change]
	// Edits are the first few times that a line changed the list's items, and not its length. They name no cell.
	Edits []Change
}

// A Cause is why a run ended.
type Cause uint8

// The causes.
const (
	Finished      Cause = iota // with any exit status
	Crashed                    // by a signal, or an exception that nothing caught
	StackOverflow              // see End.Cycle
	EndlessLoop                // out of time, and no longer making calls
	TimeLimit
	CallLimit
	MemoryLimit
	OutputLimit
)

// AtLimit says whether the program was stopped, rather than ending by itself.
func (c Cause) AtLimit() bool { return c >= EndlessLoop }

// An End is how a run ended.
type End struct {
	Cause Cause
	// Message is for the student, with no line number, such as "IndexError: list index
	// out of range". It is empty if the program finished with status 0.
	Message string
	Line    int // where the program stood; 0 if unknown
	Status  int // the exit status, if it finished
	// Cycle is, for a stack overflow, the calls that repeat, such as "walk(0, 1)" and
	// "walk(0, 0)". If the arguments never repeat, it is the last few calls.
	Cycle []string
	// Repeats says that the calls of Cycle come round again with the same arguments.
	Repeats bool
}
