package interp

import (
	"slices"

	"github.com/google/uuid"

	"bcwebmcp/e2e/sandbox/al/value"
)

const tenantMediaTable = 2000000184

// A Media field holds the id of a row in Tenant Media, where AL reads the content.
var mediaMethods = methods{
	"HasValue":     on(func(id value.GUID, _ *Call) Value { return id != value.GUID{} }),
	"MediaId":      on(func(id value.GUID, _ *Call) Value { return id }),
	"ImportStream": importMedia,
}

func importMedia(c *Call) Value {
	s := c.Session
	table := s.Machine.Program.Tables[tenantMediaTable]
	if table == nil {
		unsupported("media without the table Tenant Media")
	}
	id, row := uuid.New(), s.NewRecord(table, false)
	row.SetValue(table.Named("ID"), id)
	row.SetValue(table.Named("Content"), &value.Blob{Bytes: slices.Clone(c.Args[0].(*value.Stream).Rest())})
	row.Insert(false)
	s.assign(c.Node.Receiver, id)
	return id
}
