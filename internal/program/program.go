// Package program builds and runs a student's program of one file, in any of
// [Languages]. [Open] copies it to a scratch folder, [Program.Build] compiles it
// there, and [Program.Run] runs it within limits, as often as you like.
package program

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Options are all optional.
type Options struct {
	// Dir is where the program runs, and finds its own headers and modules.
	// The default is the scratch folder.
	Dir string
	// Go is the path of the go command, if the caller knows it.
	Go string
	// Wrap rewrites every command that builds or runs the program, to confine it. A wrapped
	// command gets almost none of our environment, and is stopped if it starts too many processes.
	Wrap func(p *Program, command []string) []string
	// Prelude is C, C++ or Python that comes before the program, and moves none of its lines.
	// With one, Python's standard modules come before those in Dir, as on a practice site.
	Prelude string
	// With names more sources in Dir, which Build compiles with the program.
	With []string
	// Headers may be shared by many programs, to build them sooner.
	Headers *Headers
}

// A Program is a source file in a scratch folder of its own. Close it after use.
type Program struct {
	Options
	Name     string // the student's name for the file, with no folder
	Text     string // its source, in UTF-8 with Unix line ends
	Language *Language
	Tool     string // the path of its compiler or interpreter
	Scratch  string
	// Command runs it. Build sets this, as may a caller that builds in its own way.
	Command []string

	building bool
}

// Existing is a program that needs no building: a command, to be run in dir.
func Existing(command []string, dir string) *Program {
	return &Program{Options: Options{Dir: dir}, Command: command}
}

// Building tells a Wrap that the command is a step of the build, and not the student's code.
func (p *Program) Building() bool { return p.building }

// Open finds the tools for the file called name, and saves text in a new scratch folder.
func Open(name, text string, options Options) (*Program, error) {
	language, err := LanguageOf(name)
	if err != nil {
		return nil, err
	}
	p := &Program{Options: options, Name: filepath.Base(name), Language: language}
	if language.ID == "go" && options.Go != "" {
		p.Tool = options.Go
	} else if p.Tool, err = language.Find(); err != nil {
		return nil, err
	}
	if text, _, err = transform.String(unicode.BOMOverride(transform.Nop), text); err != nil {
		return nil, err
	}
	p.Text = strings.ReplaceAll(text, "\r\n", "\n")
	if p.Dir != "" {
		if p.Dir, err = filepath.Abs(p.Dir); err != nil {
			return nil, err
		}
	}
	if p.Scratch, err = os.MkdirTemp("", "clew-program"); err != nil {
		return nil, err
	}
	if p.Dir == "" {
		p.Dir = p.Scratch
	}
	if err := errors.Join(p.Write(p.Source(), p.Text), p.writePrelude()); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// preludeFolder holds the prelude: a header, or the module that Python imports as it starts.
const preludeFolder = "clew_prelude"

func (p *Program) prelude() string {
	if p.Language.ID == "python" {
		return filepath.Join(preludeFolder, "sitecustomize.py")
	}
	return filepath.Join(preludeFolder, "prelude.h")
}

func (p *Program) writePrelude() error {
	text := p.Prelude
	if p.Language.ID == "python" {
		// Dir joins the path only once Python has started, lest a re.py there be taken for the standard one.
		place := "0"
		if p.Prelude != "" {
			place = "len(sys.path)"
		}
		text += fmt.Sprintf("\nimport os, sys; sys.path.insert(%s, os.fsdecode(bytes.fromhex('%x')))\n", place, p.Dir)
	} else if text == "" {
		return nil
	}
	return errors.Join(os.Mkdir(p.Path(preludeFolder), 0o700), p.Write(p.prelude(), text))
}

// Source is the name of the copy in the scratch folder. It is not the student's own,
// which a compiler might take for a flag, a test or a standard module.
func (p *Program) Source() string { return "clew_main" + p.Language.Extensions[0] }

// Path is that of a file in the scratch folder.
func (p *Program) Path(name string) string { return filepath.Join(p.Scratch, name) }

// Write saves a file in the scratch folder.
func (p *Program) Write(name, text string) error {
	return os.WriteFile(p.Path(name), []byte(text), 0o600)
}

// Close removes the scratch folder.
func (p *Program) Close() error { return os.RemoveAll(p.Scratch) }

// ownNames makes a tool's messages speak of the student's file, rather than the copy.
func (p *Program) ownNames(messages string) string {
	if p.Language == nil {
		return messages
	}
	names := []string{p.Path(p.Source()), p.Name, "./" + p.Source(), p.Name, p.Source(), p.Name}
	for _, name := range p.With {
		names = append(names, filepath.Join(p.Dir, name), name)
	}
	return strings.NewReplacer(names...).Replace(messages)
}
