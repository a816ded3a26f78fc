package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"bcwebmcp/build/altool"
	"bcwebmcp/build/project"
)

// targetFlags name an environment, outright or through launch.json.
type targetFlags struct {
	given                 altool.Target
	production            bool
	launch, configuration string
}

func (f *targetFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.given.EnvironmentName, "environment", "", "the `NAME` of an online sandbox")
	flags.BoolVar(&f.production, "production", false, "the online environment is a production one")
	flags.StringVar(&f.given.Tenant, "tenant", "", "the Entra tenant's `ID` or domain, or an on-premises tenant")
	flags.StringVar(&f.given.Server, "server", "", "the `URL` of an on-premises server")
	flags.StringVar(&f.given.ServerInstance, "instance", "", "its instance's `NAME`")
	flags.StringVar((*string)(&f.given.Port), "port", "", "the `NUMBER` of its developer port (default 7049)")
	flags.StringVar(&f.given.Authentication, "authentication", "", "its sign-in `METHOD`: UserPassword (default), Windows or AAD")
	flags.StringVar(&f.launch, "launch", "", "take the target from this launch.json `FILE`")
	flags.StringVar(&f.configuration, "configuration", "", "the `NAME` of a configuration in launch.json")
}

func (f *targetFlags) empty() bool { return *f == targetFlags{} }

// resolve reads launch.json unless the flags name a server or an environment. The other flags amend either.
func (f *targetFlags) resolve() (c altool.Configuration, err error) {
	c.Server, c.EnvironmentName = f.given.Server, f.given.EnvironmentName
	switch named := c.Server+c.EnvironmentName != ""; {
	case c.Server != "" && (c.EnvironmentName != "" || f.production), named && f.launch+f.configuration != "":
		return c, errors.New("name one target: with --environment, with --server, or from launch.json")
	case !named:
		if c, err = f.readLaunch(); err != nil {
			return c, err
		}
	}
	c.Tenant = cmp.Or(f.given.Tenant, c.Tenant)
	c.ServerInstance = cmp.Or(f.given.ServerInstance, c.ServerInstance)
	c.Port = cmp.Or(f.given.Port, c.Port)
	c.Authentication = cmp.Or(f.given.Authentication, c.Authentication)
	if f.production {
		c.EnvironmentType = altool.Production
	}
	if err = c.Complete(); err != nil && c.Name != "" {
		err = fmt.Errorf("configuration %q: %w", c.Name, err)
	}
	return c, err
}

func (f *targetFlags) readLaunch() (altool.Configuration, error) {
	if f.launch != "" {
		return altool.ReadLaunch(f.launch, f.configuration)
	}
	for _, folder := range []string{"al/app", "."} {
		c, err := altool.ReadLaunch(project.Path(folder, ".vscode/launch.json"), f.configuration)
		if !errors.Is(err, os.ErrNotExist) {
			return c, err
		}
	}
	return altool.Configuration{}, errors.New(`no target, and no al/app/.vscode/launch.json. Give one of
  --environment NAME --tenant ID     an online sandbox
  --server URL --instance NAME       an on-premises server
  --launch FILE                      another project's launch.json`)
}
