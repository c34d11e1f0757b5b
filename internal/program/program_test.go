package program_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"clew/internal/exit"
	"clew/internal/program"
	"clew/internal/testkit"
)

var roomy = program.Limits{Time: time.Minute, Memory: 512 << 20, Output: 1 << 20}

func open(t *testing.T, name, text string, options program.Options) *program.Program {
	t.Helper()
	p, err := program.Open(name, text, options)
	if missing, ok := errors.AsType[*program.MissingError](err); ok {
		testkit.Missing(t, missing.Tool)
	}
	testkit.Check(t, err)
	t.Cleanup(func() { p.Close() })
	return p
}

func TestEachLanguageBuildsAndRuns(t *testing.T) {
	for name, text := range map[string]string{
		"a.c":       "#include <stdio.h>\n#include <math.h>\nvoid main() { double n; scanf(\"%lf\", &n); printf(\"%g\\n\", sqrt(n)); }",
		"A.CC":      "#include <cstdio>\nconsteval int seven() { return 7; }\nint main() { printf(\"%d\\n\", seven()); }",
		"math.py":   "\xff\xfep\x00r\x00i\x00n\x00t\x00(\x007\x00)\x00", // UTF-16, as Notepad may save it
		"Work.java": "package a.b; class First {} public class Other { public static void main(String... a) { System.out.println(7); } }",
		"a_test.go": "package main\nimport \"fmt\"\nfunc main() { fmt.Println(7) }",
	} {
		t.Run(name, func(t *testing.T) {
			wrapped := 0
			p := open(t, name, text, program.Options{Wrap: func(_ *program.Program, command []string) []string {
				wrapped++
				return append([]string{"env"}, command...)
			}})
			testkit.Check(t, p.Build(t.Context()))
			result, err := p.Run(t.Context(), program.Run{Limits: roomy, Input: strings.NewReader("49")})
			if err != nil || result.Output != "7\n" || result.Status != 0 || wrapped < 2 {
				t.Errorf("%+v, %v, with %d commands wrapped", result, err, wrapped)
			}
		})
	}
}

func TestAMissingToolIsNamed(t *testing.T) {
	t.Setenv("CXX", "no-such-compiler")
	if _, err := program.Open("a.cpp", "", program.Options{}); err == nil || !strings.Contains(err.Error(), "need no-such-compiler") {
		t.Error(err)
	}
	if _, err := program.Open("a.rs", "", program.Options{}); exit.Status(err) != exit.BadInput {
		t.Error(err)
	}
}

func TestAShortPathIsEnough(t *testing.T) {
	if _, err := os.Stat("/usr/bin/cc"); err != nil {
		testkit.Missing(t, "/usr/bin/cc")
	}
	t.Setenv("PATH", "")
	testkit.Check(t, open(t, "a.c", "int main() {}", program.Options{}).Build(t.Context()))
}

func TestAProgramFindsTheFilesBesideIt(t *testing.T) {
	dir := t.TempDir()
	testkit.Write(t, filepath.Join(dir, "queue.py"), "seven = 7")
	testkit.Write(t, filepath.Join(dir, "sitecustomize.py"), "print('imported as Python starts')")
	p := open(t, "a.py", "from queue import seven\nprint(seven, open('queue.py').read())", program.Options{Dir: dir})
	testkit.Check(t, p.Build(t.Context()))
	if result, err := p.Run(t.Context(), program.Run{Limits: roomy}); err != nil || result.Output != "7 seven = 7\n" {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestAPreludeGetsTheStandardModules(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"mine.py", "string.py", "random.py"} {
		testkit.Write(t, filepath.Join(dir, name), "print(__name__)")
	}
	p := open(t, "a.py", "import mine, random", program.Options{Dir: dir, Prelude: "import string"})
	testkit.Check(t, p.Build(t.Context()))
	if result, err := p.Run(t.Context(), program.Run{Limits: roomy}); err != nil || result.Output != "mine\n" {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestAnInterruptEndsTheChildrenToo(t *testing.T) {
	p := open(t, "a.c", "", program.Options{})
	p.Command = []string{"sh", "-c", "trap '' TERM; (echo started >&3; exec sleep 600) & wait"}
	alive, theirs, err := os.Pipe()
	testkit.Check(t, err)
	defer alive.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		_, _ = bufio.NewReader(alive).ReadString('\n')
	}()
	silent, _ := io.Pipe() // input that never comes
	defer silent.Close()
	if _, err := p.Run(ctx, program.Run{Limits: roomy, Input: silent, Files: []*os.File{theirs}}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	theirs.Close()
	testkit.Check(t, alive.SetReadDeadline(time.Now().Add(time.Minute)))
	if _, err := io.ReadAll(alive); err != nil {
		t.Errorf("the child still holds its pipe: %v", err)
	}
}
