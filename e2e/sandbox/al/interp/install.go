package interp

import "bcwebmcp/e2e/sandbox/al/program"

// Install runs the install codeunits of the apps in one transaction.
func (s *Session) Install(apps ...*program.App) error {
	return s.runLifecycle("Install", apps, "OnInstallAppPerDatabase", "OnInstallAppPerCompany")
}

// Upgrade runs the upgrade codeunits of the apps in one transaction.
func (s *Session) Upgrade(apps ...*program.App) error {
	return s.runLifecycle("Upgrade", apps,
		"OnCheckPreconditionsPerDatabase", "OnCheckPreconditionsPerCompany", "OnUpgradePerDatabase",
		"OnUpgradePerCompany", "OnValidateUpgradePerDatabase", "OnValidateUpgradePerCompany")
}

func (s *Session) runLifecycle(subtype string, apps []*program.App, triggers ...string) error {
	s.installing = subtype
	defer func() { s.installing = "" }()
	return s.Transaction(func() {
		for _, app := range apps {
			for _, name := range triggers {
				for _, codeunit := range s.Machine.Codeunits(app, subtype) {
					for _, trigger := range codeunit.Triggers[name] {
						s.Call(s.NewCodeunit(codeunit), trigger)
					}
				}
			}
		}
	})
}

// Codeunits returns an app's codeunits of one Subtype, in file order.
func (m *Machine) Codeunits(app *program.App, subtype string) []*program.Codeunit {
	var codeunits []*program.Codeunit
	for _, object := range app.Objects {
		if object.Kind == program.CodeunitObject && object.Properties.Text("Subtype") == subtype {
			codeunits = append(codeunits, m.Program.Codeunits[object.ID])
		}
	}
	return codeunits
}
