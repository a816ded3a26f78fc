package pages

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"bcwebmcp/e2e/sandbox/al/interp"
	"bcwebmcp/e2e/sandbox/al/program"
	"bcwebmcp/e2e/sandbox/al/value"
)

// ResourceRoot is the path under which the files of control add-ins are served.
const ResourceRoot = "/Resources/ExtractedResources/"

const defaultAddInHeight = 100

// Resources returns the files that the program's control add-ins list, by the path that a client requests.
// A file that is missing, such as a bundle that has not been built, is left out.
func Resources(p *program.Program) map[string][]byte {
	resources := map[string][]byte{}
	for _, addIn := range p.AddIns {
		for _, property := range []string{"Scripts", "StyleSheets", "Images", "StartupScript"} {
			for _, name := range files(addIn, property) {
				if content, err := fs.ReadFile(addIn.App.Files, name); err == nil {
					resources[resourcePath(addIn)+"/"+name] = content
				}
			}
		}
	}
	return resources
}

// files returns the paths that a property lists, with wildcards expanded. URLs stay as they are.
func files(addIn *program.AddIn, property string) []string {
	var names []string
	for _, listed := range addIn.Properties.List(property) {
		matches, _ := fs.Glob(addIn.App.Files, path.Clean(strings.ReplaceAll(listed, `\`, "/")))
		if matches == nil {
			matches = []string{listed}
		}
		names = append(names, matches...)
	}
	return names
}

func resourcePath(addIn *program.AddIn) string {
	return fmt.Sprintf("%s%08X", ResourceRoot, crc32.ChecksumIEEE([]byte(addIn.App.ID+addIn.Name)))
}

// describe looks at an add-in's files only once, since pages are drawn after every event.
func (r *runtime) describe(addIn *program.AddIn) *AddIn {
	if r.addIns[addIn] == nil {
		r.addIns[addIn] = describeAddIn(addIn)
	}
	return r.addIns[addIn]
}

func describeAddIn(addIn *program.AddIn) *AddIn {
	height, err := strconv.Atoi(addIn.Properties.Text("RequestedHeight"))
	if err != nil {
		height = defaultAddInHeight
	}
	return &AddIn{
		Resources: resourcePath(addIn), Height: height, Scripts: files(addIn, "Scripts"),
		StyleSheets: files(addIn, "StyleSheets"), StartupScript: strings.Join(files(addIn, "StartupScript"), ""),
	}
}

// A pageControl is what AL holds when it names a control add-in or a test page's field.
type pageControl struct {
	*page
	control *program.Control
}

// CallAddIn implements interp.Pages.
func (r *runtime) CallAddIn(control interp.Value, procedure *program.Procedure, args []interp.Value) {
	target := control.(pageControl)
	call := Effect{Type: CallAddIn, View: target.id, Control: target.control.Name, Method: procedure.Name, Args: []json.RawMessage{}}
	for _, arg := range args {
		call.Args = append(call.Args, json.RawMessage(value.ToJSON(arg).String()))
	}
	r.desk.emit(call)
}

// runEvent runs the trigger for an add-in's event, if the page has one.
func (p *page) runEvent(control *program.Control, name string, encoded []json.RawMessage) {
	i := slices.IndexFunc(control.AddIn.Callbacks, func(event *program.Procedure) bool { return event.Name == name })
	if i < 0 {
		value.Fail("NavNCLAddIn", "The control add-in %s has no event %s.", control.AddIn.Name, name)
	}
	params := control.AddIn.Callbacks[i].Params
	if len(encoded) != len(params) {
		value.Fail("NavNCLAddIn", "The event %s takes %d argument(s), but was given %d.", name, len(params), len(encoded))
	}
	args := make([]interp.Value, len(params))
	for i, param := range params {
		args[i] = p.decode(encoded[i], param)
	}
	p.run(control.Triggers[name], args...)
}

func (p *page) decode(encoded json.RawMessage, param *program.Var) interp.Value {
	node, ok := value.ParseJSON(string(encoded))
	zero := p.al.Zero(param.Type)
	if _, wantsJSON := zero.(*value.JSON); ok && wantsJSON {
		return node
	}
	if ok && node.IsValue() {
		if v, err := value.English.Parse(node.Scalar, zero, value.XML); err == nil {
			return v
		}
	}
	value.Fail("NavNCLAddIn", "The argument for %s cannot be converted to %s.", param.Name, param.Type)
	return nil
}
