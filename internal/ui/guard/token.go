package guard

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"
)

// Access is whether a request may write.
type Access int

// The levels of access.
const (
	// ReadOnly is for all on a server that is open to the network and has no token.
	ReadOnly Access = iota
	// NeedsToken could write with the token.
	NeedsToken
	// Open is for all on a loopback server without a token.
	Open
	// SignedIn has shown the token.
	SignedIn
)

const cookieName = "ethos_session"

// Access says whether a request may write. A token holds on loopback too, since
// a proxy may stand in front.
func (g *Guard) Access(r *http.Request) Access {
	switch {
	case g.opts.Token == "" && g.opts.Loopback:
		return Open
	case g.opts.Token == "":
		return ReadOnly
	}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") &&
		g.isToken(token) {
		return SignedIn
	}
	if c, err := r.Cookie(cookieName); err == nil && equal(c.Value, g.session) {
		return SignedIn
	}
	return NeedsToken
}

// SignIn lets a browser write, if it gave the token.
func (g *Guard) SignIn(w http.ResponseWriter, r *http.Request, token string) bool {
	if !g.isToken(token) {
		return false
	}
	http.SetCookie(w, cookie(r, g.session, 0))
	return true
}

// SignOut undoes SignIn.
func (g *Guard) SignOut(w http.ResponseWriter, r *http.Request) { http.SetCookie(w, cookie(r, "", -1)) }

func cookie(r *http.Request, value string, maxAge int) *http.Cookie {
	return &http.Cookie{
		Name: cookieName, Value: value, Path: "/", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteStrictMode,
		Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"), // only a proxy in front can speak TLS
	}
}

func (g *Guard) isToken(given string) bool {
	return g.opts.Token != "" && equal(strings.TrimSpace(given), g.opts.Token)
}

// equal compares digests, so that its time does not even give the length away.
func equal(a, b string) bool {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}
