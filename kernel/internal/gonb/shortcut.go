package gonb

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/build"
	"go/version"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"clew/internal/lazy"
	"clew/kernel/internal/cell"
)

// shortcutScript stands in for go. Whatever it cannot build, such as a cell with a new
// import or a mistake, goes to the real one. The linker is too short-lived to gain from collecting garbage.
const shortcutScript = `#!/bin/sh
go=%s tools=%s program=%s index=%s
if [ "$*" = "build -o $program ` + buildFlags + `" ]; then
	"$tools/compile" -p main -lang=%s %s -complete -dwarf=false -importcfg "$index" -o "$index.a" -pack 0clew.go main.go &&
		GOGC=off "$tools/link" -s -importcfg "$index" -o "$program" "$index.a" && exit
fi >/dev/null 2>&1
exec "$go" "$@"
`

// A shortcut builds a cell with the compiler and linker alone, from the packages that the installer
// compiled and that earlier cells used. It spares the third of a build in which go checks that they are up to date.
type shortcut struct {
	goMod   []byte // that the index is for
	index   index
	pending chan index // the result of a look-up that has begun
}

// renewModule gives the child a new module, for which all that the installer compiled holds.
func (s *Session) renewModule(c *child) (err error) {
	s.shortcut.collect()
	if err := writeModule(c.module, s.config.Home); err != nil {
		return err
	}
	s.shortcut.index = c.toolchain.installed()
	s.shortcut.goMod, err = os.ReadFile(filepath.Join(c.module, "go.mod"))
	return err
}

// withShortcut runs f, which runs a cell, with the shortcut in place if that is sound.
func (s *Session) withShortcut(ctx context.Context, c *child, code cell.Cell, f func() error) error {
	if !s.isPlain(c, code) || s.shortcut.install(c, s.compilerFlag(code)) != nil {
		return f()
	}
	err := f()
	_ = os.RemoveAll(c.folder.stubs())
	if ctx.Err() == nil && c.built() {
		s.shortcut.list(c)
	}
	return err
}

// compilerFlag turns inlining off for a cell that only calls packages, as one that draws a built-in
// problem does. Nearly all that is compiled then is the generic code behind the call, in which
// inlining takes two fifths of the compiler's time, and gains nothing.
func (s *Session) compilerFlag(code cell.Cell) string {
	defined := s.journal.names()
	usesDefinition := slices.ContainsFunc(code.Words(), func(word string) bool { return slices.Contains(defined, word) })
	if works(code.Only()) || usesDefinition && works(s.journal.text()) {
		return ""
	}
	return "-l"
}

var works = lazy.Match(`\b(for|func|goto)\b`)

var buildSetting = lazy.Regexp(`^% *(goflags|env +C?GO)`)

// isPlain reports whether the build depends only on the cell, the definitions and go.mod.
func (s *Session) isPlain(c *child, code cell.Cell) bool {
	usual := []string{"go.mod", "go.sum", "main.go", "main_test.go", "0clew.go", filepath.Base(c.program())}
	files, err := os.ReadDir(c.module)
	return err == nil && s.fetch != fetchAlways &&
		!slices.ContainsFunc(files, func(f os.DirEntry) bool { return !slices.Contains(usual, f.Name()) }) &&
		!slices.ContainsFunc(code.Directives, func(d cell.Directive) bool { return !slices.Contains(buildDirectives, d.Name()) }) &&
		!slices.ContainsFunc(s.journal.settings, buildSetting().MatchString)
}

func (s *shortcut) install(c *child, compilerFlag string) error {
	s.collect()
	goMod, err := os.ReadFile(filepath.Join(c.module, "go.mod"))
	if err != nil {
		return err
	}
	if !bytes.Equal(goMod, s.goMod) {
		s.goMod, s.index = goMod, index{}
	}
	module, err := modfile.ParseLax("go.mod", goMod, nil)
	if err != nil || module.Go == nil || len(s.index) == 0 {
		return err
	}
	config := filepath.Join(c.folder.path, "importcfg")
	script := fmt.Appendf(nil, shortcutScript, quote(c.toolchain.command), quote(c.toolchain.settings.GOTOOLDIR),
		quote(c.program()), quote(config), version.Lang("go"+module.Go.Version), compilerFlag)
	return errors.Join(
		os.WriteFile(config, s.index.importConfig(), 0o600),
		os.MkdirAll(c.folder.stubs(), 0o700),
		os.WriteFile(filepath.Join(c.folder.stubs(), "go"), script, 0o700),
	)
}

// list starts to look up the new imports of the cell that was just built, while the user reads its output.
func (s *shortcut) list(c *child) {
	p, _ := build.ImportDir(c.module, 0)
	fresh := slices.DeleteFunc(p.Imports, func(path string) bool { _, known := s.index[path]; return known })
	if len(fresh) == 0 {
		return
	}
	pending, module := make(chan index, 1), c.module
	s.pending = pending
	go func() {
		found, _ := c.toolchain.list(context.Background(), module, c.cmd.Env, fresh) // without them, go builds the cell
		pending <- found
	}()
}

// collect waits for the look-up, if there is one.
func (s *shortcut) collect() {
	if s.pending != nil {
		maps.Copy(s.index, <-s.pending)
		s.pending = nil
	}
}
