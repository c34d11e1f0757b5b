//go:build !amd64

package sweep

func vectorPaths() []Path { return nil }
