package testkit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Other tests assert that these lists are empty, which means something only if they can fill.
func TestBrowserRecordsWhatGoesWrong(t *testing.T) {
	b := NewBrowser(t)
	page := filepath.Join(t.TempDir(), "a page.html")
	Check(t, os.WriteFile(page, []byte(`<img src="http://clew.invalid/a.png">
		<script>console.error("logged"); throw new Error("thrown")</script>`), 0o644))
	b.Open(page)
	Eventually(t, "both errors", func() bool {
		all := strings.Join(b.Errors(), "\n")
		return strings.Contains(all, "logged") && strings.Contains(all, "thrown")
	})
	if got, want := b.Remote(), []string{"http://clew.invalid/a.png"}; !slices.Equal(got, want) {
		t.Errorf("remote requests: got %q, want %q", got, want)
	}
}
