package magic

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"clew/internal/home"
)

// All returns every magic of an installation.
func All(installation home.Dir) []Magic {
	return append(append(problemMagics(), traceMagic(installation), handoutMagic(), savedMagic()), checkMagics(installation)...)
}

// flagSet returns the flags that add defines. It prints nothing of its own.
func flagSet(add func(*pflag.FlagSet)) *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	add(flags)
	return flags
}

// parseFlags reads the flags of the magic of that name, and points to its help if it cannot.
func parseFlags(name string, flags *pflag.FlagSet, args []string) error {
	if err := flags.Parse(args); errors.Is(err, pflag.ErrHelp) {
		return fmt.Errorf("for help, run %%help %s", name)
	} else if err != nil {
		return fmt.Errorf("%w; %%help %s lists the flags", err, name)
	}
	return nil
}

// describe lists flags for help and completion, with the choices of those that have few.
func describe(flags *pflag.FlagSet, choices map[string][]string) (all []Flag) {
	flags.VisitAll(func(f *pflag.Flag) {
		if value, about := pflag.UnquoteUsage(f); !f.Hidden {
			all = append(all, Flag{Name: f.Name, Value: value, About: about, Values: choices[f.Name]})
		}
	})
	return all
}
