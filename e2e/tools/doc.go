// Package tools tests each tool against the demo company. Its tests play the bridge, so they need no browser.
package tools
