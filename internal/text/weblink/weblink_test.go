package weblink

import "testing"

func TestOnlyWebAddressesBecomeLinks(t *testing.T) {
	for _, c := range []struct{ written, checked, completed, host string }{
		{" https://WWW.Example.org/a?b=c ", "https://WWW.Example.org/a?b=c", "https://WWW.Example.org/a?b=c", "example.org"},
		{"www.example.org/a", "", "https://www.example.org/a", "example.org"},
		{"//example.org", "", "https://example.org", "example.org"},
		{written: "javascript://example.org/%0aalert(1)"},
		{written: "mailto:a@example.org"},
		{written: "https:/search"},
		{written: "http://:80/"},
	} {
		completed := Completed(c.written)
		if checked, host := Checked(c.written), Host(completed); checked != c.checked || completed != c.completed || host != c.host {
			t.Errorf("%q: got %q, %q and %q, want %+v", c.written, checked, completed, host, c)
		}
	}
}
