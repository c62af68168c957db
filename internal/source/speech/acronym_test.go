package speech

import "testing"

func TestAnAcronymBeforeAColonInterruptsNoSpeech(t *testing.T) {
	const speech = "Speaker: Ada Okafor\n\nI came here to talk about the risks of the NBFI sector, which we must watch.\n\n" +
		"NBFI: The Risks\n\nWe must ask these firms for more capital.\n\nHECKLER: No!\n"
	turns := parse(speech).Turns
	if len(turns) != 1 || turns[0].Label != "HECKLER" {
		t.Errorf("got the turns %+v", turns)
	}
}
