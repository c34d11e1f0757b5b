package kernel_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"clew/internal/testkit"
)

func TestWidgetInJupyterLab(t *testing.T) {
	const code = `%%
button := widgets.Button("Press me").Done()
clicks := button.Listen()
fmt.Println("waiting for", "a click")
<-clicks.C
fmt.Println("got", "a click")`
	dir := t.TempDir()
	testkit.WriteNotebook(t, filepath.Join(dir, "widget.ipynb"), code)
	lab := testkit.Lab(t, dir)
	b := testkit.NewBrowser(t)
	lab.Open(b, "widget.ipynb")
	b.Wait("jupyterapp.shell.currentWidget.sessionContext.session?.kernel?.status === 'idle'")
	testkit.Eval[chromedp.Void](b, "void jupyterapp.commands.execute('notebook:run-all-cells')")
	b.Wait("document.body.textContent.includes('waiting for a click')")
	b.Wait("(document.querySelector('.jp-OutputArea button')?.click(), document.body.textContent.includes('got a click'))")
}
