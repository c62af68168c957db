package text

var prepositions = WordSet(`of to with against unlike from under about on upon than in into at for by like after before between among over through
		toward towards without alongside near despite`)

// IsPreposition reports whether a word in lower case is a common preposition.
func IsPreposition(word string) bool { return prepositions[word] }
