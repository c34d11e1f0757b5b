package marking

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"clew/internal/lazy"
	"clew/internal/program/source"
)

// This file tells what each of a submission's sources is for: a test, a part of the program, or neither.

func (f files) code(name string) string { return source.Code(languageOf(name), f[name]) }

var (
	namedAsTest = lazy.Match(`(?i:(^|[^a-z])((unit|conf)?test(s|er|ing)?|demo|bench(mark)?|examples?|setup|gen(erat[a-z]+)?)([^a-z]|$))|^[Tt]est|[a-z]Test`)
	usesTestKit = lazy.Match(`(?m)^\s*(import|from|#\s*include)\b.*\b(unittest|pytest|junit|gtest|catch2?|doctest\.h)\b|\*testing\.[TB]\b|^def test_`)
	readsInput  = lazy.Match(`\b(input\s*\(|[sS]tdin|cin|scanf|getchar|System\.in|fmt\.Scan|open\(0)`)
	runsAlone   = lazy.Match(`(?m)^if\s+__name__\s*==`)
)

// isTest reports whether a file only tries the program out. It takes two signs, since a program may be called test.py.
func (f files) isTest(name string) bool {
	named, kit := namedAsTest(path.Base(name)), usesTestKit(f[name])
	return named && kit || !readsInput(f.code(name)) && (named || kit || f.borrowsFromProgram(name))
}

// borrowsFromProgram reports whether a file other than main.py imports a whole program in Python or Java.
func (f files) borrowsFromProgram(name string) bool {
	for other := range f {
		if stemOf(name) != "main" && other != name && f.imports(name, other) && f.isWholeProgram(other) {
			return true
		}
	}
	return false
}

func (f files) isWholeProgram(name string) bool {
	return (runsAlone(f[name]) || languageOf(name) == "java" && f.hasMain(name)) && readsInput(f.code(name))
}

// imports reports whether one file includes or imports another, or in Java uses its class.
func (f files) imports(name, part string) bool {
	if !strings.Contains(f[name], stemOf(part)) {
		return false
	}
	if languageOf(part) == "java" {
		_, wanted := f.names(name)
		return languageOf(name) == "java" && wanted[stemOf(part)]
	}
	use := `#\s*include\s*"([^"]*/)?` + regexp.QuoteMeta(path.Base(part)) + `"`
	if languageOf(part) == "python" {
		use = `(?m)^\s*(import|from)\s+[\w., ]*\b` + regexp.QuoteMeta(stemOf(part)) + `\b`
	}
	found, _ := regexp.MatchString(use, f[name]) // which fails for a name that is not UTF-8
	return found
}

// isPart reports whether another of the files, and not just a test, includes or imports this one.
func (f files) isPart(name string) bool {
	for other := range f {
		if other != name && f.imports(other, name) && (!f.isTest(other) || f.isTest(name)) {
			return true
		}
	}
	return false
}

var (
	nativeDefinition = lazy.Regexp(`(?:#\s*define\s+(\w+))|(\w+)\s*\([^;{}]*\)[^;{}]*\{`)
	definitions      = map[string]func() *regexp.Regexp{
		"c": nativeDefinition, "cpp": nativeDefinition, "": nativeDefinition,
		"java": lazy.Regexp(`\b(?:class|record|enum|interface)\s+(\w+)()`),
		"go":   lazy.Regexp(`(?m)^(?:func|type)\s+(\w+)()`),
	}
	mention = lazy.Regexp(`(\w+)\s*[({.]`)
	// isCommon matches what a file may use without any other's help.
	isCommon = lazy.Match(`^(if|for|while|switch|catch|main|max|min|swap)$`)
)

// names returns what a compiled source defines, and what it uses without defining.
func (f files) names(name string) (defined, wanted map[string]bool) {
	defined, wanted = map[string]bool{}, map[string]bool{}
	if definition := definitions[languageOf(name)]; definition != nil {
		code := f.code(name)
		for _, found := range definition().FindAllStringSubmatch(code, -1) {
			defined[found[1]+found[2]] = true
		}
		for _, found := range mention().FindAllStringSubmatch(code, -1) {
			if word := found[1]; !defined[word] && !isCommon(word) {
				wanted[word] = true
			}
		}
	}
	return defined, wanted
}

// strays lists the sources that are none of the programs, and that nothing has a use for.
// A site's solution is one, as it has no main.
func (f files) strays(programs []string) []string {
	type need struct{ language, word string } // a header's language is ""
	needed := map[need]bool{}
	for name := range f {
		_, wanted := f.names(name)
		for word := range wanted {
			needed[need{languageOf(name), word}] = true
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool {
		defined, _ := f.names(name)
		for word := range defined {
			if needed[need{languageOf(name), word}] || needed[need{"", word}] {
				return true
			}
		}
		return languageOf(name) == "" || slices.Contains(programs, name) || f.isPart(name) || f.isTest(name)
	})
}
