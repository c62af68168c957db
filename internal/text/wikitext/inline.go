package wikitext

import "strings"

// patterns give the text of simple inline templates. $1 to $9 are parameters,
// and $L is the last unnamed one. None is used twice, so nesting cannot multiply work.
var patterns = func() map[string]string {
	m := map[string]string{}
	for pattern, names := range map[string]string{
		"$1": `nowrap, nobr, no wrap, nobreak, small, smaller, big, larger, large, sc, smallcaps, small caps, nobold, noitalic, em, strong, abbr, tooltip,
			math, mvar, var, sup, sub, iast, pie, code, mono, overline, underline, u, vanchor, visible anchor, center, flag, flagu, flagcountry, ipalink,
			ipa link, not a typo, typo, proper name, as written, nihongo, nihongo2, nihongo4, nts, dts, date, polytonic, unicode, nastaliq, url,
			cuegloss, annotated link, keypress, ws, citation needed span, cn span, clarify span, baseball year, nfly, j`,
		"$L":       `lang, transl, transliteration, tlit, script, wikt-lang, rtl-lang, sort, resize, longitem, color, colour, font color, fontcolor`,
		"$2":       `langx`,
		"$1 $2":    `bibleverse, bibleref, bibleref2, bibleverse-lb, ship`,
		"c. $1":    `circa, c., ca`,
		"fl. $1":   `floruit, fl., fl`,
		"r. $1–$2": `reign, r.`,
		"$1 $3":    `oldstyledate`,
		"$1 $2 ":   `oldstyledatedy`,
		"$1%":      `percentage`,
		"€$1":      `€, euro`,
		"£$1":      `gbp, £`,
		"₹$1":      `inr, inrconvert`,
		"USS $1":   `uss`,
		"HMS $1":   `hms`,
		"$1-class": `sclass, sclass-`,
		"⟨$1⟩":     `angbr, angle bracket`,
		"×10^$1":   `e`,
		"$1 BCE":   `bce`,
		"$1 CE":    `ce`,
		"'":        `', ` + "`",
		"'s":       `'s`,
		`'"`:       `'", single double, single+double`,
		`"'`:       `"', double single, double+single`,
		`"`:        `-"`,
		"–":        `ndash, en dash, endash, --`,
		"—":        `mdash, em dash, emdash, long dash, mdashb`,
		" – ":      `snd, spnd, snds, sndash, spaced ndash, spaced en dash, spaced endash, dash`,
		" · ":      `·, •, dot, middot, bull`,
		" ":        `nbsp, spaces, space, sp, thinsp, hsp, hair space, pb, paragraph break, clear, -, br, break`,
		"-":        `nbhyph, hyphen`,
		" ... ":    `..., ellipsis, …`,
		"|":        `!, pipe`,
		"=":        `=`,
		"[":        `!(`,
		"]":        `)!`,
		"π":        `pi`,
		"CO2":      `co2`,
		"Lord":     `lord`,
	} {
		for name := range set(names) {
			m[name] = pattern
		}
	}
	return m
}()

var (
	// notes stand beside a sentence and are no part of it.
	notes = set(`r, rp, ref, refn, note, notetag, snf, #tag, cn, fact, citation, citation needed, clarify, who, whom, by whom, when, where, which, why, how,
		dubious, according to whom, page needed, dead link, better source, better source needed, failed verification, verify source, full citation needed,
		unreliable source?, original research?, or, vague, anchor, respell, audio, pronunciation, post-nominals, postnominals, post-nominals/gbr,
		flagicon, zh, korean, coord, harv, harvcol, isbn, sic, inflation-fn, update inline, weasel inline, disambiguation needed, dn, shy, wbr, zwsp`)
	notePrefixes  = []string{"sfn", "efn", "cite", "ipa", "harvnb", "harvp", "harvcolnb"}
	listTemplates = set(`hlist, ubl, ublist, unbulleted list, plainlist, plain list, flatlist, flat list, cslist, bulleted list, collapsible list`)
)

// template renders one template. after is the markup that follows it.
func (r *renderer) template(t Template, after string) {
	page := r.page
	if page != nil && r.depth == 0 {
		page.doc.Templates = append(page.doc.Templates, t)
	}
	if pattern, ok := patterns[t.Name]; ok {
		r.pattern(pattern, t.Params())
		return
	}
	_, quotation := quotationTemplates[t.Name]
	switch {
	case quotation && page != nil:
		page.quotation(t)
	case quotation:
		words, _ := quotedWords(t)
		r.value(words)
	case columnTemplates[t.Name] && page != nil:
		page.columns(t)
	case r.src.wikiquote && t.Name == "w":
		ps := t.Params()
		r.wikipediaLink(ps.Get("1"), ps.Get("2", "1"))
	case r.src.wikiquote && (t.Name == "citation" || strings.HasPrefix(t.Name, "cite ")):
		r.citation(t.Params())
	case r.src.wikiquote && strings.HasPrefix(t.Name, "#") && strings.Contains(t.Name, "date"): // #dateformat
		r.value(t.Params().Get("1"))
	case listTemplates[t.Name]:
		for _, v := range t.Params().Positional() {
			r.newline()
			v = v.trim()
			v.lo = v.hi - len(strings.TrimLeft(v.Raw(), "*#"))
			r.value(v)
		}
	case t.Name == "inflation" || t.Name == "inflation/year":
		r.gap() // its figure comes from the wiki's own price tables
	case !r.computed(t):
		// Between words, an unknown template most likely stood for one.
		if r.last() == ' ' && !isNote(t.Name) && strings.TrimSpace(after[:min(len(after), 4)]) != "" {
			r.gap()
		}
		r.dropped = true
	}
}

func isNote(name string) bool {
	for _, p := range notePrefixes {
		if strings.HasPrefix(name, p) {
			return true
		}
	}
	return notes[name]
}

func (r *renderer) pattern(pattern string, ps Params) {
	for i := 0; i < len(pattern); i++ {
		switch {
		case strings.HasPrefix(pattern[i:], "$L"):
			if vs := ps.Positional(); len(vs) > 0 {
				r.value(vs[len(vs)-1])
			}
			i++
		case pattern[i] == '$' && i+1 < len(pattern) && isDigit(pattern[i+1]):
			r.value(ps.Get(pattern[i+1:i+2], "text"))
			ps = withoutText(ps)
			i++
		default:
			r.write(pattern[i : i+1])
		}
	}
}

// withoutText keeps text=, which stands in for one missing parameter, from standing in for two.
func withoutText(ps Params) Params {
	for i := range ps {
		if ps[i].Name == "text" {
			ps[i].Value = Value{}
		}
	}
	return ps
}

// computed renders the templates that no pattern can, and reports whether t is one.
func (r *renderer) computed(t Template) bool {
	switch name := t.Name; {
	case name == "convert" || name == "cvt":
		r.write(quantity(r.words(t)))
	case name == "formatnum" || name == "val" || name == "format price" || name == "formatprice":
		r.write(thousands(r.word(t.Params().Get("1"))))
		if unit := r.word(t.Params().Get("u", "ul")); unit != "" {
			r.write(" " + unit)
		}
	case name == "frac" || name == "sfrac" || name == "fraction":
		r.write(fraction(r.words(t)))
	case name == "chem" || name == "chem2" || name == "linktext" || name == "sic" && t.args.lo < t.args.hi:
		r.write(strings.Join(r.words(t), ""))
	case name == "as of":
		ps := t.Params()
		if alt := ps.Get("alt"); alt.Raw() != "" {
			r.value(alt)
		} else if ps.Get("lc").Raw() != "" {
			r.write("as of " + date(r.words(t)))
		} else {
			r.write("As of " + date(r.words(t)))
		}
	case isDateTemplate(name):
		r.write(date(r.words(t)))
	case strings.HasPrefix(name, "lang-"):
		r.value(t.Params().Get("1", "text"))
	case name == "ill" || name == "illm" || strings.HasPrefix(name, "interlanguage link"):
		ps := t.Params()
		if len(ps.Get("1").Raw()) == 2 { // the old order put the language first
			r.value(ps.Get("lt", "2"))
		} else {
			r.value(ps.Get("lt", "1"))
		}
	case name == "sortname":
		r.sortname(t.Params())
	case name == "harvtxt" || name == "harvcoltxt":
		if w := r.words(t); len(w) > 1 {
			r.write(strings.Join(w[:len(w)-1], " & ") + " (" + w[len(w)-1] + ")")
		}
	case name == "usbill":
		if w := r.words(t); len(w) > 2 {
			r.write(billKinds[strings.ToLower(strings.ReplaceAll(w[1], ".", ""))] + " " + w[2])
		}
	case name == "uspl":
		r.write("Pub.L. " + strings.Join(r.words(t), "–"))
	case name == "us$" || name == "usd" || name == "us dollar":
		r.write("US$" + thousands(r.word(t.Params().Get("1"))))
	case name == "ushr":
		r.district(r.words(t))
	default:
		return false
	}
	return true
}

var billKinds = map[string]string{
	"hr": "H.R.", "h": "H.R.", "s": "S.", "hres": "H.Res.", "sres": "S.Res.", "hjres": "H.J.Res.", "hj": "H.J.Res.",
	"sjres": "S.J.Res.", "sj": "S.J.Res.", "hconres": "H.Con.Res.", "sconres": "S.Con.Res.",
}

func (r *renderer) word(v Value) string { return v.text(r.depth).Plain }

// words renders the unnamed parameters.
func (r *renderer) words(t Template) []string {
	var words []string
	for _, v := range t.Params().Positional() {
		words = append(words, r.word(v))
	}
	return words
}

// sortname is how sortable tables link a person: first name, last name, target.
func (r *renderer) sortname(ps Params) {
	name, start := r.word(ps.Get("1"))+" "+r.word(ps.Get("2")), len(r.buf)
	r.write(name)
	if target := r.word(ps.Get("3")); target != "" {
		name = target
	} else if dab := r.word(ps.Get("dab")); dab != "" {
		name += " (" + dab + ")"
	}
	if title := Title(name); title != "" && ps.Get("nolink").Raw() == "" {
		r.out.Links = append(r.out.Links, Link{Span: Span{Start: start, End: len(r.buf)}, Target: title})
	}
}

// district names a seat in the US House from a state, a number and a label or style letter.
func (r *renderer) district(w []string) {
	switch {
	case len(w) > 2 && len(w[2]) > 2:
		r.write(w[2])
	case len(w) > 1 && strings.EqualFold(w[1], "al"):
		r.write(w[0] + "'s at-large congressional district")
	case len(w) > 1:
		r.write(w[0] + "'s " + ordinal(w[1]) + " congressional district")
	}
}
