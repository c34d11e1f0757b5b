package sweep

import "golang.org/x/sys/cpu"

func vectorPaths() (paths []Path) {
	if cpu.X86.HasAVX512F && cpu.X86.HasPOPCNT {
		paths = append(paths, Path{"AVX-512", 16, stepAVX512})
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT {
		paths = append(paths, Path{"AVX2", 8, stepAVX2})
	}
	return paths
}

//go:noescape
func stepAVX2(from, to *pile, n int64, open, gap uint32)

//go:noescape
func stepAVX512(from, to *pile, n int64, open, gap uint32)
