package marking

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"clew/internal/program"
	"clew/solvers/judge/check"
)

// files are the sources and headers of one submission, by their paths within it.
type files map[string]string

// languageOf returns an ID, or "" for a header or any other file.
func languageOf(name string) string {
	if language, err := program.LanguageOf(name); err == nil {
		return language.ID
	}
	return ""
}

func isSource(name string) bool {
	return languageOf(name) != "" || slices.Contains([]string{".h", ".hh", ".hpp"}, strings.ToLower(path.Ext(name)))
}

func (f files) without(drop func(name string) bool) files {
	rest := maps.Clone(f)
	maps.DeleteFunc(rest, func(name, _ string) bool { return drop(name) })
	return rest
}

// around leaves one of several programs. It drops the others, and then the modules that only they imported.
func (f files) around(name string) files {
	programs := f.programs("")
	rest := f.without(func(other string) bool { return other != name && slices.Contains(programs, other) })
	if len(rest) == len(f) {
		return f
	}
	return rest.around(name)
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func (f files) hasMain(name string) bool { return !check.LacksMain(languageOf(name), f[name]) }

// isLinked reports whether the compiler must be given a source beside the program. It finds for itself one that is included.
func (f files) isLinked(name string) bool {
	if f.isPart(name) {
		return languageOf(name) == "java"
	}
	return !f.hasMain(name) && !f.isTest(name)
}

// programs lists the files that may be the program to judge. Each sign narrows the choice, unless no file has it.
func (f files) programs(problem string) []string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool { return languageOf(name) == "" })
	signs := []func(string) bool{
		func(name string) bool { return strings.TrimSpace(f[name]) != "" },
		func(name string) bool { return !f.isTest(name) },
		f.hasMain,
		func(name string) bool { return !f.isPart(name) },
	}
	if problem != "" {
		// Four letters match Queen, subset_sum and coloring.
		named := func(name string) bool { return strings.Contains(strings.ToLower(name), fmt.Sprintf("%.4s", problem)) }
		is := func(stem string) func(string) bool {
			return func(name string) bool { return strings.EqualFold(stemOf(name), stem) }
		}
		signs = append(signs, named, is("main"), is(problem))
	}
	for _, sign := range signs {
		if some := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !sign(name) }); len(some) > 0 {
			names = some
		}
	}
	return names
}

// unpack picks the program, and writes the other files in dir: each where the program
// would find it, and by its bare name too, as a project's own build might have found it.
func (f files) unpack(problem, dir string) (check.Source, error) {
	programs := f.programs(problem)
	if len(programs) == 0 {
		return check.Source{}, errors.New("it holds no program in C, C++, Python, Java or Go")
	}
	if len(programs) > 1 {
		return check.Source{}, fmt.Errorf("it holds several programs, %s; remove all but one", strings.Join(programs, ", "))
	}
	main := programs[0]
	source := check.Source{Name: path.Base(main), Text: f[main], Options: program.Options{Dir: dir}}
	placed := files{}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if name == main && languageOf(main) != "python" { // whose modules may import it in turn
			continue
		}
		if near, err := filepath.Rel(path.Dir(main), name); err == nil && filepath.IsLocal(near) {
			placed[near] = f[name]
		}
		if _, taken := placed[path.Base(name)]; !taken {
			placed[path.Base(name)] = f[name]
		}
		if languageOf(name) == languageOf(main) && f.isLinked(name) && !slices.Contains(source.With, path.Base(name)) {
			source.With = append(source.With, path.Base(name))
		}
	}
	for name, text := range placed {
		at := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(at), 0o700), os.WriteFile(at, []byte(text), 0o600)); err != nil {
			return check.Source{}, err
		}
	}
	return source, nil
}
