package simulation

// A Focus makes rare events common, so that a fault which needs them shows in a short run. The zero value changes nothing.
type Focus struct {
	// Tool, if set, is the only write tool that agents call.
	Tool string
	// Hazard befalls much of what it can.
	Hazard Hazard
}

// A Hazard is something that goes wrong at the worst moment.
type Hazard int

// The hazards.
const (
	SecondStepMishap Hazard = iota + 1
	ConfinedUnderDialog
	OvertakenByPage
)

// risk returns the chance of a hazard.
func (f Focus) risk(hazard Hazard, usual float64) float64 {
	if f.Hazard == hazard {
		return 0.3
	}
	return usual
}

func (f Focus) allows(tool *writeTool) bool { return f.Tool == "" || f.Tool == tool.name }
