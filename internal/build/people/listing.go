package people

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text/names"
)

// unlisted is the reason for which Join gives a text without a speaker no person.
const unlisted = "passage of a text that no table of speakers names"

var extensions = regexp.MustCompile(`(\.(txt|text|md|vtt))?(\.(gz|bz2|xz|zst))?$`)

// fileKey folds a path to its name and the folder that holds it. Tables leave
// out extensions, and are typed on systems where case does not count.
func fileKey(file string) (folder, name string) {
	folder, name = path.Split(path.Clean(strings.ToLower(strings.ReplaceAll(file, `\`, "/"))))
	return strings.Trim(path.Base(folder), "./"), name[:extensions.FindStringIndex(name)[0]]
}

// ListedFiles finds what the tables of speakers say of the files of all utterances.
// A row that could mean two different texts means neither, and nor do rows that
// give one text to different speakers. The result does not depend on the order of
// either argument.
func ListedFiles(listings []corpus.Listing, all []corpus.File) map[corpus.File]*corpus.Listing {
	if len(listings) == 0 {
		return nil
	}
	rows := map[string][]corpus.Listing{}
	for _, l := range listings {
		_, name := fileKey(l.File)
		rows[name] = append(rows[name], l)
	}
	byFile := map[corpus.File]*corpus.Listing{}
	namesakes := map[string][]corpus.File{}
	for _, file := range all {
		if _, seen := byFile[file]; !seen && file.Path != "" {
			_, name := fileKey(file.Path)
			byFile[file], namesakes[name] = nil, append(namesakes[name], file)
		}
	}
	for name, files := range namesakes {
		for _, file := range files {
			var own []corpus.Listing
			for _, row := range rows[name] {
				if means(row, file, files) {
					own = append(own, row)
				}
			}
			byFile[file] = agreed(own)
		}
	}
	return byFile
}

// means reports whether a row is about file, of all the files that have its name.
func means(row corpus.Listing, file corpus.File, files []corpus.File) bool {
	folder, _ := fileKey(row.File)
	fits := func(f corpus.File) bool {
		own, _ := fileKey(f.Path)
		return folder == "" || own == "" || own == folder
	}
	for _, other := range files {
		if other.Digest != file.Digest && fits(other) {
			return false
		}
	}
	return fits(file)
}

// agreed is what all rows about one text agree on.
func agreed(rows []corpus.Listing) *corpus.Listing {
	if len(rows) == 0 {
		return nil
	}
	all := corpus.Listing{Speaker: rows[0].Speaker}
	for _, row := range rows {
		a, b := all.Speaker, row.Speaker
		if names.Key(a.Name) != names.Key(b.Name) || a.Delegation != b.Delegation ||
			strings.Join(a.Wikidata, " ") != strings.Join(b.Wikidata, " ") {
			return nil
		}
		if cmp.Or(comparePlainness(b.Name, a.Name), presentFirst(b.Credential, a.Credential)) < 0 {
			all.Speaker = b
		}
	}
	undisputed := func(field func(corpus.Listing) string) (value string) {
		for _, row := range rows {
			if v := field(row); value == "" {
				value = v
			} else if v != "" && v != value {
				return ""
			}
		}
		return value
	}
	all.Date = undisputed(func(l corpus.Listing) string { return l.Date })
	all.Source = undisputed(func(l corpus.Listing) string { return l.Source })
	all.Work = undisputed(func(l corpus.Listing) string { return l.Work })
	if undisputed(func(l corpus.Listing) string { return strings.Join(l.Coauthors, "\n") }) != "" {
		all.Coauthors = slices.MaxFunc(rows,
			func(a, b corpus.Listing) int { return len(a.Coauthors) - len(b.Coauthors) }).Coauthors
	}
	all.URL = undisputed(func(l corpus.Listing) string { return l.URL })
	return &all
}
