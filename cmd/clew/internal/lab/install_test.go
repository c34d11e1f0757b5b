package lab

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/internal/home"
	"clew/internal/testkit"
)

const lesson = `{"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [
	{"id": "a", "cell_type": "markdown", "metadata": {}, "source": "Why? See words.txt and mine.py."},
	{"id": "c", "cell_type": "code", "metadata": {"tags": ["solution"]}, "source": "%%writefile mine.py\nBecause"},
	{"id": "d", "cell_type": "code", "metadata": {}, "source": "%%writefile maze.txt\n1 \"0\"\n1 1"},
	{"id": "b", "cell_type": "markdown", "metadata": {"tags": ["solution"]}, "source": "Because of words.txt and proof.txt."}]}`

func install(t *testing.T) home.Dir {
	t.Helper()
	source, installed := t.TempDir(), home.Dir(t.TempDir())
	writeAll(t, source, map[string]string{
		"a.ipynb": lesson, "more/b.ipynb": lesson, "words.txt": "1", "data.txt": "1", "proof.txt": "Because",
		".ipynb_checkpoints/a.ipynb": lesson, "a_test.go": "Because", "mine.py": "Because", "marked.py": "# BEGIN SOLUTION\nBecause",
		"a-key.pdf": "Because", "keys/a.pdf": "Because", "a.sheets.json": "Because", "talk.html": `<span class="edition">Key Because`, "key-ideas.txt": "1",
		"maze.txt": "1 \"0\"\n1 1\n",
	})
	testkit.Check(t, Install(source, installed))
	return installed
}

// revealing lists the files under dir that hold the solution and that another user could read.
func revealing(t *testing.T, dir string) (paths []string) {
	t.Helper()
	testkit.Check(t, filepath.Walk(dir, func(path string, info os.FileInfo, err error) error {
		if err == nil && !info.IsDir() && info.Mode()&0o077 != 0 && strings.Contains(testkit.Read(t, path), "Because") {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

func TestOnlyItsOwnerCanReadAKey(t *testing.T) {
	installed := install(t)
	t.Setenv("HOME", t.TempDir())
	student, err := CopyCourse(installed, Student, "")
	testkit.Check(t, err)
	key, err := CopyCourse(installed, Key, "")
	testkit.Check(t, err)
	if open := append(revealing(t, string(installed)), revealing(t, os.Getenv("HOME"))...); open != nil {
		t.Errorf("anyone can read the solution in %q", open)
	}
	testkit.Contains(t, testkit.Read(t, filepath.Join(key.Dir, "more", "b.ipynb")), "Key: with solutions", "Because")
	testkit.Read(t, filepath.Join(key.Dir, "proof.txt"))
	for _, name := range []string{"a.ipynb", "more/b.ipynb", "words.txt", "data.txt", "key-ideas.txt", "maze.txt"} {
		if strings.Contains(testkit.Read(t, filepath.Join(student.Dir, name)), "Because") {
			t.Errorf("the student's %s has the solution", name)
		}
	}
}

func TestACopyWithSolutionsBecomesTheStudentEditionUnlessEdited(t *testing.T) {
	installed, dir := install(t), t.TempDir()
	earlier := home.Dir(t.TempDir()) // which gave everyone the solutions
	writeAll(t, earlier.Notebooks(), map[string]string{"a.ipynb": lesson, "more/b.ipynb": lesson})
	_, err := CopyCourse(earlier, Student, dir)
	testkit.Check(t, err)
	edited := strings.Replace(lesson, "Why?", "Why so?", 1)
	writeAll(t, dir, map[string]string{"more/b.ipynb": edited})

	wantCopy(t, installed, dir, Course{Dir: dir, Revealing: []string{"more/b.ipynb"}}, map[string]string{
		"a.ipynb": testkit.Read(t, filepath.Join(installed.Notebooks(), "a.ipynb")), "more/b.ipynb": edited,
	})
	_, err = CopyCourse(installed, Key, dir)
	testkit.Check(t, err)
	if testkit.Contains(t, testkit.Read(t, filepath.Join(dir, "a.ipynb")), "Because"); testkit.Read(t, filepath.Join(dir, "more/b.ipynb")) != edited {
		t.Error("the key replaced an edited notebook")
	}
}
