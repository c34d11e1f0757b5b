package job

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
)

func TestEachDoesEveryPartOnceAndReportsIt(t *testing.T) {
	var done, reported [100]atomic.Int32
	ctx := With(t.Context(), Settings{Threads: 3, Progress: func(n, total int64) {
		if total == int64(len(done)) {
			reported[n-1].Add(1)
		}
	}})
	err := Each(ctx, len(done), func(_ context.Context, part int) error {
		done[part].Add(1)
		return nil
	})
	for i := range done {
		if err != nil || done[i].Load() != 1 || reported[i].Load() != 1 {
			t.Fatalf("part %d: done %d times, reported %d times, error %v", i, done[i].Load(), reported[i].Load(), err)
		}
	}
}

func TestEachStopsItsThreadsAtTheFirstError(t *testing.T) {
	const threads = 3
	var (
		started sync.WaitGroup // panics if a fourth part starts
		broken  = errors.New("broken")
	)
	started.Add(threads)
	err := Each(With(t.Context(), Settings{Threads: threads}), 100, func(ctx context.Context, part int) error {
		started.Done()
		if started.Wait(); part == 1 {
			return broken
		}
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
