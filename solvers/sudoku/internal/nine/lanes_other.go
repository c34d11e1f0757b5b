//go:build !amd64

package nine

func vectorPaths() []Path { return nil }
