package program

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"clew/internal/lazy"
	"clew/internal/program/source"
)

// Build compiles the program as it is. The student's mistakes are a [*CompileError].
func (p *Program) Build(ctx context.Context) error { return p.Language.build(p, ctx) }

var compilerLimits = Limits{Time: 2 * time.Minute, Memory: 4 << 30, Output: 16 << 20}

// mostLines is how much of a compiler's complaint is kept: the first errors are the real ones.
const mostLines = 60

// Compile runs one step of a build in the scratch folder.
// If that fails, its messages are a [*CompileError].
func (p *Program) Compile(ctx context.Context, command ...string) error {
	// Go must fetch nothing, and heed no workspace or flags of the user's.
	env := []string{"GOTOOLCHAIN=local", "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "CGO_ENABLED=0"}
	p.building = true
	defer func() { p.building = false }()
	ended, err := p.execute(ctx, p.Scratch, command, Run{Limits: compilerLimits, Env: env, oneStream: true})
	switch {
	case err != nil:
		return err
	case ended.Limit != NoLimit:
		return &CompileError{p.Name, "the compiler ran out of " + ended.Limit.String()}
	case ended.Status == 0:
		return nil
	}
	lines := strings.Split(strings.TrimSpace(p.ownNames(ended.Output)), "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "# command-line-arguments" })
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], "…")
	}
	return &CompileError{p.Name, strings.Join(lines, "\n")}
}

// CompileNative is [Program.Compile] of the C or C++ source, with more flags.
func (p *Program) CompileNative(ctx context.Context, flags ...string) error {
	return p.compileNative(ctx, append([]string{"-w"}, flags...)...)
}

func (p *Program) compileNative(ctx context.Context, flags ...string) error {
	command := []string{p.Tool, "-iquote", p.Dir, p.Source()}
	if p.Prelude != "" { // after the flags, since a precompiled header must be the first
		flags = append(slices.Clone(flags), "-include", p.prelude())
	}
	if p.Language.ID == "c" {
		return p.Compile(ctx, slices.Concat(command, flags)...)
	}
	// Students use bits/stdc++.h, which only GCC's library has. Its own comes first.
	if err := os.MkdirAll(p.Path("include/bits"), 0o700); err != nil {
		return err
	}
	var all strings.Builder
	for header := range strings.FieldsSeq(standardHeaders) {
		fmt.Fprintf(&all, "#include <%s>\n", header)
	}
	if err := p.Write("include/bits/stdc++.h", all.String()); err != nil {
		return err
	}
	// C++20 is slower to compile and breaks some older programs, so it is tried second.
	var fewest *CompileError
	for _, standard := range []string{"-std=gnu++17", "-std=gnu++20"} {
		err := p.Compile(ctx, slices.Concat(command, []string{standard, "-idirafter", "include"}, flags)...)
		failed, ok := errors.AsType[*CompileError](err)
		if !ok {
			return err
		}
		if fewest == nil || strings.Count(failed.Messages, "error:") < strings.Count(fewest.Messages, "error:") {
			fewest = failed
		}
	}
	return fewest
}

const standardHeaders = `algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib
	cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional
	queue random set sstream stack string tuple unordered_map unordered_set utility vector`

func (p *Program) buildNative(ctx context.Context) error {
	p.Command = []string{p.Path("program")}
	return p.CompileNative(ctx, slices.Concat(p.Headers.flags(ctx, p), p.withPaths(), []string{"-O2", "-o", "program", "-lm"})...)
}

func (p *Program) withPaths() (paths []string) {
	for _, name := range p.With {
		paths = append(paths, filepath.Join(p.Dir, name))
	}
	return paths
}

func (p *Program) buildPython(ctx context.Context) error {
	modules := strings.TrimSuffix(p.Path(preludeFolder)+":"+os.Getenv("PYTHONPATH"), ":") // an empty entry would mean Dir
	p.Command = []string{"env", "PYTHONPATH=" + modules, p.Tool, "-B", "-X", "utf8", p.Path(p.Source())}
	return p.Compile(ctx, p.Tool, "-W", "ignore", "-m", "py_compile", p.Source())
}

func (p *Program) buildGo(ctx context.Context) error {
	var copies []string // Go builds the files of one folder
	for i, path := range p.withPaths() {
		text, err := os.ReadFile(path)
		copies = append(copies, fmt.Sprint("clew_with", i, ".go"))
		if err := errors.Join(err, p.Write(copies[i], string(text))); err != nil {
			return err
		}
	}
	return p.BuildGo(ctx, copies...)
}

// BuildGo is [Program.Build] of a Go program, with more files from the scratch folder.
func (p *Program) BuildGo(ctx context.Context, files ...string) error {
	p.Command = []string{p.Path("program")}
	return p.Compile(ctx, append([]string{p.Tool, "build", "-o", "program", p.Source()}, files...)...)
}

// Java is the command that starts a virtual machine of the same JDK as the compiler.
func (p *Program) Java(args ...string) []string {
	javac, err := filepath.EvalSymlinks(p.Tool)
	if err != nil {
		javac = p.Tool
	}
	return append([]string{filepath.Join(filepath.Dir(javac), "java"),
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"}, args...)
}

// JavaRoot is where Java looks for the program's other sources: above the folders that its package names.
func (p *Program) JavaRoot() string {
	if name := source.JavaPackage().FindStringSubmatch(p.Text); name != nil {
		return strings.TrimSuffix(p.Dir, "/"+strings.ReplaceAll(name[1], ".", "/"))
	}
	return p.Dir
}

// wantedName finds the name that javac wants for the file of a public class.
var wantedName = lazy.Regexp(`should be declared in a file named (\S+\.java)`)

func (p *Program) buildJava(ctx context.Context) error {
	javac := func(file string) error {
		command := []string{p.Tool, "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
			"-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "classes", "-sourcepath", p.JavaRoot(), "-d", "classes", file}
		return p.Compile(ctx, append(command, p.withPaths()...)...)
	}
	file := strings.TrimLeft(p.Name, "-@")
	for try := 0; ; try++ {
		if err := p.Write(file, strings.ToValidUTF8(p.Text, "?")); err != nil {
			return err
		}
		err := javac(file)
		if err == nil {
			return p.findMainClass(strings.TrimSuffix(file, ".java") + ".class")
		}
		failed, ok := errors.AsType[*CompileError](err)
		if !ok {
			return err
		}
		wanted := wantedName().FindStringSubmatch(failed.Messages)
		if wanted == nil || try > 0 {
			return &CompileError{p.Name, strings.ReplaceAll(failed.Messages, file+":", p.Name+":")}
		}
		file = filepath.Base(wanted[1])
	}
}

// mainMethod is the name and the type of Java's main, as a class file spells them.
var mainMethod = [][]byte{[]byte("\x00\x04main"), []byte("([Ljava/lang/String;)V")}

// findMainClass takes the class file of that name if it has a main, or else the first that has.
func (p *Program) findMainClass(named string) error {
	classes := os.DirFS(p.Path("classes"))
	err := fs.WalkDir(classes, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		class, err := fs.ReadFile(classes, path)
		hasMain := bytes.Contains(class, mainMethod[0]) && bytes.Contains(class, mainMethod[1])
		if hasMain && (p.Command == nil || entry.Name() == named) {
			p.Command = p.Java("-cp", p.Path("classes"), strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", "."))
		}
		return err
	})
	if p.Command == nil && (err == nil || errors.Is(err, fs.ErrNotExist)) {
		return &CompileError{p.Name, "no class has a main method"}
	}
	return err
}
