package text

var prepositions = WordSet(`of to with against unlike from under about on upon than in into at for by like after before between among over through
		toward towards without alongside near despite`)

// IsPreposition reports whether a word in lower case is a common preposition.
func IsPreposition(word string) bool { return prepositions[word] }

// stopWords are in most sentences, whatever those are about. The index of passages leaves them out, so a word that
// is taken off the list is not found in older stores.
var stopWords = WordSet(`a about after all also an and are as at be been but by can could d did do does for from had
	has have he her him his how i if in into is it its just ll m may me more mr must my no not of on or ought our re s
	said says shall she should so t than that the their them there these they this those to us ve was we were what
	when which who why will with would you your`)

// weakWords say little of a sentence's subject, but a query may need them: "same sex", "right to own".
var weakWords = WordSet(`across again against already always am another any arent because before being between both
	cannot cant doesnt doing done dont down each even ever every further get gets having here im isnt itself ive let
	lets many might most much need needs never nor now off once one only onto other out over own same shouldnt simply
	since some still such thats themselves then theres through too under until up upon very way well weve where
	whether while whom within without wont yet`)

// IsStopWord reports whether a word, in Normalise's spelling, is too common to search for.
func IsStopWord(word string) bool { return stopWords[word] }

// IsContentWord reports whether a word, in Normalise's spelling, helps to tell what a sentence is about.
func IsContentWord(word string) bool { return !stopWords[word] && !weakWords[word] }
