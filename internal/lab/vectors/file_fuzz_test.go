package vectors

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"testing"
)

// Every vector that a file gives has the size that it reports.
func FuzzFiles(f *testing.F) {
	f.Add([]byte("2 2\nwage 0.5 -1\n. . . 1 2\nrent 1e3 2\n"))
	for _, size := range []int32{1, 1 << 30} {
		header := fastTextHeader{Size: size, Buckets: 1, Least: 3, Longest: 4, Entries: 1, Words: 1, Pruned: -1}
		model, _ := binary.Append(nil, binary.LittleEndian, header)
		model, _ = binary.Append(append(model, "wage\x00123456789\x00"...), binary.LittleEndian, []int64{2, int64(size), 0})
		f.Add(model)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, read := range []func(wanted) (int, error){
			func(w wanted) (int, error) {
				return readText(t.Context(), bytes.NewReader(data), w, func(string, ...any) {})
			},
			func(w wanted) (int, error) {
				return readFastText(t.Context(), bufio.NewReader(bytes.NewReader(data)), w)
			},
		} {
			w := wanted{"wage": nil, "rent": nil}
			size, err := read(w)
			for word, vector := range w {
				if err == nil && (size <= 0 || vector != nil && len(vector) != size) {
					t.Errorf("%q has %d numbers of %d", word, len(vector), size)
				}
			}
		}
	})
}
