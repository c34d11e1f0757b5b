// Package figure is the stored form of a picture. Notebooks hold it, so a
// released version must stay readable: see docs/figure-format.md.
package figure

// MIME is the media type of a figure's data in a notebook output.
const MIME = "application/vnd.clew.figure+json"

// Version is the version of the data that this release writes.
const Version = 1

// A Figure is one picture in its three forms.
type Figure struct {
	Data Data
	SVG  string // a complete still picture; empty only for a user's own chart
	Text string // the board in characters, or a summary
}

// Data is what the viewer draws. It holds no markup and no address.
type Data struct {
	Version int    `json:"version"`
	Kind    string `json:"kind"`              // names the shape of Body
	Alt     string `json:"alt"`               // the picture in words
	Caption string `json:"caption,omitempty"` // the author's own
	Answer  bool   `json:"answer,omitempty"`  // for the key: a student edition drops the whole output
	Body    any    `json:"body"`
}

// Bundle returns the figure as the data of a Jupyter display, by media type.
func (f Figure) Bundle() map[string]any {
	bundle := map[string]any{MIME: f.Data, "text/plain": f.Text}
	if f.SVG != "" {
		bundle["image/svg+xml"] = f.SVG
	}
	return bundle
}
