package job

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each calls do for every part from 0 to parts-1, on as many threads as ctx
// allows, and reports progress. The first error ends the work and is returned.
func Each(ctx context.Context, parts int, do func(ctx context.Context, part int) error) error {
	settings := From(ctx)
	inner, stop := context.WithCancel(ctx)
	defer stop()
	var (
		workers    sync.WaitGroup
		next, done atomic.Int64
		failure    atomic.Pointer[error]
	)
	for range min(settings.Threads, parts) {
		workers.Go(func() {
			for part := int(next.Add(1)) - 1; part < parts; part = int(next.Add(1)) - 1 {
				err := inner.Err()
				if err == nil {
					err = do(inner, part)
				}
				if err != nil {
					failure.CompareAndSwap(nil, &err)
					stop()
					return
				}
				settings.Progress(done.Add(1), int64(parts))
			}
		})
	}
	workers.Wait()
	if err := failure.Load(); err != nil {
		return *err
	}
	return nil
}
