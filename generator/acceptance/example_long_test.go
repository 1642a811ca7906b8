//go:build long

package acceptance

import "testing"

// This release has no Plugins page, so the example must fill none of that page's slots.
func TestExampleVerifiesInTheOldestBrowserApp(t *testing.T) {
	t.Parallel()
	verifyExample(t, "0.1.0-rc.8")
}
