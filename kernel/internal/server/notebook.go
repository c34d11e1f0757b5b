package server

import (
	"os"
	"path/filepath"
)

// A notebook is the file that Jupyter's server started the kernel for. The zero value is none.
type notebook struct {
	firstPath string
	file      os.FileInfo
}

// findNotebook reads a variable that holds a path, or a name in the kernel's first directory.
func findNotebook() notebook {
	name := os.Getenv("JPY_SESSION_NAME")
	for _, candidate := range []string{name, filepath.Base(name)} {
		if file, err := os.Stat(candidate); err == nil && file.Mode().IsRegular() {
			path, _ := filepath.Abs(candidate)
			return notebook{path, file}
		}
	}
	return notebook{}
}

// path returns where the notebook is now, or "". Jupyter does not tell a kernel of a rename,
// which it proposes at every first save; but it saves in place, so the file stays the same.
func (n notebook) path() string {
	if n.file == nil {
		return ""
	}
	folder := filepath.Dir(n.firstPath)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".ipynb" {
			continue
		}
		if file, err := entry.Info(); err == nil && os.SameFile(file, n.file) {
			return filepath.Join(folder, entry.Name())
		}
	}
	if _, err := os.Stat(n.firstPath); err != nil {
		return ""
	}
	return n.firstPath // another program, such as git, has replaced the file
}
