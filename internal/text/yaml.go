package text

import "bytes"

// YAMLAdvice names a cause of faults that nobody can see in an editor. It is ""
// or goes on from a message.
func YAMLAdvice(text []byte) string {
	switch {
	case bytes.Contains(text, []byte(":\u00a0")) || bytes.Contains(text, []byte("\n\u00a0")):
		return "; there is a no-break space in place of a space, so type it again"
	case bytes.Contains(text, []byte("\n\t")):
		return "; indent with spaces, not tabs"
	case bytes.HasPrefix(text, []byte("```")):
		return "; remove the lines that start with ```"
	}
	return ""
}
