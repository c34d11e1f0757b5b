package output

import (
	"crypto/rand"
	"fmt"
	"strings"
	"sync/atomic"
	"time"
)

const (
	barDelay    = 500 * time.Millisecond
	barInterval = 200 * time.Millisecond
	barWidth    = 24
)

type progress struct{ done, total atomic.Int64 }

// A bar is a progress display that is on the screen.
type bar struct{ id string }

// Progress records that done parts of total are finished; total is 0 if unknown.
func (c *Cell) Progress(done, total int64) {
	c.progress.done.Store(done)
	c.progress.total.Store(total)
}

// ShowProgress keeps a live bar in the cell, from half a second on, until Close.
func (c *Cell) ShowProgress() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tracking = true
	start := time.Now()
	var tick func()
	tick = func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if !c.closed {
			c.drawBar(barText(c.progress.done.Load(), c.progress.total.Load(), time.Since(start)))
			time.AfterFunc(barInterval, tick)
		}
	}
	time.AfterFunc(barDelay, tick)
}

func barText(done, total int64, spent time.Duration) string {
	clock := spent.Round(time.Second).String()
	switch {
	case total > 0:
		part := min(max(float64(done)/float64(total), 0), 1)
		full := int(part * barWidth)
		return fmt.Sprintf("%s%s %3d%%  %s", strings.Repeat("█", full), strings.Repeat("░", barWidth-full), int(100*part), clock)
	case done > 0:
		return fmt.Sprintf("Working: %d so far  %s", done, clock)
	}
	return "Working  " + clock
}

func (c *Cell) drawBar(text string) {
	kind := "update_display_data"
	if c.bar == nil {
		c.bar, kind = &bar{id: rand.Text()}, "display_data"
	}
	c.publish(kind, c.bar.content(map[string]any{"text/plain": text}))
}

// removeBar leaves the cell as if there had been no bar. The protocol cannot
// remove one output of several, so all are cleared and the others sent again.
func (c *Cell) removeBar() {
	if c.bar == nil {
		return
	}
	c.bar = nil
	c.publish("clear_output", map[string]any{"wait": len(c.kept) > 0})
	for _, m := range c.kept {
		c.publish(m.kind, m.content)
	}
}

func (b *bar) content(data map[string]any) map[string]any {
	return map[string]any{"data": data, "metadata": struct{}{}, "transient": map[string]any{"display_id": b.id}}
}
