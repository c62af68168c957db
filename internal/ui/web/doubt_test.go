package web

import (
	"os"
	"path/filepath"
	"testing"
)

func TestDoubtsShowTheirReasonAndLink(t *testing.T) {
	const export = `<mediawiki><siteinfo><base>https://en.wikiquote.org/wiki/Main_Page</base></siteinfo><page><title>Ada Okafor</title><revision><text>
== Disputed ==
* The death penalty is cruel and barbaric, and we must abolish it.
** No book of hers has it. &lt;script&gt;
== Misattributed ==
* I support the death penalty because it deters murder.
** From a forged letter.
</text></revision></page></mediawiki>`
	const table = "speaker,text\nAda Okafor,\"The death penalty is cruel and barbaric, and we must abolish it.\"\nAda Okafor,I support the death penalty because it deters murder.\n"
	dir := t.TempDir()
	for name, content := range map[string]string{"quotes.xml": export, "quotes.csv": table} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	h := New(engine(t, dir), Options{})
	const page = "https://en.wikiquote.org/wiki/Ada_Okafor"
	body := expect(t, h, penalty, 200, "barbaric", "Disputed:", "No book of hers has it.", `href="`+page+`#Disputed"`, "!deters", "!<script>")
	expect(t, h, linkNamed(t, body, why), 200, "To cite", "[Wikiquote lists them as disputed ("+page+"#Disputed)")
	expect(t, h, "/person?name=Ada+Okafor", 200, "Withheld as misattributed", "deters murder", "From a forged letter.", `href="`+page+`#Misattributed"`)
}
