package handout

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"clew/internal/testkit"
)

func clewHandout(t *testing.T, args ...string) (string, error) {
	t.Helper()
	said, err := testkit.Command(t, testkit.Clew(t), append([]string{"handout"}, args...)...).CombinedOutput()
	return string(said), err
}

func TestExecuteRunsTheNotebookWhereItLies(t *testing.T) {
	installed(t)
	path := save(t, nil, code("!cat beside.txt", printed("stale")), tagged("raises-exception", code("%queens eight")),
		code("%%\nfmt.Println(6 * 7000)"), code("%queens 4 --tree"), code("%handout 'week 1.ipynb' -o again.html"))
	dir, before := filepath.Dir(path), testkit.Read(t, path)
	testkit.Write(t, filepath.Join(dir, "beside.txt"), "fresh")
	testkit.Write(t, filepath.Join(dir, "json.py"), "raise SystemExit") // a student's file must not stand in for Python's
	said, err := clewHandout(t, path, "--execute")
	if output := filepath.Join(dir, "week 1.html"); err != nil || !strings.HasPrefix(said, "Wrote "+output+": ") || strings.Count(said, "\n") != 1 {
		t.Fatalf("%v: %s", err, said)
	}
	page := testkit.Read(t, filepath.Join(dir, "week 1.html"))
	testkit.Contains(t, page, ">fresh", ">42000", `data-kind="tree"`, "output error")
	lacks(t, page, ">stale")
	if _, err := os.Stat(filepath.Join(dir, "again.html")); err == nil || testkit.Read(t, path) != before {
		t.Error("the notebook exported itself, or was changed")
	}
}

func TestExecuteStopsAtAFailure(t *testing.T) {
	installed(t)
	for want, path := range map[string]string{
		`week 1.ipynb: cell 2 ("%queens eight") failed: `: save(t, nil, text("Hello"), code("%queens eight"), code("!touch later")),
		"its kernel, absent, is not installed":            save(t, object{"kernelspec": object{"name": "absent", "display_name": ""}}, code("1")),
	} {
		said, err := clewHandout(t, path, "--execute")
		wantError(t, err, "exit status 1")
		testkit.Contains(t, said, want)
		if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
			t.Errorf("it went on to write %v", files)
		}
	}
}

func TestAnInterruptEndsTheRunningCell(t *testing.T) {
	installed(t)
	path := save(t, nil, code("!echo $$ > pid.new; mv pid.new pid; exec sleep 3600"))
	cmd := testkit.Command(t, testkit.Clew(t), "handout", path, "--execute")
	ended := testkit.Start(t, cmd)
	var pid int
	testkit.Eventually(t, "the cell to start", func() bool {
		written, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "pid"))
		pid, _ = strconv.Atoi(strings.TrimSpace(string(written)))
		return pid > 0
	})
	testkit.Check(t, cmd.Process.Signal(os.Interrupt))
	<-ended
	testkit.Eventually(t, "the cell to end", func() bool { return syscall.Kill(pid, 0) != nil })
}

func TestTheMagicFollowsARenameAndItsLinkOpensAWorkingPage(t *testing.T) {
	installed(t)
	dir := t.TempDir()
	untitled := filepath.Join(dir, "course", "Untitled.ipynb")
	testkit.WriteNotebook(t, untitled, "%handout --slides", "// BEGIN SOLUTION\n// Because.\n// END SOLUTION", "%queens 4 --play")
	b := testkit.NewBrowser(t)
	testkit.Lab(t, dir).Open(b, "course/Untitled.ipynb")
	b.RunAll()
	testkit.Eval[chromedp.Void](b, `jupyterapp.commands.execute("docmanager:save").then(() => jupyterapp.shell.currentWidget.context.rename("week 1.ipynb"))`)
	testkit.WriteNotebook(t, untitled, "// the next new notebook")
	b.WaitForNotebook("course/week 1.ipynb")
	b.RunAll()
	const link = `document.querySelector('.jp-OutputArea a[href*="/files/"]')`
	b.Wait(link + `?.textContent === "week 1-slides.html"`)
	address := testkit.Eval[string](b, link+".href")
	// If JupyterLab caught the click, it would cancel it, and open the page with its scripts off.
	// An event that is no mouse's runs the listeners, and opens no tab.
	is(t, b, link+`.dispatchEvent(new Event("click", {bubbles: true, cancelable: true}))`, true)
	is(t, b, link+".target", "_blank")
	testkit.Eval[chromedp.Void](b, `jupyterapp.commands.execute("docmanager:save")`) // or leaving would ask
	b.Open(address)
	b.Wait(`location.hash === "#1"`)
	b.Do(chromedp.KeyEvent(kb.ArrowRight))
	testkit.Contains(t, testkit.Eval[string](b, `document.querySelector(".current").innerText`), "// Your code here.")
	b.Do(chromedp.KeyEvent(kb.End))
	b.Wait(`document.querySelector('.current [data-state="drawn"]')`)
	b.Do(chromedp.KeyEvent(kb.Enter + kb.PageDown))
	b.Wait(`/Step 1\b/.test(document.querySelector(".current").innerText)`)
}

func TestNbconvertShowsTheStillPicture(t *testing.T) {
	installed(t)
	page := testkit.Output(t, testkit.Jupyter(t, "nbconvert", "--to", "html", "--stdout", save(t, object{}, playerCell(t))))
	testkit.Contains(t, everything(page), `<svg xmlns="http://www.w3.org/2000/svg" width=`, "The way back.</text>")
}
