// Package headless says how Chromium is started with no window, to print handouts, and in tests and benchmarks.
// Start at [Options].
package headless

import (
	"slices"

	"github.com/chromedp/chromedp"
)

// unseenFeatures are parts of Chromium's own window, which it would load as pages of their own
// for each tab, and a process that it would start ahead of need. They take longer than a print.
const unseenFeatures = "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

// Options returns the options for the Chromium at program. It reaches files and the hosts that are named, and no others.
func Options(program string, hosts ...string) []chromedp.ExecAllocatorOption {
	rules := "MAP * ~NOTFOUND"
	for _, host := range hosts {
		rules += ", EXCLUDE " + host
	}
	return append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", unseenFeatures),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", rules),
	)
}
