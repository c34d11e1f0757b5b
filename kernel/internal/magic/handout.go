package magic

import (
	"context"
	"errors"
	"fmt"
	"html"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"clew/internal/job"
	"clew/render/handout"
)

// handoutMagic returns %handout.
func handoutMagic() Magic {
	m := Magic{
		Name:  "handout",
		About: "Export this notebook, as last saved, and link to the result",
		Help: `%handout                       a page beside the notebook, without the solutions
%handout -o week1.pdf
%handout --key --slides        with the solutions
%handout a.ipynb b.ipynb -o pack.pdf
%handout --roster class.csv -o sheets/

Save the notebook first. The cell that holds %handout is left out.`,
		Run: runHandout,
	}
	m.Flags = describe(flagSet(new(handout.Request).AddFlags), map[string][]string{"paper": {"a4", "letter"}, "format": {"pdf", "html", "ipynb"}})
	return m
}

func runHandout(ctx context.Context, call *Call) error {
	if handout.Running() {
		return nil // or an export would start another, without end
	}
	var r handout.Request
	flags := flagSet(r.AddFlags)
	if err := parseFlags("handout", flags, call.Args); err != nil {
		return err
	}
	if strings.TrimSpace(call.Body) != "" {
		return errors.New("%handout needs a cell of its own, since its cell is left out of the handout")
	}
	for _, name := range flags.Args() {
		r.Notebooks = append(r.Notebooks, call.Path(name))
	}
	if len(r.Notebooks) == 0 && call.Notebook == "" {
		return errors.New("cannot tell which notebook this is: name it, as in %handout week1.ipynb, or restart the kernel if it was moved")
	} else if len(r.Notebooks) == 0 {
		r.Notebooks = []string{call.Notebook}
	}
	if r.Output != "" {
		r.Output = call.Path(r.Output)
	}
	if r.Roster != "" {
		r.Roster = call.Path(r.Roster)
	}
	ctx = job.With(ctx, job.Settings{Progress: call.Progress})
	if err := r.Export(ctx, func(message string) { fmt.Fprintln(call.Stderr, "warning:", message) }); err != nil {
		return err
	}
	call.Display(link(call, &r))
	return nil
}

// link leads to the output from the notebook's folder, which is where Jupyter follows links from.
func link(call *Call, r *handout.Request) map[string]any {
	folder := call.Dir
	if call.Notebook != "" {
		folder = filepath.Dir(call.Notebook)
	}
	name, err := filepath.Rel(folder, r.Output)
	if err != nil {
		name = r.Output
	}
	ending := ": " + r.Summary() + "."
	if saved, err := os.Stat(r.Notebooks[0]); err == nil && len(r.Notebooks) == 1 {
		ending += fmt.Sprintf(" It is the notebook as it was saved %s ago.", time.Since(saved.ModTime()).Round(time.Second))
	}
	address, attributes := &url.URL{Path: filepath.ToSlash(name)}, ""
	if r.IsPage() {
		// JupyterLab points the link at /files/, where scripts run in a sandbox, but catches a click on
		// it to open a viewer in which they do not. A click that does not reach JupyterLab opens a tab.
		// Some versions listen on the page, and some on the link itself, where this handler comes first.
		attributes = ` target="_blank" onclick="event.stopImmediatePropagation()"`
	}
	return map[string]any{
		"text/plain": "Wrote " + name + ending,
		"text/html":  fmt.Sprintf(`<p>Wrote <a href="%s"%s>%s</a>%s</p>`, html.EscapeString(address.String()), attributes, html.EscapeString(name), ending),
	}
}
