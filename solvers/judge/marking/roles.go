package marking

import (
	"maps"
	"path"
	"regexp"
	"slices"

	"clew/internal/lazy"
	"clew/internal/program/source"
)

// This file tells what each of a submission's sources is for: a test, a part of the program, or neither.

func (f files) code(name string) string { return source.Code(languageOf(name), f[name]) }

var (
	namedAsTest = lazy.Match(`(?i:(^|[^a-z])((unit|conf)?test(s|er|ing)?|demo|bench(mark)?|examples?)([^a-z]|$))|(^|/)[Tt]est|[a-z]Test`)
	usesTestKit = lazy.Match(`(?m)^\s*(import|from|#\s*include)\b.*\b(unittest|pytest|junit|gtest|catch2?|doctest\.h)\b|\*testing\.[TB]\b|^def test_`)
	readsInput  = lazy.Match(`\b(input\s*\(|[sS]tdin|cin|scanf|getchar|System\.in|fmt\.Scan|open\(0)`)
)

// isTest reports whether a file only tries the program out. It takes two signs, since a program may be called test.py.
func (f files) isTest(name string) bool {
	named, kit := namedAsTest(name), usesTestKit(f[name])
	return named && kit || (named || kit) && !readsInput(f.code(name))
}

// isPart reports whether another of the files, and not just a test, includes or imports this one.
func (f files) isPart(name string) bool {
	use := `#\s*include\s*"([^"]*/)?` + regexp.QuoteMeta(path.Base(name)) + `"`
	if languageOf(name) == "python" {
		use = `(?m)^\s*(import|from)\s+[\w., ]*\b` + regexp.QuoteMeta(stemOf(name)) + `\b`
	}
	pattern, err := regexp.Compile(use) // which fails for a name that is not UTF-8
	for other, text := range f {
		if err == nil && other != name && pattern.MatchString(text) && (!f.isTest(other) || f.isTest(name)) {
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
