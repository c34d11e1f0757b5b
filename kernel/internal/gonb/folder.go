package gonb

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

const folderPattern = "clew-kernel-*"

// watchdogScript outlives the kernel, however that ends, by just long enough to
// clear up. Each line of its input names the process group to kill, or none.
const watchdogScript = `while read -r line; do group=$line; done
[ -z "$group" ] || kill -s KILL -- "-$group"
rm -rf "$1" || { sleep 1; rm -rf "$1"; }`

// A folder holds a kernel's sockets and temporary files, for its owner alone.
type folder struct {
	path     string
	lock     *os.File // held while the kernel lives
	watchdog *exec.Cmd
	lifeline io.WriteCloser
}

func newFolder() (*folder, error) {
	root, err := tempRoot()
	if err != nil {
		return nil, err
	}
	sweep(root)
	f := &folder{}
	if f.path, err = os.MkdirTemp(root, folderPattern); err != nil {
		return nil, err
	}
	if err := f.guard(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(f.path))
	}
	return f, nil
}

// tempRoot leaves room for the sockets below it, whose paths end at about 100 bytes.
func tempRoot() (string, error) {
	const longest = 50
	root, err := filepath.EvalSymlinks(os.TempDir())
	if err != nil || len(root) > longest || !filepath.IsAbs(root) {
		return filepath.EvalSymlinks("/tmp")
	}
	return root, nil
}

func (f *folder) guard() (err error) {
	if f.lock, err = lock(f.path, 0); err != nil {
		return err
	}
	// Only a locked folder gets this, so a sweep passes over one that is being made.
	if err := os.Mkdir(f.displays(), 0o700); err != nil {
		return err
	}
	f.watchdog = exec.Command("/bin/sh", "-c", watchdogScript, "clew-watchdog", f.path)
	f.watchdog.Env = []string{"PATH=" + os.Getenv("PATH") + ":/usr/bin:/bin"}
	f.watchdog.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if f.lifeline, err = f.watchdog.StdinPipe(); err != nil {
		return err
	}
	return f.watchdog.Start()
}

func lock(dir string, flags int) (*os.File, error) {
	file, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|flags); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// sweep removes the folders of this user's kernels that died with their watchdogs.
func sweep(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if ours, _ := filepath.Match(folderPattern, entry.Name()); !ours || !entry.IsDir() {
			continue
		}
		stale := folder{path: filepath.Join(root, entry.Name())}
		info, err := os.Lstat(stale.displays())
		if err != nil {
			continue
		}
		if stat, ok := info.Sys().(*syscall.Stat_t); !ok || int(stat.Uid) != os.Getuid() {
			continue
		}
		if held, err := lock(stale.path, syscall.LOCK_NB); err == nil {
			_ = os.RemoveAll(stale.path)
			_ = held.Close()
		}
	}
}

// displays is where a cell's program and the kernel leave files for each other.
func (f *folder) displays() string { return filepath.Join(f.path, "displays") }

// stubs is first on GoNB's PATH, and exists only while [Session.withStubs] or [Session.withShortcut] runs.
func (f *folder) stubs() string { return filepath.Join(f.path, "stubs") }

// watch names the process group that must not outlive the kernel.
func (f *folder) watch(group int) { _, _ = fmt.Fprintln(f.lifeline, group) }

func (f *folder) unwatch() { _, _ = fmt.Fprintln(f.lifeline) }

func (f *folder) close() {
	_ = f.lifeline.Close()
	_ = f.watchdog.Wait()
	_ = os.RemoveAll(f.path) // in case the watchdog was killed
	_ = f.lock.Close()
}
