package value

import "strings"

// Locale is a session's language and regional format.
type Locale struct {
	ID  int    // the Windows language id
	Tag string // such as en-US

	decimalSign, thousandSign string
	dayFirst                  bool
	formulaLetters            string // current, day, week, month, quarter, year
	date, longDate, clock     string // format strings
	shortClock                string
	glossary                  map[string]string // nil for English
}

// English is en-US, the language that AL source is written in.
var English = &Locale{
	ID: 1033, Tag: "en-US", decimalSign: ".", thousandSign: ",", formulaLetters: "CDWMQY",
	date:       "<Closing><Month,2>/<Day,2>/<Year>",
	longDate:   "<Month Text> <Closing><Day>, <Year4>",
	clock:      "<Hours12>:<Minutes,2>:<Seconds,2> <AM/PM>",
	shortClock: "<Hours12,2>:<Minutes,2> <AM/PM>",
}

// German is de-DE: decimal commas, the day first and translated captions.
var German = &Locale{
	ID: 1031, Tag: "de-DE", decimalSign: ",", thousandSign: ".", dayFirst: true, formulaLetters: "LTWMQJ",
	date:       "<Closing><Day,2>.<Month,2>.<Year>",
	longDate:   "<Closing><Day>. <Month Text> <Year4>",
	clock:      "<Hours24,2>:<Minutes,2>:<Seconds,2>",
	shortClock: "<Hours24,2>:<Minutes,2>",
	glossary: map[string]string{
		"Yes": "Ja", "No": "Nein", "All": "Alle", "Open": "Offen", "Released": "Freigegeben",
		"Quote": "Angebot", "Order": "Auftrag", "Invoice": "Rechnung", "Credit Memo": "Gutschrift",
		"Blanket Order": "Rahmenauftrag", "Return Order": "Reklamation", "Payment": "Zahlung",
		"Refund": "Erstattung", "Ship": "Liefern", "Sale": "Verkauf", "Purchase": "Einkauf",
		"Customer": "Debitor", "Vendor": "Kreditor", "Item": "Artikel", "G/L Account": "Sachkonto",
		"No.": "Nr.", "Name": "Name", "Description": "Beschreibung", "Address": "Adresse", "City": "Ort",
		"Quantity": "Menge", "Amount": "Betrag", "Blocked": "Gesperrt", "Inventory": "Lagerbestand",
		"Posting Date": "Buchungsdatum", "Due Date": "Fälligkeitsdatum", "Document Type": "Belegart",
	},
}

// LocaleOf finds a locale by its Windows language id, or returns nil.
func LocaleOf(id int) *Locale {
	return map[int]*Locale{English.ID: English, German.ID: German}[id]
}

// Translate returns a caption in the locale's language. One that the glossary
// lacks is marked with the language, so that code relying on English shows up.
func (l *Locale) Translate(caption string) string {
	if l.glossary == nil || strings.TrimSpace(caption) == "" {
		return caption
	}
	if word, ok := l.glossary[caption]; ok {
		return word
	}
	return caption + " [" + l.Tag[:2] + "]"
}
