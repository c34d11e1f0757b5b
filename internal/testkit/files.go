package testkit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Read returns the content of a file.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	Check(t, err)
	return string(data)
}

// Write makes a file, and the folders above it, and returns its path.
func Write(t testing.TB, path, content string) string {
	t.Helper()
	Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	Check(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// WriteNotebook makes a notebook of code cells for clew's kernel, and returns its path.
func WriteNotebook(t testing.TB, path string, sources ...string) string {
	t.Helper()
	type object = map[string]any
	cells := []object{}
	for i, source := range sources {
		cells = append(cells, object{
			"id": strconv.Itoa(i), "cell_type": "code", "source": source,
			"metadata": object{}, "outputs": []any{}, "execution_count": nil,
		})
	}
	data, err := json.Marshal(object{
		"nbformat": 4, "nbformat_minor": 5, "cells": cells,
		"metadata": object{"kernelspec": object{"name": "clew", "display_name": "Go (clew)", "language": "go"}},
	})
	Check(t, err)
	return Write(t, path, string(data))
}

// Contains reports each of the parts that text lacks.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %q in:\n%s", part, text)
		}
	}
}
