package pages

import (
	"slices"
)

type dialog struct {
	Dialog
	reply *Command // nil until it is answered
}

// push shows a dialog once those before it are answered.
func (s *Session) push(shown Dialog) *dialog {
	s.lastDialog++
	shown.ID = s.lastDialog
	d := &dialog{Dialog: shown}
	s.dialogs = append(s.dialogs, d)
	return d
}

// answer closes the open dialog. Any other command was sent before the client saw it, and is dropped.
func (s *Session) answer(command Command) {
	if (command.Type == Answer || command.Type == Upload) && command.Dialog == s.dialogs[0].ID {
		s.Resume(command)
		s.dialogs[0].reply = &command
		s.dialogs = s.dialogs[1:]
	}
}

func (s *Session) ask(shown Dialog) *Command {
	d := s.push(shown)
	s.await(func() bool { return d.reply != nil })
	return d.reply
}

// person implements interp.UI.
type person struct{ *Session }

func (s person) Confirm(question string, suggested bool) bool {
	shown := Dialog{Kind: "confirm", Text: question, Default: "no"}
	if suggested {
		shown.Default = "yes"
	}
	return s.ask(shown).Value == "yes"
}

// Message does not wait: the person sees it when AL has finished or asks something.
func (s person) Message(text string) { s.push(Dialog{Kind: "message", Text: text, Default: "ok"}) }

func (s person) Hyperlink(url string) { s.emit(Effect{Type: Hyperlink, URL: url}) }

func (s person) Download(name string, content []byte) {
	s.emit(Effect{Type: Download, Name: name, Data: slices.Clone(content)})
}

func (s person) Upload() (name string, content []byte, ok bool) {
	reply := s.ask(Dialog{Kind: "upload"})
	return reply.Value, reply.Data, reply.Type == Upload
}
