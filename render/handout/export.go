package handout

import (
	"context"
	"os"
	"sync"

	"clew/internal/exit"
	outfile "clew/internal/export"
	"clew/internal/home"
	"clew/internal/job"
	"clew/render/handout/internal/chrome"
	"clew/render/handout/internal/edition"
	"clew/render/handout/internal/execute"
	"clew/render/handout/internal/notebook"
	"clew/render/handout/internal/page"
	"clew/render/handout/internal/roster"
)

// Export writes each output whole or not at all, and tells warn, once each, what the author should know.
// Running cells and writing sheets are reported as the progress of ctx's job.
func (r *Request) Export(ctx context.Context, warn func(message string)) error {
	warn = once(warn)
	students, files, err := r.prepare()
	if err != nil {
		return err
	}
	notebooks := make([]*notebook.Notebook, len(r.Notebooks))
	for i, path := range r.Notebooks {
		if notebooks[i], err = notebook.Read(path); err != nil {
			return exit.Usage(err)
		}
	}
	// A stray marker is found now, not after a long run.
	editions, err := r.editions(notebooks)
	if err == nil && r.Execute {
		err = r.run(ctx, notebooks)
	}
	if err != nil {
		return err
	}
	if r.Roster == "" {
		files[0].notebooks = notebooks
		return r.write(job.With(ctx, job.Settings{}), files, warn) // one file has no progress to show
	}
	for i, nb := range notebooks {
		if err := r.personalise(ctx, files, students, nb, editions[i], warn); err != nil {
			return err
		}
	}
	return r.write(ctx, files, warn)
}

// prepare lists the files to write, and refuses what cannot be done before any work is spent on it.
func (r *Request) prepare() (students []roster.Student, files []file, err error) {
	if err := r.settle(); err != nil {
		return nil, nil, err
	}
	files = []file{{path: r.Output}}
	if r.Roster != "" {
		if students, files, err = r.class(); err != nil {
			return nil, nil, err
		}
	}
	for _, f := range files {
		if err := r.checkOutput(f.path); err != nil {
			return nil, nil, err
		}
	}
	if r.format() == asPDF {
		_, err = chrome.Find()
	}
	return students, files, err
}

// once passes on each message the first time that it comes, from any goroutine.
func once(warn func(string)) func(string) {
	var lock sync.Mutex
	said := map[string]bool{}
	return func(message string) {
		lock.Lock()
		defer lock.Unlock()
		if !said[message] {
			said[message] = true
			warn(message)
		}
	}
}

func (r *Request) editions(notebooks []*notebook.Notebook) ([]*edition.Edition, error) {
	editions := make([]*edition.Edition, len(notebooks))
	for i, nb := range notebooks {
		var err error
		if editions[i], err = edition.Make(r.Notebooks[i], nb, !r.Key); err != nil {
			return nil, exit.Usage(err)
		}
	}
	return editions, nil
}

// run replaces each notebook with one that has fresh outputs.
func (r *Request) run(ctx context.Context, notebooks []*notebook.Notebook) (err error) {
	var done, total int
	for _, nb := range notebooks {
		total += len(nb.Cells)
	}
	started := func(cell int) { job.From(ctx).Progress(int64(done+cell), int64(total)) }
	for i, nb := range notebooks {
		if notebooks[i], err = runNotebook(ctx, r.Notebooks[i], nb, nil, started); err != nil {
			return err
		}
		done += len(nb.Cells)
		started(0)
	}
	return nil
}

func runNotebook(ctx context.Context, path string, nb *notebook.Notebook, numbers []int, started func(cell int)) (*notebook.Notebook, error) {
	dir, err := home.Find()
	if err != nil {
		return nil, err
	}
	return execute.Notebook(ctx, dir, path, nb, numbers, started)
}

// write makes the files side by side. One browser prints all that are PDFs.
func (r *Request) write(ctx context.Context, files []file, warn func(string)) (err error) {
	var printer *chrome.Printer
	if r.format() == asPDF {
		if printer, err = chrome.Start(ctx); err != nil {
			return err
		}
		defer printer.Close()
	}
	r.written, r.withheld = len(files), 0
	return job.Each(ctx, len(files), func(ctx context.Context, i int) error {
		editions, err := r.editions(files[i].notebooks)
		if err != nil {
			return err
		}
		for _, e := range editions {
			for _, message := range e.Warnings {
				warn(message)
			}
			if i == 0 {
				r.withheld += e.Withheld
			}
		}
		content, err := r.content(ctx, editions, files[i].student, printer, warn)
		if err != nil {
			return err
		}
		return outfile.Write(files[i].path, content, r.Force)
	})
}

func (r *Request) content(ctx context.Context, editions []*edition.Edition, student string, printer *chrome.Printer, warn func(string)) ([]byte, error) {
	if r.format() == asNotebook {
		nb, err := editions[0].Notebook(student, warn)
		if err != nil {
			return nil, exit.Usage(err)
		}
		return nb.Bytes()
	}
	p, err := page.New(editions, page.Options{Slides: r.Slides, Student: !r.Key, For: student, Paper: r.format() == asPDF, Live: r.Live, Asset: asset})
	if err != nil {
		return nil, exit.Usage(err)
	}
	for _, message := range p.Warnings {
		warn(message)
	}
	switch {
	case r.format() == asPage:
		return p.HTML, nil
	case r.Slides:
		return printer.Print(ctx, p.HTML, nil)
	}
	return printer.Print(ctx, p.HTML, &chrome.Paper{Size: chrome.Papers[r.Paper], Footer: p.Footer})
}

func asset(name string) ([]byte, error) {
	dir, err := home.Find()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(dir.Asset(name))
}
