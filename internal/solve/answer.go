package solve

import (
	"context"
	"errors"
	"fmt"
	"io"

	"clew/internal/job"
	"clew/internal/puzzle"
)

// Answer writes the judge's output for every puzzle in text to out, and to
// remarks why one has no solution. Answers before a bad puzzle are still given.
func (r *Request) Answer(ctx context.Context, text io.Reader, out, remarks io.Writer) (err error) {
	stream := newStream(out)
	defer func() { err = errors.Join(err, stream.Flush()) }()
	remarks = stream.Beside(remarks)

	puzzles := r.Kind.Read(text, r.Options)
	if r.Kind.Parallel && job.From(ctx).Threads > 1 {
		return r.answerInParallel(ctx, puzzles, stream, remarks)
	}
	number := 0
	for p, err := range puzzles {
		if number++; err == nil {
			err = r.answerOne(ctx, p, number, stream, remarks)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *Request) answerOne(ctx context.Context, p puzzle.Puzzle, number int, out, remarks io.Writer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	answer := p.Answer
	if r.Count {
		answer = func(ctx context.Context, w io.Writer) (bool, error) { return r.WriteCount(ctx, w, p.Source) }
	}
	watched := &watchedWriter{Writer: out}
	solved, err := answer(ctx, watched)
	if solved || err != nil {
		return err
	}
	remark := "no solution"
	if excuse := p.Source.Excuse(); excuse != "" {
		remark += ": " + excuse
	} else if watched.used {
		return nil // the answer itself says as much
	}
	if number > 1 {
		remark = fmt.Sprintf("puzzle %d: %s", number, remark)
	}
	_, err = fmt.Fprintln(remarks, remark)
	return err
}

type watchedWriter struct {
	io.Writer
	used bool
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	w.used = true
	return w.Writer.Write(p)
}
