package syntax

import "strings"

// TokenKind classifies a token.
type TokenKind uint8

// Kinds of token.
const (
	EOF    TokenKind = iota
	Word             // a keyword or a plain identifier
	Quoted           // a "quoted identifier"
	String
	Integer
	BigInteger
	Decimal
	Date
	Time
	DateTime
	Symbol
)

// Token is a token. Text has no quotes, and a literal no suffix.
type Token struct {
	Pos
	Kind TokenKind
	Text string
	key  string // what the grammar matches: a Word in lower case, or a Symbol
}

// Is reports whether t is the symbol, or the word given in lower case.
func (t Token) Is(key string) bool { return t.key == key }

// reserved words name nothing unless they are quoted.
var reserved = wordSet(`and asserterror begin break case div do downto else end event exit false for foreach if in
	mod not of or procedure repeat then to trigger true until var while with xor ` + declarationOnly)

// declarationWords are reserved only where code declares a name: a member may have one, and code may use it.
var declarationWords = wordSet(declarationOnly)

const declarationOnly = `actions area array chartpart cuegroup extends fieldattribute fieldelement fieldgroups indataset
	internal key local pageextension profileextension program protected runonclient securityfiltering suppressdispose
	tableelement tableextension temporary textattribute textelement withevents`

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
