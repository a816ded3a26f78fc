package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"bcwebmcp/al"
)

const quoteTool = "bc_create_sales_quote"

// tellStory plays a desktop client, whose calls go through bcwebmcp mcp, the native host and the extension to AL, and
// the person who answers the dialog. Every figure that it prints is from an answer.
func (d demo) tellStory(ctx, tab context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	defer cancel()
	client := mcp.NewClient(&mcp.Implementation{Name: "Demo client", Version: al.Version()}, nil)
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: d.command(ctx, "mcp")}, nil)
	if err != nil {
		return err
	}
	defer session.Close()
	if err := waitForPage(ctx, session); err != nil {
		return fmt.Errorf("the card did not reach the MCP client: %w", err)
	}
	fmt.Println("The browser is headless, so a script plays both a desktop client and the person.")

	chase, err := ask(ctx, session, "Who do I chase today?", "bc_list_records", `{"recordType":"customer","where":"overdue","sortBy":"overdue"}`)
	if err != nil {
		return err
	}
	fmt.Printf("  %s customers are overdue by %s in all. %s comes first, with %s.\n",
		chase.Get("data.totals.count"), money(chase, "totals.overdue"), chase.Get("data.records.0.name"), money(chase, "records.0.overdue"))

	owed, err := ask(ctx, session, "What does this customer owe?", "bc_get_financial_info", `{}`)
	if err != nil {
		return err
	}
	fmt.Printf("  %s owes %s, of which %s is overdue.\n", owed.Get("data.name"), money(owed, "balance"), money(owed, "overdue"))

	credit, err := ask(ctx, session, "Can they take another 5,000?", "bc_check_credit", `{"amount":5000}`)
	if err != nil {
		return err
	}
	exposure := fmt.Sprintf("With what they owe and have on order, that makes %s of their %s limit.", money(credit, "exposureAfter"), money(credit, "creditLimit"))
	if !credit.Get("data.withinLimit").Bool() {
		fmt.Println("  No.", exposure)
		return nil
	}
	fmt.Println("  Yes.", exposure)

	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	go func() {
		if err := sayYes(tab); err != nil {
			giveUp(fmt.Errorf("answering the dialog: %w", err))
		}
	}()
	arguments := fmt.Sprintf(`{"lines":[{"itemNo":"1000","quantity":10}],"record":%s}`, credit.Get("context.record").Raw)
	quote, err := ask(ctx, session, "Then quote them ten desks.", quoteTool, arguments)
	if err != nil {
		return err
	}
	fmt.Printf("  Sales quote %s is made, for %s with VAT.\n", quote.Get("data.no"), money(quote, "totalIncludingVat"))
	return nil
}

// waitForPage does not go by the list of tools, which the host remembers from an earlier demo.
func waitForPage(ctx context.Context, session *mcp.ClientSession) error {
	for ; ; time.Sleep(100 * time.Millisecond) {
		result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: "bc_list_pages"})
		if err != nil || gjson.Get(envelopeOf(result), `data.pages.#(active==true).context.record`).Exists() {
			return err
		}
	}
}

func envelopeOf(result *mcp.CallToolResult) string {
	if text, ok := result.Content[0].(*mcp.TextContent); ok {
		return text.Text
	}
	return ""
}

// ask shows a question and the call that answers it, and returns the result.
func ask(ctx context.Context, session *mcp.ClientSession, question, tool, arguments string) (gjson.Result, error) {
	fmt.Printf("\n%q\n  > %s %s\n", question, tool, arguments)
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil {
		return gjson.Result{}, fmt.Errorf("%s: %w", tool, cmp.Or(context.Cause(ctx), err))
	}
	envelope := envelopeOf(result)
	if result.IsError {
		return gjson.Result{}, fmt.Errorf("%s failed: %s", tool, envelope)
	}
	return gjson.Parse(envelope), nil
}

func money(result gjson.Result, name string) string {
	sum := result.Get("data." + name)
	return message.NewPrinter(language.English).Sprintf("%.2f %s", sum.Get("amount").Float(), sum.Get("currency").Str)
}

const openDialog = `document.querySelector("iframe").contentDocument.querySelector("dialog[open]")`

// sayYes waits for Business Central's dialog, shows it, and clicks Yes.
func sayYes(tab context.Context) (err error) {
	var text string
	for ; text == ""; time.Sleep(50 * time.Millisecond) {
		if text, err = chromedp.Run(tab, chromedp.Evaluate[string](openDialog+`?.querySelector("p").innerText ?? ""`)); err != nil {
			return err
		}
	}
	fmt.Println("  Business Central asks the person:")
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			fmt.Println("  |", line)
		}
	}
	fmt.Println("  The script clicks Yes.")
	_, err = chromedp.Run(tab, chromedp.Evaluate[bool](`(`+openDialog+`.querySelector("[data-answer=yes]").click(), true)`))
	return err
}
