package handout

import (
	"encoding/xml"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"clew/internal/testkit"
	"clew/render/handout/internal/chrome"
	"clew/render/internal/svg"
)

// poppler runs one of its programs, which read a PDF independently of Chromium.
func poppler(t *testing.T, program string, args ...string) string {
	t.Helper()
	return testkit.Output(t, testkit.Command(t, program, args...))
}

// pdfText parts the pages with form feeds.
func pdfText(t *testing.T, e exported) string {
	t.Helper()
	return poppler(t, "pdftotext", "-q", "-layout", e.path, "-")
}

func pageWith(t *testing.T, pages []string, pattern string) int {
	t.Helper()
	i := slices.IndexFunc(pages, regexp.MustCompile(pattern).MatchString)
	if i < 0 {
		t.Errorf("no page has %s", pattern)
	}
	return i + 1
}

func TestPDF(t *testing.T) {
	installed(t)
	var c svg.Canvas
	c.Text(10, 30, "head", svg.Font{Size: 30})
	c.Line(50, 0, 50, 3000, svg.Style{Stroke: svg.Ink, Width: 9}) // so that it cannot be cut
	c.Text(1400, 2990, "foot", svg.Font{Size: 30})
	huge := stub("gallery", "")
	huge.SVG, huge.Data.Caption = c.Document(1500, 3000, "", ""), strings.Repeat("A long caption. ", 40)+"Its end."
	path := save(t, object{"title": "Queens", "course": "Search <1>"},
		text("## Code"), code("f("+strings.Repeat("argument, ", 40)+"lastArgument)"),
		text("## Größen\n"+strings.Repeat("Kept with the code. ", 60)), code("draw()\n\nagain()", shown(huge.Bundle())), text("## Steps\n<details><summary>Hint</summary>Unfolded.</details>"), playerCell(t))

	for paper, size := range map[string]string{"a4": "(A4)", "Letter": "(letter)"} {
		pdf := export(t, Request{Output: "a.pdf", Paper: paper}, path)
		testkit.Contains(t, poppler(t, "pdfinfo", pdf.path), size, "Queens")
		if images := poppler(t, "pdfimages", "-list", pdf.path); strings.Count(images, "\n") != 2 {
			t.Errorf("the figures are not all vectors:\n%s", images)
		}
		testkit.Contains(t, strings.Join(matches(`/Title \((\w+)\)`, pdf.content), " "), "Code", "Steps") // bookmarks

		pages := strings.Split(strings.TrimSuffix(pdfText(t, pdf), "\f"), "\f")
		for i, page := range pages {
			testkit.Contains(t, page, "Search <1> · Queens", fmt.Sprintf("%d/%d", i+1, len(pages)))
		}
		testkit.Contains(t, strings.Join(pages, ""), "lastArgument)", "Unfolded.")
		for _, together := range [][2]string{{"head", "foot"}, {"head", `Its\s+end\.`}, {"The way back", "Figure 2"}} {
			if pageWith(t, pages, together[0]) != pageWith(t, pages, together[1]) {
				t.Errorf("on %s, %q are on different pages", paper, together)
			}
		}
		for _, heading := range []string{"Größen", "Steps"} {
			pageWith(t, pages[:1], fmt.Sprintf(`%s +%d\b`, heading, pageWith(t, pages, `(?m)^ *`+heading+`$`)))
		}
	}
}

// A printedPage is what poppler measures of one page, in thirds of a point.
type printedPage struct {
	Height float64 `xml:"height,attr"`
	Width  float64 `xml:"width,attr"`
	Fonts  []struct {
		ID   int     `xml:"id,attr"`
		Size float64 `xml:"size,attr"`
	} `xml:"fontspec"`
	Texts []struct {
		Font  int     `xml:"font,attr"`
		Left  float64 `xml:"left,attr"`
		Width float64 `xml:"width,attr"`
		Words string  `xml:",innerxml"`
	} `xml:"text"`
}

// fitToPrint checks that no text is under 9 pt or off the paper, and that no page but a chapter's last is a third empty.
func fitToPrint(t *testing.T, pdf exported) {
	t.Helper()
	var measured struct {
		Pages []printedPage `xml:"page"`
	}
	testkit.Check(t, xml.Unmarshal([]byte(poppler(t, "pdftohtml", "-xml", "-stdout", "-i", "-q", "-zoom", "3", pdf.path)), &measured))
	points, texts, filled := map[int]float64{}, strings.Split(pdfText(t, pdf), "\f"), filling(t, pdf)
	for i, page := range measured.Pages {
		for _, font := range page.Fonts {
			points[font.ID] = font.Size / 3
		}
		for _, text := range page.Texts {
			// Poppler guesses the size of a symbol that comes from a font with no letters.
			if strings.ContainsFunc(text.Words, isAlphanumeric) && (points[text.Font] < 9 || text.Left+text.Width > 0.95*page.Width) {
				t.Errorf("page %d has %q at %.1f pt, %.0f%% across", i+1, text.Words, points[text.Font], 100*(text.Left+text.Width)/page.Width)
				break
			}
		}
		last := i == len(measured.Pages)-1 || strings.HasPrefix(strings.ReplaceAll(texts[i+1], " ", ""), "CHAPTER")
		if !last && filled[i] < 2.0/3 {
			t.Errorf("page %d is %.0f%% full", i+1, 100*filled[i])
		}
	}
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// filling returns how much of each page is its top margin and the stretch that has ink, but for the footer.
func filling(t *testing.T, pdf exported) []float64 {
	t.Helper()
	var filled []float64
	for pages := strings.NewReader(poppler(t, "pdftoppm", "-q", "-gray", "-r", "20", pdf.path)); pages.Len() > 0; {
		var width, height int
		_, err := fmt.Fscanf(pages, "P5\n%d %d\n255\n", &width, &height)
		testkit.Check(t, err)
		pixels := make([]byte, width*height)
		_, err = io.ReadFull(pages, pixels)
		testkit.Check(t, err)
		var inked []int
		for i, pixel := range pixels[:height*93/100*width] {
			if pixel != 0xff {
				inked = append(inked, i/width)
			}
		}
		const topMargin = 0.06
		filled = append(filled, topMargin+float64(inked[len(inked)-1]+1-inked[0])/float64(height))
	}
	return filled
}

func TestWideAndTallThingsAreFitToPrint(t *testing.T) {
	installed(t)
	var c svg.Canvas
	for row := range 12 {
		c.Rect(svg.Rect{X: 20, Y: 20 + 200*float64(row), W: 600, H: 170}, svg.Style{Stroke: svg.Ink})
		c.Text(30, 100+200*float64(row), fmt.Sprintf("board%d.", row), svg.Font{Size: 14})
	}
	tall := stub("gallery", "")
	tall.SVG = c.Document(700, 2420, "", "")
	pdf := export(t, Request{Output: "a.pdf"}, maths, save(t, nil,
		text(strings.Repeat("A long paragraph. ", 420)), code("draw()", shown(tall.Bundle())),
		tagged("hide-input", code("exercise()\n// BEGIN SOLUTION\nanswer()\n// END SOLUTION"))))
	fitToPrint(t, pdf)
	words := pdfText(t, pdf)
	testkit.Contains(t, words, "-2234567.13e-3", "= end", "Audio: play it", "exercise()")
	if boards := matches(`(board\d+)\.`, words); len(boards) != 12 {
		t.Errorf("the parts of the tall figure hold %q", boards)
	}
}

func TestLargePicturesFillTheirPagesBesideTheirCells(t *testing.T) {
	installed(t)
	var cells []object
	for i, kind := range []string{"gallery", "gallery", "tree", "tree", "gallery"} {
		var c svg.Canvas
		c.Line(20, 0, 20, 540, svg.Style{Stroke: svg.Ink, Width: 9}) // so that it cannot be cut
		c.Text(40, 100, fmt.Sprint("picture", i), svg.Font{Size: 12})
		large := stub(kind, "")
		large.SVG = c.Document(map[string]float64{"gallery": 400, "tree": 654}[kind], 540, "", "")
		cells = append(cells, code(fmt.Sprint("cell", i), shown(large.Bundle())))
	}
	pdf := export(t, Request{Output: "a.pdf"}, save(t, nil, cells...))
	fitToPrint(t, pdf)
	for i, page := range strings.Split(pdfText(t, pdf), "\f")[:len(cells)] {
		testkit.Contains(t, page, fmt.Sprint("cell", i), fmt.Sprint("picture", i))
	}
}

func TestSlidesPrintOneToAPage(t *testing.T) {
	installed(t)
	pdf := export(t, Request{Output: "a.pdf", Slides: true}, save(t, nil, text("## One\n\nfirst"), text("## Two"), playerCell(t)))
	testkit.Contains(t, strings.Join(strings.Fields(poppler(t, "pdfinfo", pdf.path)), " "), "Pages: 3 ", "960 x 540")
	testkit.Contains(t, strings.ReplaceAll(pdfText(t, pdf), " ", ""), "Thewayback.", "3/3")
}

func TestNoBrowserIsSaidBeforeAnyWork(t *testing.T) {
	t.Setenv(chrome.Setting, filepath.Join(t.TempDir(), "absent"))
	r := Request{Notebooks: []string{python}, Output: filepath.Join(t.TempDir(), "a.pdf"), Execute: true}
	wantError(t, r.Export(t.Context(), func(string) {}), chrome.Setting, "Chromium or Chrome")
}
