package solve

import (
	"bytes"
	"context"
	"io"
	"iter"

	"clew/internal/job"
	"clew/internal/puzzle"
)

// maxBatch puzzles travel together, so that handing them over costs less than solving them.
const maxBatch = 64

type reading struct {
	puzzle puzzle.Puzzle
	err    error
}

// A batch is some puzzles in a row and, once done is closed, their answers.
type batch struct {
	readings     []reading
	first        int // the first puzzle's number
	out, remarks bytes.Buffer
	err          error
	done         chan struct{}
}

// answerInParallel keeps the answers in order, and a bounded number of puzzles in memory.
func (r *Request) answerInParallel(ctx context.Context, puzzles iter.Seq2[puzzle.Puzzle, error], out, remarks io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	readings := make(chan reading, 4*maxBatch)
	go func() {
		defer close(readings)
		for p, err := range puzzles {
			if !send(ctx, readings, reading{p, err}) {
				return
			}
		}
	}()

	batches := make(chan *batch, job.From(ctx).Threads-1)
	go func() {
		defer close(batches)
		number := 1
		for first := range readings {
			b := &batch{readings: []reading{first}, first: number, done: make(chan struct{})}
			for len(b.readings) < maxBatch && len(readings) > 0 {
				b.readings = append(b.readings, <-readings)
			}
			number += len(b.readings)
			if !send(ctx, batches, b) {
				return
			}
			go r.answerBatch(ctx, b)
		}
	}()

	for b := range batches {
		<-b.done
		if _, err := b.out.WriteTo(out); err != nil {
			return err
		}
		if _, err := b.remarks.WriteTo(remarks); err != nil {
			return err
		}
		if b.err != nil {
			return b.err
		}
	}
	return ctx.Err()
}

func (r *Request) answerBatch(ctx context.Context, b *batch) {
	defer close(b.done)
	for i, each := range b.readings {
		if b.err = each.err; b.err == nil {
			b.err = r.answerOne(ctx, each.puzzle, b.first+i, &b.out, &b.remarks)
		}
		if b.err != nil {
			return
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
