// Package prelude runs in every Go cell, ahead of the user's code. It limits the stack, keeps
// printed characters whole and connects standard input. It is a package so that it is compiled
// once, at install; users do not call it. Start at init.
package prelude

import (
	"fmt"
	"os"
	"runtime/debug"
	"syscall"
)

func init() {
	debug.SetMaxStack(64 << 20) // Go's own limit of 1 GB takes runaway recursion ten seconds to reach
	if os.Getenv("GONB_PIPE") == "" {
		return // the program was started by hand, and not by GoNB
	}
	// Should one of these fail, the cell runs with what GoNB gave it.
	_ = keepWhole(syscall.Stdout)
	_ = keepWhole(syscall.Stderr)
	_ = connectStdin(os.Getenv("CLEW_DISPLAY"))
}

// Show shows the values of the expression on a cell's last line. It leaves out
// nil, so that a call that returns only an error shows nothing if all went well.
func Show(values ...any) {
	var printed []any
	for _, value := range values {
		if figure, ok := value.(interface{ Show() }); ok {
			figure.Show()
		} else if value != nil {
			printed = append(printed, value)
		}
	}
	if printed != nil {
		fmt.Println(printed...)
	}
}

// keepWhole leads a file descriptor through the program wholetext, which says why.
// Being a process of its own, that passes on the last words of a crash too.
func keepWhole(descriptor int) error {
	var pipe [2]int
	if err := syscall.Pipe(pipe[:]); err != nil {
		return err
	}
	for _, end := range pipe {
		syscall.CloseOnExec(end)
		defer func() { _ = syscall.Close(end) }()
	}
	program, files := os.Getenv("CLEW_WHOLETEXT"), []uintptr{uintptr(pipe[0]), uintptr(descriptor)}
	if _, err := syscall.ForkExec(program, []string{program}, &syscall.ProcAttr{Files: files}); err != nil {
		return err
	}
	// Dup takes the lowest free number. Not every system has Dup2.
	_ = syscall.Close(descriptor)
	_, err := syscall.Dup(pipe[1])
	return err
}
