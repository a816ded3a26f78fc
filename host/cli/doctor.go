package cli

import (
	"context"

	"github.com/spf13/cobra"

	"bcwebmcp/host/hub"
	"bcwebmcp/host/internal/doctor"
)

func (p *Process) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Make a round trip to Business Central, or name the first broken link and its fix",
		Args:  cobra.NoArgs,
		RunE: p.connected(func(ctx context.Context, h *hub.Hub, _ []string) error {
			system, err := p.System()
			if err != nil {
				return err
			}
			report := doctor.Examine(ctx, system, p.dir, h)
			p.print(report, func() {
				var rows [][]string
				for _, check := range report.Checks {
					if rows = append(rows, []string{check.Status, check.Link, check.Detail}); check.Fix != "" {
						rows = append(rows, []string{"", "", "Fix: " + check.Fix})
					}
				}
				p.printTable(rows)
			})
			if !report.OK {
				return exitError{code: exitFailure}
			}
			return nil
		}),
	}
}
