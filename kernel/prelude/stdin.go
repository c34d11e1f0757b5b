package prelude

import (
	"os"
	"time"
)

// connectStdin gives the program the standard input that the kernel chose.
// GoNB's own is a pipe on which a plain read would wait for ever.
func connectStdin(dir string) error {
	choice, err := os.ReadFile(dir + "/stdin")
	if err != nil || string(choice) == "gonb" {
		return err
	}
	r, w, err := os.Pipe()
	if err != nil {
		return err
	}
	os.Stdin = r
	if string(choice) != "ask" {
		return w.Close()
	}
	go feed(r, w, os.Stdout, dir+"/answer")
	return nil
}

// feed asks the kernel for a line whenever the program waits for one.
func feed(r, w, stdout *os.File, answer string) {
	defer func() { _ = w.Close() }()
	for {
		for stuck := 0; stuck < 2; stuck++ {
			if !isBeingRead(r) {
				stuck = -1
			}
		}
		_, _ = stdout.WriteString("\x1b_clew:input\x1b\\")
		line, err := os.ReadFile(answer)
		for ; err != nil; line, err = os.ReadFile(answer) {
			time.Sleep(10 * time.Millisecond)
		}
		if os.Remove(answer) != nil || len(line) == 0 {
			return
		}
		if _, err := w.Write(line); err != nil {
			return
		}
	}
}

// isBeingRead relies on the reads of a file taking turns: an empty one
// returns at once, unless another is waiting for data.
func isBeingRead(f *os.File) bool {
	returned := make(chan struct{}, 1)
	go func() {
		_, _ = f.Read(nil)
		returned <- struct{}{}
	}()
	time.Sleep(40 * time.Millisecond)
	return len(returned) == 0
}
