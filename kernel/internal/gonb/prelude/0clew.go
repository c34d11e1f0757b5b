package main

import (
	clewos "os"
	clewdebug "runtime/debug"
	clewtime "time"
)

// Go's own limit of 1 GB takes runaway recursion ten seconds to reach.
var _ = clewdebug.SetMaxStack(64 << 20)

var _ = clewConnectStdin(clewos.Getenv("CLEW_DISPLAY"))

// clewConnectStdin gives the program the standard input that the kernel chose.
// GoNB's own is a pipe on which a plain read would wait for ever.
func clewConnectStdin(dir string) error {
	choice, err := clewos.ReadFile(dir + "/stdin")
	if err != nil || string(choice) == "gonb" || clewos.Getenv("GONB_PIPE") == "" {
		return err
	}
	r, w, err := clewos.Pipe()
	if err != nil {
		return err
	}
	clewos.Stdin = r
	if string(choice) != "ask" {
		return w.Close()
	}
	go clewFeed(r, w, clewos.Stdout, dir+"/answer")
	return nil
}

// clewFeed asks the kernel for a line whenever the program waits for one.
func clewFeed(r, w, stdout *clewos.File, answer string) {
	defer func() { _ = w.Close() }()
	for {
		for stuck := 0; stuck < 2; stuck++ {
			if !clewIsBeingRead(r) {
				stuck = -1
			}
		}
		_, _ = stdout.WriteString("\x1b_clew:input\x1b\\")
		line, err := clewos.ReadFile(answer)
		for ; err != nil; line, err = clewos.ReadFile(answer) {
			clewtime.Sleep(10 * clewtime.Millisecond)
		}
		if clewos.Remove(answer) != nil || len(line) == 0 {
			return
		}
		if _, err := w.Write(line); err != nil {
			return
		}
	}
}

// clewIsBeingRead relies on the reads of a file taking turns: an empty one
// returns at once, unless another is waiting for data.
func clewIsBeingRead(f *clewos.File) bool {
	returned := make(chan struct{}, 1)
	go func() {
		_, _ = f.Read(nil)
		returned <- struct{}{}
	}()
	clewtime.Sleep(40 * clewtime.Millisecond)
	return len(returned) == 0
}
