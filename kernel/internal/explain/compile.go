package explain

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/kernel/internal/output"
	"clew/kernel/internal/spell"
)

var chatter = lazy.Regexp(`^(\s*$|# |failed to run |go: downloading |go: \S+ imports$)`)

// CompileError gives each of the compiler's complaints with its line, and a hint for the first.
func (n Notebook) CompileError(r Report) error {
	r = slices.DeleteFunc(slices.Clone(r), func(f finding) bool {
		return chatter().MatchString(f.message)
	})
	if len(r) == 0 {
		return output.NewError("Compile error", "the build failed")
	}
	// The cell's own mistakes come first: once they are mended, what is left of an earlier cell's is set aside.
	own := func(f finding) bool {
		return f.line > 0 && f.cell == n.Count && !strings.HasPrefix(f.message, "other declaration")
	}
	if i := slices.IndexFunc(r, own); i > 0 && r[0].line > 0 {
		r = r[i:]
	}
	// The parser learns of an open brace only in the lines that GoNB adds.
	if closer := n.Cells[n.Count].Unclosed(); closer != "" && (r[0].line == 0 || strings.HasPrefix(r[0].source, "func main() {")) {
		return output.NewError("Compile error", fmt.Sprintf("Cell [%d]: a closing %s is missing", n.Count, closer))
	}
	var lines []string
	for _, f := range r {
		if message := n.tidy(f.message); f.line > 0 {
			lines = append(append(lines, f.label()+": "+message), n.quote(f)...)
		} else {
			lines = append(lines, strings.Replace(message, "\t", "    ", 1))
		}
	}
	lines[0] = strings.TrimSpace(lines[0])
	lines = withHint(lines, n.hint(r[0]))
	return output.NewError("Compile error", lines[0], lines[1:]...)
}

// A rule matches a complaint, followed by a newline and its line of Go.
type rule struct {
	symptom func() *regexp.Regexp
	hint    string // $1 is the symptom's first group
}

func when(symptom, hint string) rule { return rule{lazy.Regexp(symptom), hint} }

func firstHint(rules []rule, text string) string {
	for _, r := range rules {
		if found := r.symptom().FindStringSubmatchIndex(text); found != nil {
			return string(r.symptom().ExpandString(nil, r.hint, text, found))
		}
	}
	return ""
}

var compileRules = []rule{
	when(`^expected declaration.*\n\s*([\pL\pN_]+(?:, *[\pL\pN_]+)*) *:=`,
		"Put a line that holds only %% above this one, to run it now.\nOr, to keep $1 for later cells, write: var $1 = …"),
	when(`^expected declaration.*\n\s*(?:def|function|void|int) `, "A function in Go starts like this: func name(n int) int {"),
	when(`^expected declaration, found '}'`, "There is one closing } too many."),
	when(`^expected declaration`, "Statements go after a line that holds only %%. Above it, a cell takes func, type, var and const."),
	when(`^expected .*\n\s*(func|import) `, "A line that starts with $1 goes above the line %%, and outside every other function."),
	when(`^expected .*\n\s*while\b`, "Go spells while as for, as in: for n < 3 {"),
	when(`^expected statement, found 'else'`, "else goes on the line of the brace before it: } else {"),
	when(`^expected '{', found newline|^unexpected semicolon or newline before {`, "The { goes at the end of the line that it belongs to, not on the next."),
	when(`^missing ',' before newline`, "In a list that spans lines, the last item needs a comma too."),
	when(`^illegal rune literal`, `Text goes in double quotes, as in "hello". Single quotes hold one character.`),
	when(`^illegal character U\+0023`, "A comment starts with //."),
	when(`^illegal character U\+00A0`, "That is a no-break space, which comes with pasted text. Type an ordinary one."),
	when(`^declared and not used: (\S+)`, "Go refuses a variable that nothing reads. Use $1, delete it, or for now add the line: _ = $1"),
	when(`^no new variables`, ":= makes a new variable. To change one that exists, write = in its place."),
	when(`^missing return`, "Every way through this function must end in a return."),
	when(`^(.+) \(.*\) is not used`, "A cell shows only the value on its last line. To see this one, write: fmt.Println($1)"),
	when(`^(\S+) redeclared in this block`, "If an earlier cell gave this name to another kind of thing, first forget it with: %rm $1"),
	when(`^in call to (render\.\w+), .*cannot infer`, "$1 takes a problem, such as queens.New(8)."),
	when(`^(?:initialization cycle|invalid cycle in declaration): (\w+) refers to itself`, "Here $1 means the new variable, not a package. Give the variable another name."),
	when(`^go: |cannot find module`, "The module could not be fetched. Check the import's spelling, and the network."),
	when(`^flag\.Parse undefined`, "Every cell needs the package flag. Choose another name."),
}

var (
	undefined = lazy.Regexp(`^undefined: (?:([\pL\pN_]+)\.)?([\pL\pN_]+)$`)
	selection = lazy.Regexp(`^(\w+)\.[A-Z]\w* (?:undefined|is not a type)`)
)

func (n Notebook) hint(f finding) string {
	if hint := firstHint(compileRules, f.message+"\n"+f.source); hint != "" {
		return hint
	}
	if found := selection().FindStringSubmatch(f.message); found != nil && slices.Contains(n.Packages, found[1]) {
		hint := fmt.Sprintf("Your own %s hides the package %[1]s. To use both, give yours another name.", found[1])
		if slices.Contains(n.Defined, found[1]) {
			hint += "\nThen forget the old one with: %rm " + found[1]
		}
		return hint
	}
	if f.line > 0 && f.cell != n.Count {
		return "That line is from an earlier cell, and does not fit with this one.\n" +
			"Change both in one cell, or forget the earlier definition with %rm NAME."
	}
	switch found := undefined().FindStringSubmatch(f.message); {
	case found == nil:
		return ""
	case found[1] != "":
		return didYouMean(found[1]+".", found[2], n.Members(found[1]))
	default:
		return n.hintUndefined(found[2], f.source)
	}
}

func (n Notebook) hintUndefined(name, source string) string {
	this := n.Cells[n.Count]
	if slices.Contains(this.Locals(), name) {
		return "A variable lives from its := to the end of the { } around it."
	}
	for _, count := range slices.Backward(slices.Sorted(maps.Keys(n.Cells))) {
		if slices.Contains(n.Cells[count].Locals(), name) {
			return fmt.Sprintf("%s was made after %%%% in Cell [%d], and ended with that cell.\n"+
				"To keep it for later cells, write above the %%%%: var %[1]s = …", name, count)
		}
	}
	names := slices.Concat(this.Locals(), n.Defined, n.Packages, strings.Fields("true false nil len append make string bool"))
	if hint := didYouMean("", name, append(names, this.Words()...)); hint != "" {
		return hint
	}
	if strings.HasPrefix(strings.TrimSpace(source), name+" = ") {
		return "A new variable is made with :=, as in: " + name + " := …"
	}
	return "If another cell defines " + name + ", run that cell first."
}

func didYouMean(qualifier, typed string, names []string) string {
	if name := spell.Nearest(typed, names); name != "" {
		return "Did you mean " + qualifier + name + "?"
	}
	return ""
}
