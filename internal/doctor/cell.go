// Package doctor checks an installation.
package doctor

import (
	"context"

	"clew/internal/home"
)

// TryCell runs a Go cell.
func TryCell(context.Context, home.Dir) error { return nil }
