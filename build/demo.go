package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/chromedp/chromedp"
	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"bcwebmcp/build/browser"
	"bcwebmcp/build/project"
)

// A demo is the whole product, running with a home and a browser profile of its own.
type demo struct {
	host    string // the bcwebmcp program; once installed, the copy in the home, which needs no setting to find it
	home    string
	profile string
	origin  string // the sandbox's
}

func demoCommand() *cobra.Command {
	var headless bool
	cmd := verb("demo", "Run the product against the local sandbox", func(ctx context.Context) error {
		return runDemo(ctx, !headless && browser.HasDisplay())
	})
	cmd.Flags().BoolVar(&headless, "headless", false, "show an MCP client at work and exit, as with no display")
	return cmd
}

func runDemo(ctx context.Context, visible bool) error {
	if _, err := browser.Ensure(ctx); err != nil {
		return err
	}
	fmt.Println("Building. The first time takes a few minutes.")
	host, sandbox, err := buildPrograms(ctx)
	if err != nil {
		return err
	}
	origin, stopSandbox, err := project.StartSandbox(exec.Command(sandbox, "serve", "--addr", "127.0.0.1:0", "--app", project.Path("build/demo-edits")))
	if err != nil {
		return err
	}
	defer stopSandbox()
	d := demo{host: host, home: project.Path("out/demo/home"), profile: project.Path("out/demo/profile"), origin: origin}
	if err := d.install(ctx); err != nil {
		return err
	}
	defer d.uninstall()
	tab, stopBrowser, err := browser.Launch(ctx, browser.Options{Visible: visible, Profile: d.profile, Env: d.env()})
	if err != nil {
		return err
	}
	defer stopBrowser()
	if visible {
		return d.handOver(ctx, tab)
	}
	if err := errors.Join(d.loadExtension(tab), d.openCard(tab)); err != nil {
		return err
	}
	return d.tellStory(ctx, tab)
}

func (d demo) env() []string {
	return []string{"BCWEBMCP_HOME=" + d.home}
}

func (d demo) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, d.host, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), d.env()...), os.Stderr
	return cmd
}

func (d *demo) install(ctx context.Context) error {
	// The home stays, because a desktop client set up in an earlier run may be using it.
	if err := os.RemoveAll(d.profile); err != nil {
		return fmt.Errorf("is another demo running? %w", err)
	}
	cmd := d.command(ctx, "install", "--json", "--user-data-dir", d.profile, "--origin", d.origin)
	output, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("bcwebmcp install: %w\n%s", err, output)
	}
	d.host = gjson.GetBytes(output, "program").String()
	return nil
}

// uninstall takes back this run's origin and, on Windows, its registry keys.
func (d demo) uninstall() {
	_ = d.command(context.Background(), "uninstall", "--user-data-dir", d.profile, "--origin", d.origin).Run() // it shows its own errors
}

func (d demo) loadExtension(tab context.Context) error {
	_, err := browser.LoadExtension(tab, filepath.Join(d.home, "extension"))
	return err
}

func (d demo) openCard(tab context.Context) error {
	fmt.Printf("Opening a customer card at %s/?page=21\n", d.origin)
	if err := chromedp.Do(tab, chromedp.Navigate(d.origin+"/?page=21")); err != nil {
		return err
	}
	fmt.Println("This demo company allows edits. A real install is read-only until an administrator allows them.")
	return reportWebMCP(tab)
}

// reportWebMCP says what agents in this browser get. The demo goes on either way, since desktop clients do not need it.
func reportWebMCP(tab context.Context) error {
	if err := browser.CheckVersion(tab); errors.Is(err, browser.ErrTooOld) {
		fmt.Printf("For WebMCP, %v. Desktop clients work without it.\n", err)
		return nil
	}
	on, err := chromedp.Run(tab, chromedp.Evaluate[bool](`"modelContext" in document`))
	switch {
	case err != nil:
		return err
	case on:
		fmt.Println("WebMCP is on, so an agent in this browser has the tools too.")
	default:
		fmt.Println("This browser would not turn WebMCP on. Desktop clients work without it.")
	}
	return nil
}

// handOver leaves the browser to the person until they close it or press Ctrl+C.
func (d demo) handOver(ctx, tab context.Context) error {
	if err := d.loadExtension(tab); err != nil {
		fmt.Printf("%v\nFor desktop clients, load it by hand: on the extensions page, Developer mode, Load unpacked.\n", err)
	}
	if err := d.openCard(tab); err != nil {
		return err
	}
	fmt.Printf("\nFor a desktop client, paste this into its MCP settings:\n\n%s\n\n"+
		"Then ask: \"Who do I chase today?\", or \"Can this customer take another 5,000? If so, quote them ten desks.\"\n"+
		"Close the browser or press Ctrl+C to stop.\n", d.clientEntry())
	select {
	case <-ctx.Done():
	case <-tab.Done():
	}
	return nil
}

func (d demo) clientEntry() string {
	return fmt.Sprintf(`{
  "mcpServers": {
    "business-central-demo": {
      "command": %q,
      "args": ["mcp"]
    }
  }
}`, d.host)
}
