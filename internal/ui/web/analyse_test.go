package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"ethos/internal/app/analyse"
)

func TestAnalysePage(t *testing.T) {
	// Without a token this server takes no writes, and analysing is none.
	site := graphSite(t)
	post := func(form url.Values, status int, parts ...string) {
		t.Helper()
		expect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			r := httptest.NewRequest(http.MethodPost, "/analyse", strings.NewReader(form.Encode()))
			r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			site.ServeHTTP(w, r)
		}), "/analyse", status, parts...)
	}
	expect(t, site, "/analyse?topic=zoos&text=Hidden", 200, "Nothing is stored", `value="zoos"`, "20,000 characters", "example", "!Hidden")
	post(url.Values{"example": {"1"}}, 200, "The minimum wage should be raised", "Harbour town",
		`<mark class="pro"`, "+ For", "I support raising", `<mark class="con"`, "− Against", "destroy jobs", "will vote in March.",
		"Quotations", "Nora Quill", "Tobias Venn")
	post(url.Values{"topic": {"<i>kites</i>"}, "text": {"</textarea><script>x</script> “A <u>kite</u> flew over the hill today,” said Nora Quill."}}, 200,
		"We should support &lt;i&gt;kites", "No sentence surely", "&lt;script&gt;", "Quotations", "&lt;u&gt;kite", "!<script>", "!<i>", "!<u>")
	post(url.Values{"text": {"Kept for another try."}}, 400, "Name a topic", "Kept for another try.")
	post(url.Values{"topic": {"zoos"}, "text": {strings.Repeat("字", analyse.MaxCharacters) + "end"}}, 413, "has 20003 characters", "字end</textarea>")
}
