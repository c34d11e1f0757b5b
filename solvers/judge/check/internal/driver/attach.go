package driver

import (
	_ "embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/internal/program/source"
)

var (
	//go:embed runtime/driver.hpp
	cppDriver string
	//go:embed runtime/driver.h
	cDriver string
	//go:embed runtime/driver.py
	pythonDriver string
	//go:embed runtime/ClewDriver.java
	javaDriver string
	//go:embed runtime/driver.go
	goDriver string
)

var (
	mainFunction = lazy.Regexp(`\bmain(\s*\()`)
	pythonMain   = lazy.Regexp(`["']__main__["']`)
	// siteDriver matches what GeeksforGeeks puts round a solution, which reads a format of its own.
	siteDriver = lazy.Regexp(`(?is)Driver Code Starts.*?(Driver Code Ends|\z)`)
	// hasHackerRanksMain finds the file in which that main writes the answer, unless a student has commented it out.
	hasHackerRanksMain = lazy.Match(`(?m)^[^#/\n]*OUTPUT_PATH`)
)

// LacksMain reports whether the source has no main, which Python never needs.
func LacksMain(language, text string) bool {
	return language != "python" && !mainFunction().MatchString(source.Code(language, text))
}

// MayHaveMain reports whether the source may be a whole program of the student's own.
func MayHaveMain(language, text string) bool {
	return !hasHackerRanksMain(text) && !siteDriver().MatchString(text) && !LacksMain(language, text)
}

// Batches divides calls among drivers, to learn which compile. C cannot ask whether a call would compile, so it needs one for each.
func Batches(language string, calls []*Call) [][]*Call {
	if language == "c" {
		return slices.Collect(slices.Chunk(calls, 1))
	}
	return [][]*Call{calls}
}

// Attach returns the source with a driver for the calls, and the prelude that it needs. Every
// line stays where it was, and what the sites import for a solution is imported.
func Attach(language, text string, calls []*Call) (driven, prelude string) {
	if language == "python" {
		return attachPython(text), pythonDriver
	}
	text = mainFunction().ReplaceAllString(text, "main_$1") + "\n"
	switch language {
	case "c":
		return attachC(text, calls)
	case "cpp":
		return attachCpp(text, calls)
	case "java":
		return attachJava(text), ""
	}
	return attachGo(text, calls), ""
}

const addedNote = "clew added this, to call the function as its site does."

func attachPython(text string) string {
	text = siteDriver().ReplaceAllStringFunc(text, func(theirs string) string {
		lines := strings.Split(theirs, "\n")
		for i, line := range lines {
			if !strings.HasPrefix(line, "import ") && !strings.HasPrefix(line, "from ") {
				lines[i] = "#" + line
			}
		}
		return strings.Join(lines, "\n")
	})
	return pythonMain().ReplaceAllString(text, `"__site__"`) + "\nclew_drive(globals())  # " + addedNote + "\n"
}

var formerMain = lazy.Regexp(`\b(?:int|int32_t|signed)(\s+main_\s*\()`)

func attachCpp(text string, calls []*Call) (driven, prelude string) {
	var cases strings.Builder
	for _, c := range calls {
		var arguments []string
		for _, s := range c.shapes {
			arguments = append(arguments, fmt.Sprintf("clew::Argument<%d, %t>()", s.rank, s.isText()))
		}
		fmt.Fprintf(&cases, " case %d: CLEW_CALL(%s, %s); break;", c.number, c.Function, strings.Join(arguments, ", "))
	}
	text = formerMain().ReplaceAllString(text, "auto$1") // only main may leave out its return
	return text + "CLEW_MAIN // " + addedNote + "\n", cppDriver + "#define CLEW_MAIN signed main() { switch (clew::chosen()) {" + cases.String() + " } }\n"
}

func attachC(text string, calls []*Call) (driven, prelude string) {
	var cases strings.Builder
	for _, c := range calls {
		fmt.Fprintf(&cases, " case %d: %s; break;", c.number, c.inC())
	}
	return text + "CLEW_MAIN // " + addedNote + "\n", cDriver + "#define CLEW_MAIN int main(void) { switch (clew_read()) {" + cases.String() + " } return 0; }\n"
}

// inC passes the sizes of a board, and of a result, in further arguments, as LeetCode does.
func (c Call) inC() string {
	var arguments []string
	for i, s := range c.shapes {
		a := fmt.Sprintf("clew_arguments[%d]", i)
		switch {
		case s.rank == 0:
			arguments = append(arguments, "(double)"+a+".numbers[0][0]") // C would take an int for a pointer
		case s.rank == 1:
			arguments = append(arguments, a+".numbers[0]")
		case s.isText():
			arguments = append(arguments, a+".text", a+".rows", a+".lengths")
		case s.kind == 'b':
			arguments = append(arguments, "clew_flags(&"+a+")")
		default:
			arguments = append(arguments, "clew_flat(&"+a+")")
		}
	}
	kind := "NUMBER"
	if c.Lists {
		kind = "BOARDS"
	}
	return fmt.Sprintf("CLEW_%s(%s, %s)", kind, c.Function, strings.Join(arguments, ", "))
}

var (
	javaClass   = lazy.Regexp(`\bclass\s`)
	javaImports = lazy.Regexp(`(?ms)\A(.*^import [^;]*;)?`)
)

func attachJava(text string) string {
	text = source.JavaPackage().ReplaceAllString(text, "")
	if !javaClass().MatchString(source.Code("java", text)) { // lone methods
		text = javaImports().ReplaceAllString(text, "${1}class Solution {") + "}"
	}
	const imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.io.*; import java.math.*; "
	return imports + text + "\n// " + addedNote + "\n" + javaDriver
}

// goPackages are those that a solution on LeetCode uses without importing them.
var goPackages = []string{"bytes", "fmt", "maps", "math", "math/bits", "slices", "sort", "strconv", "strings"}

func attachGo(text string, calls []*Call) string {
	if clause, err := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly); err == nil {
		text = text[:clause.Package-1] + text[clause.Name.End()-1:]
	}
	const header = `package main; import (clewfmt "fmt"; clewjson "encoding/json"; clewreflect "reflect"); `
	file, _ := parser.ParseFile(token.NewFileSet(), "", header+text, 0) // the compiler will name any mistake
	imports, functions := map[string]bool{}, map[string]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if at := slices.IndexFunc(goPackages, func(p string) bool { return path.Base(p) == fmt.Sprint(node.X) }); at >= 0 {
				imports[fmt.Sprintf("import %q; ", goPackages[at])] = true
			}
		case *ast.FuncDecl:
			if node.Recv == nil && slices.ContainsFunc(calls, func(c *Call) bool { return c.Function == node.Name.Name }) {
				functions[fmt.Sprintf("%q: %[1]s,", node.Name.Name)] = true
			}
		}
		return true
	})
	for _, own := range file.Imports {
		if own.Name == nil {
			delete(imports, "import "+own.Path.Value+"; ")
		}
	}
	joined := func(set map[string]bool) string { return strings.Join(slices.Sorted(maps.Keys(set)), "") }
	_, driver, _ := strings.Cut(goDriver, "\n)\n") // what follows its imports
	return source.Unshadow(header+joined(imports)+text, driver) + "\n// " + addedNote + "\nvar clewFunctions = map[string]any{" + joined(functions) + "}\n" + driver
}
