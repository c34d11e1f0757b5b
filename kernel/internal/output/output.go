// Package output publishes what one cell shows: in order, in few messages, and within limits.
package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"
	"unicode/utf8"
)

// Text past the first two limits is dropped, and figures still show. At any of
// the others the cell is stopped.
const (
	maxText     = 1 << 20
	maxLines    = 20_000
	maxDropped  = 16 << 20
	maxDisplays = 1000
	maxDisplay  = 64 << 20 // bytes in all of a cell's displays
)

// gather is how long text waits for more. Jupyter's server drops messages,
// figures too, when a thousand come in a second.
const gather = 25 * time.Millisecond

// A Cell takes the output of one execution. Any goroutine may use it.
type Cell struct {
	publish func(kind string, content any)
	stop    func(cause error)

	mu       sync.Mutex
	closed   bool
	shown    bool      // whether anything but the progress bar has been published
	kept     []message // what has been, if there may be a bar to remove
	pending  []text    // at most one for each stream
	timer    *time.Timer
	tracking bool // whether ShowProgress was called
	bar      *bar
	progress progress

	written, lines, dropped, displays, displayed int
}

type message struct {
	kind    string
	content any
}

type text struct {
	stream string
	data   []byte
}

// New returns a Cell that sends IOPub messages to publish, and calls stop if the output runs away.
func New(publish func(kind string, content any), stop func(cause error)) *Cell {
	return &Cell{publish: publish, stop: stop}
}

// Stream returns a writer for "stdout" or "stderr".
func (c *Cell) Stream(name string) io.Writer { return writer{c, name} }

type writer struct {
	cell *Cell
	name string
}

func (w writer) Write(p []byte) (int, error) {
	c := w.cell
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return 0, io.ErrClosedPipe
	}
	admitted := c.admit(p)
	c.queue(w.name, admitted)
	if len(admitted) < len(p) {
		c.drop(len(p) - len(admitted))
	}
	return len(p), nil
}

// admit returns the start of p that is within the limits on text.
func (c *Cell) admit(p []byte) []byte {
	n := 0
	for line := range bytes.Lines(p[:min(len(p), maxText-c.written)]) {
		if c.lines == maxLines {
			break
		}
		n += len(line)
		if line[len(line)-1] == '\n' {
			c.lines++
		}
	}
	c.written += n
	return p[:n]
}

func (c *Cell) drop(n int) {
	if c.dropped == 0 {
		c.queue("stderr", fmt.Appendf(nil, "\n[Output cut: a cell shows at most %d lines or %d MiB of text.]\n", maxLines, maxText>>20))
	}
	if c.dropped += n; c.dropped > maxDropped {
		c.stop(runaway(fmt.Sprintf("printed more than %d MiB", maxDropped>>20)))
	}
}

func runaway(what string) error {
	return NewError("Too much output", "the cell "+what+", and was stopped. Is there a loop that never ends?")
}

func (c *Cell) queue(stream string, p []byte) {
	if len(p) == 0 {
		return
	}
	if i := slices.IndexFunc(c.pending, func(t text) bool { return t.stream == stream }); i >= 0 {
		c.pending[i].data = append(c.pending[i].data, p...)
	} else {
		c.pending = append(c.pending, text{stream, bytes.Clone(p)})
	}
	if c.timer == nil {
		c.timer = time.AfterFunc(gather, func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.timer = nil
			c.flush(wholeRunes)
		})
	}
}

// wholeRunes returns the length of p without a last character that is still to be finished.
func wholeRunes(p []byte) int {
	for i := max(0, len(p)-utf8.UTFMax+1); i < len(p); i++ {
		if !utf8.FullRune(p[i:]) {
			return i
		}
	}
	return len(p)
}

func everything(p []byte) int { return len(p) }

// flush publishes as much of each stream's text as is ready.
func (c *Cell) flush(ready func([]byte) int) {
	var rest []text
	for _, t := range c.pending {
		n := ready(t.data)
		if n > 0 {
			c.show("stream", map[string]any{"name": t.stream, "text": string(t.data[:n])})
		}
		if n < len(t.data) {
			rest = append(rest, text{t.stream, t.data[n:]})
		}
	}
	c.pending = rest
}

func (c *Cell) show(kind string, content any) {
	if !c.shown {
		c.removeBar()
		c.shown = true
	}
	if c.tracking {
		c.kept = append(c.kept, message{kind, content})
	}
	c.publish(kind, content)
}

// Display shows a bundle of data by media type.
func (c *Cell) Display(bundle any) {
	content, err := json.Marshal(map[string]any{"data": bundle, "metadata": struct{}{}})
	if err != nil {
		c.stop(fmt.Errorf("cannot show a figure: %w", err))
		return
	}
	c.Send("display_data", content)
}

// Send publishes any message other than text.
func (c *Cell) Send(kind string, content json.RawMessage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return
	}
	if kind == "display_data" { // an update takes no more room, so an animation may go on
		c.displays++
		c.displayed += len(content)
		if c.displays > maxDisplays || c.displayed > maxDisplay {
			c.stop(runaway(fmt.Sprintf("showed more than %d figures or %d MiB of them", maxDisplays, maxDisplay>>20)))
			return
		}
	}
	c.flush(everything)
	c.show(kind, content)
}

// Empty reports whether the cell has had no output.
func (c *Cell) Empty() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !c.shown && len(c.pending) == 0
}

// Flush publishes the text that is waiting.
func (c *Cell) Flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flush(everything)
}

// Close flushes, and drops whatever comes later.
func (c *Cell) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.removeBar()
	c.flush(everything)
	c.closed = true
}
