package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/credential"
)

type credentialWork func(ctx context.Context, store *credential.Store, args []string) error

func (p *Process) withCredentials(work credentialWork) func(*cobra.Command, []string) error {
	return p.action(func(ctx context.Context, args []string) error {
		store, err := credential.Open(p.dir)
		if err != nil {
			return err
		}
		return work(ctx, store, args)
	})
}

// collection returns a command that lists one kind of credential, with the subcommands list and revoke.
func (p *Process) collection(use, short, key string, list credentialWork, revoke func(*credential.Store, string) error) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: p.withCredentials(list)}
	command.AddCommand(&cobra.Command{Use: "list", Short: "List the " + use, Args: cobra.NoArgs, RunE: command.RunE}, &cobra.Command{
		Use:   "revoke " + key,
		Short: "Revoke one, and end its connections at once",
		Args:  cobra.ExactArgs(1),
		RunE: p.withCredentials(func(_ context.Context, store *credential.Store, args []string) error {
			if err := revoke(store, args[0]); err != nil {
				return fmt.Errorf("%w: see `bcwebmcp %s`", err, use)
			}
			p.print(map[string]string{"revoked": args[0]}, func() { fmt.Fprintf(p.Out, "Revoked %s.\n", args[0]) })
			return nil
		}),
	})
	return command
}

func (p *Process) pairingsCommand() *cobra.Command {
	return p.collection("pairings", "List and revoke the environments that are paired with serve", "ID", p.listPairings, (*credential.Store).RevokePairing)
}

func (p *Process) listPairings(_ context.Context, store *credential.Store, _ []string) error {
	pairings := store.Pairings()
	rows := [][]string{{"ID", "ORIGIN", "TENANT", "ENVIRONMENT", "USER", "CREATED"}}
	for i, pairing := range pairings {
		pairings[i].Key = ""
		environment := pairing.Environment
		rows = append(rows, []string{pairing.ID, pairing.Origin, environment.Tenant, environment.Name, environment.User, pairing.Created.Format(time.DateOnly)})
	}
	p.print(pairings, func() { p.printTable(rows) })
	return nil
}

func (p *Process) tokensCommand() *cobra.Command {
	command := p.collection("tokens", "Create, list and revoke the tokens of HTTP clients", "NAME", p.listTokens, (*credential.Store).RevokeToken)
	var scope hub.Scope
	var writes bool
	create := &cobra.Command{
		Use:     "create NAME",
		Short:   "Create a token and print it, once",
		Long:    "Create a token and print it, once. It is read-only, unless --allow-writes or --tool says what else it may call.",
		Example: "  bcwebmcp tokens create reports\n  bcwebmcp tokens create assistant --allow-writes",
		Args:    cobra.ExactArgs(1),
		RunE: p.withCredentials(func(_ context.Context, store *credential.Store, args []string) error {
			byDefault := !scope.ReadOnly && !writes && len(scope.Tools) == 0
			scope.ReadOnly = scope.ReadOnly || byDefault
			secret, err := store.NewToken(args[0], scope)
			if err != nil {
				return err
			}
			p.print(map[string]string{"name": args[0], "token": secret}, func() {
				fmt.Fprintln(p.Out, secret)
				fmt.Fprintln(p.Err, `Send it as "Authorization: Bearer TOKEN". It is not shown again.`)
				if byDefault {
					fmt.Fprintln(p.Err, "It is read-only. A token that may also change data needs --allow-writes.")
				}
			})
			return nil
		}),
	}
	scopeFlags(create, &scope)
	create.Flags().BoolVar(&writes, "allow-writes", false, "also allow tools that change data, each after a yes in Business Central")
	create.MarkFlagsMutuallyExclusive("read-only", "allow-writes")
	command.AddCommand(create)
	return command
}

func (p *Process) listTokens(_ context.Context, store *credential.Store, _ []string) error {
	tokens := store.Tokens()
	rows := [][]string{{"NAME", "ACCESS", "TOOLS", "CREATED"}}
	for i, token := range tokens {
		tokens[i].Hash = ""
		access, tools := "read and write", "all"
		if token.ReadOnly {
			access = "read-only"
		}
		if len(token.Tools) > 0 {
			tools = strings.Join(token.Tools, ",")
		}
		rows = append(rows, []string{token.Name, access, tools, token.Created.Format(time.DateOnly)})
	}
	p.print(tokens, func() { p.printTable(rows) })
	return nil
}
