package office

import (
	"strings"
	"unicode"

	"github.com/ledongthuc/pdf"
	"golang.org/x/text/encoding/charmap"

	"ethos/internal/source/authored"
)

// font gives the text and the width of each code of a string.
type font struct {
	encoding pdf.TextEncoding
	// codeSize is 2 bytes for a composite font, and otherwise 1.
	codeSize int
	// widths are in thousandths of the font's size.
	widths map[int]float64
	usual  float64
	texts  map[string]string
}

// fontNamed reads a font once for all the pages that use it.
func (t *pageTree) fontNamed(resources pdf.Value, name string) *font {
	v := resources.Key("Font").Key(name)
	key := v.String()
	if t.fonts[key] == nil {
		t.fonts[key] = newFont(v)
	}
	return t.fonts[key]
}

func newFont(v pdf.Value) *font {
	checkSize(v.Key("ToUnicode"))
	f := &font{encoding: (&pdf.Font{V: v}).Encoder(), codeSize: 1, widths: map[int]float64{}, texts: map[string]string{}}
	if v.Key("Subtype").Name() == "Type0" {
		f.readComposite(v.Key("DescendantFonts").Index(0))
		if v.Key("ToUnicode").IsNull() {
			f.encoding = nil // Its codes are numbers of drawings, and no letters.
		}
		return f
	}
	first, widths := int(v.Key("FirstChar").Int64()), v.Key("Widths")
	scale := 1.0
	if m := v.Key("FontMatrix"); m.Len() > 0 {
		scale = 1000 * m.Index(0).Float64()
	}
	for i := range widths.Len() {
		f.widths[first+i] = scale * widths.Index(i).Float64()
	}
	if widths.Len() == 0 {
		f.usual = 450 // The standard fonts need not list their widths.
	}
	return f
}

// readComposite reads widths that are listed as "first [w1 w2 …]" or "first last w".
func (f *font) readComposite(descendant pdf.Value) {
	const lastCode = 0xffff
	f.codeSize, f.usual = 2, 1000
	if usual := descendant.Key("DW"); !usual.IsNull() {
		f.usual = usual.Float64()
	}
	list := descendant.Key("W")
	for i, total := 0, 0; i+1 < list.Len() && total <= lastCode; i += 2 {
		first, next := max(0, int(list.Index(i).Int64())), list.Index(i+1)
		if next.Kind() == pdf.Array {
			for j := range next.Len() {
				f.widths[first+j] = next.Index(j).Float64()
			}
			total += next.Len()
			continue
		}
		width := list.Index(i + 2).Float64()
		for code := first; code <= min(int(next.Int64()), lastCode); code++ {
			f.widths[code] = width
			total++
		}
		i++
	}
}

var ligatures = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl")

// glyph returns the text of one code, which is a gap where the font does not say, and its width.
func (f *font) glyph(code string) (text string, width float64) {
	number := 0
	for i := range len(code) {
		number = number<<8 | int(code[i])
	}
	width, listed := f.widths[number]
	if !listed {
		width = f.usual
	}
	if text, known := f.texts[code]; known {
		return text, width
	}
	if text = authored.Gap; f.encoding != nil {
		text = ligatures.Replace(strings.Map(legible, f.encoding.Decode(code)))
	}
	f.texts[code] = text
	return text, width
}

func legible(r rune) rune {
	// The library ignores the encoding that a font's differences are from, which is nearly always this one.
	if r >= 0x80 && r < 0xa0 {
		r = charmap.Windows1252.DecodeByte(byte(r))
	}
	switch {
	case r == '\t' || r == '\u00a0':
		return ' '
	case r == '\uf0b7': // Word's bullet
		return '•'
	case r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Co):
		return []rune(authored.Gap)[0]
	}
	return r
}
