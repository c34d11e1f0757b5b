package server

import (
	"context"
	"sync/atomic"
	"time"

	"clew/kernel/internal/wire"
)

// A queue holds the shell's requests in the order of their arrival.
type queue struct {
	requests chan request
	failures *atomic.Int64 // how many times it has been aborted
}

type request struct {
	wire.Message
	failures int64 // of the queue when it arrived
}

func newQueue() queue { return queue{make(chan request, 1024), new(atomic.Int64)} }

// push waits while the queue is full.
func (q queue) push(m wire.Message) { q.requests <- request{m, q.failures.Load()} }

func (q queue) pop(ctx context.Context) (request, bool) {
	select {
	case <-ctx.Done():
		return request{}, false
	case r := <-q.requests:
		return r, ctx.Err() == nil
	}
}

// abort marks all that is queued. A magic can fail before the rest of a
// "Run All" has arrived, so it first waits for a lull.
func (q queue) abort() {
	const lull = 50 * time.Millisecond
	for queued := -1; queued != len(q.requests); time.Sleep(lull) {
		queued = len(q.requests)
	}
	q.failures.Add(1)
}

func (q queue) aborted(r request) bool { return r.failures < q.failures.Load() }
