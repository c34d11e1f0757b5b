package job

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
)

func TestEachDoesEveryPartOnceAndReportsIt(t *testing.T) {
	var (
		done     [100]atomic.Int32
		reported [2]int64
	)
	ctx := With(t.Context(), Settings{Threads: 3, Progress: func(n, total int64) { reported = [2]int64{n, total} }})
	err := Each(ctx, len(done), func(_ context.Context, part int) error {
		done[part].Add(1)
		return nil
	})
	if err != nil || reported != [2]int64{100, 100} {
		t.Errorf("got %v, having reported %v", err, reported)
	}
	for i := range done {
		if done[i].Load() != 1 {
			t.Fatalf("part %d was done %d times", i, done[i].Load())
		}
	}
}

func TestEachReportsBeforeAnyPartIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Each(With(ctx, Settings{Progress: func(int64, int64) { cancel() }}), 1, func(ctx context.Context, _ int) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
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
