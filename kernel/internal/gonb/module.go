package gonb

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"clew/internal/home"
)

// Prelude is the package that runs in every cell, ahead of the user's code.
const Prelude = "clew/kernel/prelude"

// preludeFile stands beside the cell's code, and brings in the prelude. Its names start with "clew", so as not to meet the user's.
const preludeFile = `package main

import clewprelude "` + Prelude + `"

func clewShow(values ...any) { clewprelude.Show(values...) }
`

// writeModule makes dir a module that has clew, and all that clew pins.
// With a go.work in its place, every build would load the whole module graph.
func writeModule(dir string, h home.Dir) error {
	mod, err := goMod(dir, h)
	if err != nil {
		return err
	}
	sum, err := os.ReadFile(filepath.Join(h.Source(), "go.sum"))
	if err != nil {
		return err
	}
	for name, data := range map[string][]byte{"go.mod": mod, "go.sum": sum, "0clew.go": []byte(preludeFile)} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return err
}

func goMod(dir string, h home.Dir) ([]byte, error) {
	name := filepath.Join(h.Source(), "go.mod")
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	ours, err := modfile.Parse(name, data, nil)
	if err != nil {
		return nil, err
	}
	// Given an absolute path, GoNB would watch each of its folders and open each file in gopls.
	relative := func(to string) string {
		path, relErr := filepath.Rel(dir, to)
		err = errors.Join(err, relErr)
		return modfile.AutoQuote(path)
	}
	required, replaced := "\tclew v0.0.0\n", "\tclew => "+relative(h.Source())+"\n"
	for _, r := range ours.Require {
		required += fmt.Sprintf("\t%s %s\n", r.Mod.Path, r.Mod.Version)
		// Only this version is replaced, so "go get" can still bring another.
		if _, err := os.Stat(filepath.Join(h.Library(r.Mod.Path), "go.mod")); err == nil {
			replaced += fmt.Sprintf("\t%s %s => %s\n", r.Mod.Path, r.Mod.Version, relative(h.Library(r.Mod.Path)))
		}
	}
	return fmt.Appendf(nil, "module %s\n\ngo %s\n\nrequire (\n%s)\n\nreplace (\n%s)\n", filepath.Base(dir), ours.Go.Version, required, replaced), err
}
