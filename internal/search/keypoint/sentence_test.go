package keypoint

import (
	"slices"
	"testing"
)

func TestSentencesLoseWhatSurroundsThem(t *testing.T) {
	got := sentences("(1/2) Low pay hurts us all. 💪 #Raise https://example.org/x\n✅ Cooks deserve more\r\nNow!")
	if want := []string{"Low pay hurts us all.", "Cooks deserve more"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatStandsAlone(t *testing.T) {
	for want, list := range map[bool][]string{
		true: {
			"Low pay keeps cooks in poverty.",
			"A higher minimum wage lifts families out of poverty.",
			"No cook in this country should go hungry.",
			"I back a raise because rents have doubled.",
		},
		false: {
			"Pay matters.", "It keeps cooks in poverty.", "And low pay keeps cooks in poverty.", "This bill lifts cooks out of poverty.",
			"The bill lifts cooks out of poverty.", "Today cooks are living in poverty.", "A new wage law just went into effect.",
			"We must raise the minimum wage now.", "I will always fight for our cooks.", "It's time to raise the minimum wage.",
			"Raise the minimum wage for every cook!", "I will fight on because we will not go back.", "A raise for cooks is long overdue.",
			"Why should cooks live in poverty?", "Low pay keeps cooks in…", "Low pay keeps cooks in...", "low pay keeps cooks in poverty.",
			`Some say "a raise kills jobs" every year.`, "Low pay is a tragedy, but a mandate is no answer.", "Low pay keeps @AdaCook in poverty.",
			"A big boost that will help many cooks.", "What a great help for our cooks.",
		},
	} {
		for _, s := range list {
			if standsAlone(s) != want {
				t.Errorf("standsAlone(%q) is %v", s, !want)
			}
		}
	}
}

func TestABarePositionSaysNothing(t *testing.T) {
	for s, want := range map[string]bool{
		"I will always stand up for a higher minimum wage, come what may.": false,
		"Raise the minimum wage! #RaiseTheWage":                            false,
		"I know that a raise will lift cooks out of poverty.":              true,
		"Rents have doubled in ten years.":                                 true,
	} {
		if saysSomething(wage, s) != want {
			t.Errorf("saysSomething(%q) is %v", s, !want)
		}
	}
}

func TestGeneralWordsAreClearest(t *testing.T) {
	last := 2.0
	for _, s := range []string{
		"A Minimum Wage helps Americans.",
		"A raise helps the cooks and the porters and the nurses and the drivers of every town.",
		"Verrand helps our cooks.",
		"Verrand helps the cooks of Tollmouth.",
		"Democrats hurt our cooks.",
	} {
		got := clarity(wage, s, map[string]bool{"verrand": true})
		if got >= last {
			t.Errorf("%q has clarity %.2f, no less than the one before", s, got)
		}
		last = got
	}
}
