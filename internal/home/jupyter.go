package home

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// A Record holds what the installer chose.
type Record struct {
	Python      string `json:"python"`      // the interpreter that has JupyterLab
	JupyterData string `json:"jupyterData"` // the folder that holds the kernel and the plugin
}

// RecordFile holds the [Record], and marks the folder as the installer's own.
func (d Dir) RecordFile() string { return filepath.Join(string(d), "install.json") }

// Record reads what the installer chose.
func (d Dir) Record() (Record, error) {
	var r Record
	data, err := os.ReadFile(d.RecordFile())
	if err != nil {
		return r, err
	}
	if err := json.Unmarshal(data, &r); err != nil {
		return r, fmt.Errorf("%s: %w", d.RecordFile(), err)
	}
	return r, nil
}

// JupyterConfig is a Jupyter configuration folder that makes JupyterLab fit for a lecture.
func (d Dir) JupyterConfig() string { return filepath.Join(string(d), "config") }

// Python prepares the interpreter that has JupyterLab and nbclient, in an environment in which
// Jupyter finds this installation's kernel and plugin first.
func (d Dir) Python(ctx context.Context, args ...string) (*exec.Cmd, error) {
	r, err := d.Record()
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(r.Python); err != nil {
		return nil, fmt.Errorf("the Python that had JupyterLab, %s, is gone: run ./install.sh again", r.Python)
	}
	cmd := exec.CommandContext(ctx, r.Python, args...)
	cmd.Env = append(os.Environ(),
		"JUPYTER_PATH="+joinPaths(r.JupyterData, os.Getenv("JUPYTER_PATH")),
		"JUPYTER_CONFIG_PATH="+joinPaths(os.Getenv("JUPYTER_CONFIG_PATH"), d.JupyterConfig()),
		// So that clew can be typed in JupyterLab's terminals.
		"PATH="+joinPaths(os.Getenv("PATH"), filepath.Dir(d.Tool("clew"))),
	)
	return cmd, nil
}

func joinPaths(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + string(filepath.ListSeparator) + second
}
