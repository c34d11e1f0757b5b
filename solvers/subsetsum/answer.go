package subsetsum

import (
	"context"
	"io"

	"clew/internal/puzzle"
	"clew/internal/trace"
)

// answer writes the number of subsets.
func answer(ctx context.Context, w io.Writer, p *Problem, o puzzle.Options) (bool, error) {
	return o.WriteCount(ctx, w, trace.Of(p))
}
