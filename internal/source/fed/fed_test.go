package fed

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/source/sourcetest"
)

const page = `<html><head><title>Grain - Federal Reserve Board</title></head><body><p>Menus are not part of a speech.</p>
<div id="article"><p>May 25, 2022</p><h3 class="title">Grain</h3><p class="speaker">Vice Chair Ada B. Okafor, Jr.</p>
<p>Inflation hurts the poorest most.<sup>1</sup></p><blockquote>Millers deserve a larger subsidy.</blockquote>
<p>1. Other studies find the same effect. Return to text</p></div></body></html>`

func TestAPageGivesItsSpeakersOwnWords(t *testing.T) {
	want := []string{"Ada B. Okafor Jr. (Vice Chair, Federal Reserve Board): Inflation hurts the poorest most."}
	if diff := cmp.Diff(want, sourcetest.Credits(t, Format, page)); diff != "" {
		t.Error(diff)
	}
}

func TestBylines(t *testing.T) {
	speaker, coauthors := Speaker("Governor Ada Okafor and Tomas Lind, Senior Economist")
	if speaker.Name != "Ada Okafor" || !cmp.Equal(coauthors, []string{"Tomas Lind"}) {
		t.Error(speaker, coauthors)
	}
	if speaker, _ := Speaker("Governor Ada Okafor will retire in May."); speaker.Name != "" {
		t.Error(speaker)
	}
}

func FuzzPage(f *testing.F) { sourcetest.FuzzFormat(f, Format, page) }
