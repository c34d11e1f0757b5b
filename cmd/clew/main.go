// Clew solves, draws and teaches backtracking problems.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"clew/internal/exit"
)

// version is set by the installer.
var version = "unreleased"

func main() {
	err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "clew:", err)
	}
	os.Exit(exit.Status(err))
}

func run(args []string) error {
	// Cobra checks the flags and arguments before it runs any hook.
	understood := false
	root := &cobra.Command{
		Use:           "clew",
		Short:         "Backtracking that you can see, in Jupyter and on the command line",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			err := cmd.ValidateRequiredFlags()
			understood = err == nil
			return err
		},
	}
	root.AddCommand(
		labCommand(),
		traceCommand(),
		solveCommand(args),
		checkCommand(),
		handoutCommand(),
		generateCommand(),
		doctorCommand(),
		installCommand(),
		uninstallCommand(),
		kernelCommand(),
		buildCacheCommand(),
	)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(context.Background())
	if err != nil && !understood {
		return exit.Usagef("%w\nSee '%s --help'.", err, cmd.CommandPath())
	}
	return err
}
