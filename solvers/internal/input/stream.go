package input

import (
	"errors"
	"io"
	"iter"
)

// One returns the only puzzle in a list, for a function that reads one.
func One[P any](puzzles iter.Seq2[*P, error]) (only *P, _ error) {
	for p, err := range puzzles {
		if err != nil {
			return nil, err
		} else if only != nil {
			return nil, Bad(0, "several puzzles", "one")
		}
		only = p
	}
	return only, nil
}

// Stream turns a function that emits values, and ends at its first error, into a list.
func Stream[T any](produce func(emit func(T) error) error) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		stop := errors.New("the caller wants no more")
		err := produce(func(v T) error {
			if !yield(v, nil) {
				return stop
			}
			return nil
		})
		if err != nil && !errors.Is(err, stop) {
			var none T
			yield(none, err)
		}
	}
}

// Single turns the reader of a text that holds one puzzle into that of a list.
func Single[O, P any](read func(io.Reader, O) (P, error)) func(io.Reader, O) iter.Seq2[P, error] {
	return func(text io.Reader, options O) iter.Seq2[P, error] {
		return func(yield func(P, error) bool) { yield(read(text, options)) }
	}
}

// Must returns the puzzle, or panics with the error.
func Must[P any](p *P, err error) *P {
	if err != nil {
		panic(err)
	}
	return p
}
