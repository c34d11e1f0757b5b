package job

import "context"

// A Pool holds jobs that run side by side to one number of threads. Nil is no limit.
type Pool chan struct{}

// NewPool returns a pool of so many threads.
func NewPool(threads int) Pool { return make(Pool, threads) }

// Go waits for a free thread and starts work on it, unless ctx ends first.
func (p Pool) Go(ctx context.Context, work func()) {
	if p.take(ctx) {
		go func() {
			defer p.giveBack()
			work()
		}()
	}
}

// Close waits for the work that has started, and lets no more start.
func (p Pool) Close() {
	for range cap(p) {
		p <- struct{}{}
	}
}

func (p Pool) take(ctx context.Context) bool {
	if p == nil {
		return true
	}
	select {
	case p <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (p Pool) giveBack() {
	if p != nil {
		<-p
	}
}
