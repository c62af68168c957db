package tokenizer

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/nn/tokenizer/tokenizertest"
)

var (
	words  = strings.Fields("[PAD] [UNK] [CLS] [SEP] [MASK] ban ##s ##n ##ned cafe Café sep [ ] ’ $ 死 刑 a ##a i")
	merges = []string{"a n", "b an", "Ġ ban", "b a", "' s", "a a", "Ã ©", "Ġ Ġ"}
)

func mustLoad(t testing.TB, dir string) *Tokenizer {
	t.Helper()
	tok, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return tok
}

// folder writes a tokenizer.json into a new folder.
func folder(t testing.TB, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "tokenizer.json"), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func uncased(t testing.TB) *Tokenizer {
	t.Helper()
	dir := t.TempDir()
	if err := tokenizertest.WriteWordPiece(dir, words[tokenizertest.Reserved:]); err != nil {
		t.Fatal(err)
	}
	return mustLoad(t, dir)
}

// byteVocabulary gives the pieces of a byte-level vocabulary by id, and as JSON.
func byteVocabulary() ([]string, string) {
	pieces := []string{"<s>", "<pad>", "</s>"}
	for r := '!'; r <= 'Ń'; r++ {
		pieces = append(pieces, string(r))
	}
	for _, merge := range merges {
		pieces = append(pieces, strings.ReplaceAll(merge, " ", ""))
	}
	ids := map[string]int{}
	for id, piece := range pieces {
		ids[piece] = id
	}
	return pieces, marshal(ids)
}

func marshal(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}

// byteLevelFile is a tokenizer.json of RoBERTa's kind.
func byteLevelFile(vocabulary string, merges any, prefixSpace bool) string {
	return fmt.Sprintf(`{
		"normalizer": null, "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": %t},
		"post_processor": {"type": "RobertaProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2], "trim_offsets": true},
		"model": {"vocab": %s, "merges": %s}}`, prefixSpace, vocabulary, marshal(merges))
}

func roberta(t testing.TB, prefixSpace bool) *Tokenizer {
	t.Helper()
	_, vocabulary := byteVocabulary()
	return mustLoad(t, folder(t, byteLevelFile(vocabulary, merges, prefixSpace)))
}

// checkTokens compares each text's tokens, written piece=source.
func checkTokens(t *testing.T, tok *Tokenizer, pieces []string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		var got []string
		for _, token := range tok.Encode(text) {
			got = append(got, pieces[token.ID]+"="+text[token.Start:token.End])
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWordPiece(t *testing.T) {
	long := strings.Repeat("a", 101)
	checkTokens(t, uncased(t), words, map[string]string{
		"":                   "",
		"Banned\u00a0\tbans": "ban=Ban ##ned=ned ban=ban ##s=s",
		"banx ban":           "[UNK]=banx ban=ban",
		"CAFÉ cafe\u0301 İ":  "cafe=CAFÉ cafe=cafe i=İ",
		"$a’ban":             "$=$ a=a ’=’ ban=ban",
		"a死刑a":               "a=a 死=死 刑=刑 a=a",
		"b\u00ada\x00n\xff":  "ban=b\u00ada\x00n",
		"[SEP]":              "[=[ sep=SEP ]=]",
		long + "aa ban":      "[UNK]=" + long + "aa ban=ban",
	})
}

func TestCasedWordPiece(t *testing.T) {
	cased := mustLoad(t, folder(t, `{
		"normalizer": {"type": "BertNormalizer", "lowercase": false}, "pre_tokenizer": {"type": "BertPreTokenizer"},
		"post_processor": {"type": "BertProcessing"},
		"model": {"vocab": {"[UNK]": 1, "ban": 5, "cafe": 9, "Café": 10}, "unk_token": "[UNK]"}}`))
	checkTokens(t, cased, words, map[string]string{"Café Ban": "Café=Café [UNK]=Ban"})
}

func TestByteLevel(t *testing.T) {
	pieces, vocabulary := byteVocabulary()
	var pairs [][]string
	for _, merge := range merges {
		pairs = append(pairs, strings.Fields(merge))
	}
	withPairs := mustLoad(t, folder(t, byteLevelFile(vocabulary, pairs, false)))
	for _, tok := range []*Tokenizer{roberta(t, false), withPairs} {
		checkTokens(t, tok, pieces, map[string]string{
			"ban ban's": "ban=ban Ġban=ban 's='s", // "a n" outranks "b a"
			"aaa":       "aa=aa a=a",
			"a   ban ":  "a=a ĠĠ= Ġban=ban Ġ=",
			"éè":        "Ã©=é Ã=è ¨=è",
			"\xffa\xc3": "ÿ=\xff a=a Ã=\xc3",
			"</s>":      "<=< /=/ s=s >=>",
		})
	}
	checkTokens(t, roberta(t, true), pieces, map[string]string{"ban ban": "Ġban=ban Ġban=ban", "": ""})
}

func TestWordsAreCutAsByGPT2(t *testing.T) {
	want := []string{"I", "'ll", " pay", " $", "50", " ", " now", "\n", "\n", "Été", " '", "s", "!'", "t", " \t "}
	var got []string
	for text := strings.Join(want, ""); text != ""; {
		n := wordLength(text)
		got, text = append(got, text[:n]), text[n:]
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPair(t *testing.T) {
	templated := mustLoad(t, folder(t, `{
		"pre_tokenizer": {"type": "BertPreTokenizer"}, "model": {"vocab": {"?": 0}, "unk_token": "?"},
		"post_processor": {"type": "TemplateProcessing", "special_tokens": {"S": {"ids": [5]}},
			"single": [{"Sequence": {"id": "A"}}],
			"pair": [{"Sequence": {"id": "A"}}, {"SpecialToken": {"id": "S", "type_id": 1}}, {"Sequence": {"id": "B", "type_id": 1}}]}}`))
	bert, a, b := uncased(t), []Token{{ID: 7}, {ID: 8}}, []Token{{ID: 9}}
	for name, c := range map[string]struct {
		tok  *Tokenizer
		b    []Token
		want string // ids, types, firstOfB
	}{
		"BERT":       {bert, b, "[2 7 8 3 9 3] [0 0 0 0 1 1] 4"},
		"single":     {bert, nil, "[2 7 8 3] [0 0 0 0] 4"},
		"empty text": {bert, bert.Encode(""), "[2 7 8 3 3] [0 0 0 0 1] 4"},
		"RoBERTa":    {roberta(t, false), b, "[0 7 8 2 2 9 2] [0 0 0 0 0 0 0] 5"},
		"template":   {templated, b, "[7 8 5 9] [0 0 1 1] 3"},
	} {
		ids, types, first := c.tok.Pair(a, c.b)
		if got := fmt.Sprint(ids, types, first); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestLoadSaysWhatIsWrong(t *testing.T) {
	const bert = `"pre_tokenizer": {"type": "BertPreTokenizer"}, "model": {"vocab": {}}`
	_, vocabulary := byteVocabulary()
	for want, content := range map[string]string{
		"end of JSON":        `{"model":`,
		`model "Unigram"`:    `{"model": {"type": "Unigram", "vocab": [["a", 0.5]]}}`,
		`normaliser "NFKC"`:  `{"normalizer": {"type": "NFKC"}, ` + bert + `}`,
		"added words":        `{"added_tokens": [{"content": "covid"}], ` + bert + `}`,
		"each sequence once": `{"post_processor": {"type": "TemplateProcessing"}, ` + bert + `}`,
		"the unknown token":  `{"post_processor": {"type": "BertProcessing"}, ` + bert + `}`,
		`lacks "xy"`:         byteLevelFile(vocabulary, []string{"x y"}, false),
		"not byte-level":     byteLevelFile(`{"<s>": 0, "</s>": 1}`, []string{}, false),
		`normaliser "NFKD"`:  unigramFile(`{"type": "NFKD"}`, unigramVocabulary),
		`normaliser "Repl`:   unigramFile(`{"type": "Replace", "pattern": {"Regex": "a+"}}`, unigramVocabulary),
		"character map":      unigramFile(`{"type": "Precompiled", "precompiled_charsmap": "/wAAAA=="}`, "[]"),
		"piece and a score":  unigramFile("null", `[["[UNK]", 0], ["a"]]`),
		"no unknown token":   unigramFile("null", `[]`),
	} {
		if _, err := Load(folder(t, content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "has no tokenizer") {
		t.Errorf("an empty folder gives %v", err)
	}
}

func TestHugeWord(t *testing.T) {
	text := strings.Repeat("a", 1<<18)
	if diff := cmp.Diff([]Token{{1, 0, len(text)}}, uncased(t).Encode(text)); diff != "" {
		t.Error(diff)
	}
	if got := len(roberta(t, false).Encode(text)); got != len(text)/2 {
		t.Errorf("got %d tokens, want %d of aa", got, len(text)/2)
	}
}

func TestCacheIsBoundedAndShared(t *testing.T) {
	tok := roberta(t, false)
	want := tok.Encode("ban ban's")
	var group sync.WaitGroup
	for worker := range 4 {
		group.Go(func() {
			for i := range cacheWords / 3 {
				tok.Encode(fmt.Sprint(4*i + worker))
				if got := tok.Encode("ban ban's"); !slices.Equal(got, want) {
					t.Errorf("got %v, want %v", got, want)
					return
				}
			}
		})
	}
	group.Wait()
	if size := len(tok.model.(*byteLevel).merger.cache); size > cacheWords {
		t.Errorf("the cache holds %d words", size)
	}
}

func FuzzOffsetsLieInTheTextInOrder(f *testing.F) {
	for _, seed := range []string{"Café bans 死刑", " \n 's👍🏽 ", "\x80\x80\xf0\x9f a\xe2\x80", "\u0301İ\x00", "é\x80"} {
		f.Add(seed)
	}
	tokenizers := []*Tokenizer{uncased(f), roberta(f, false), roberta(f, true), deberta(f)}
	f.Fuzz(func(t *testing.T, text string) {
		for _, tok := range tokenizers {
			previous := 0
			for _, token := range tok.Encode(text) {
				if token.Start < previous || token.End < token.Start || token.End > len(text) {
					t.Fatalf("%q: %v is out of place", text, token)
				}
				if utf8.ValidString(text) && !utf8.ValidString(text[token.Start:token.End]) {
					t.Fatalf("%q: %v cuts a character", text, token)
				}
				previous = token.Start
			}
		}
	})
}
