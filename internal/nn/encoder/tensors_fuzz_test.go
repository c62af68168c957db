package encoder

import (
	"encoding/binary"
	"testing"
)

// A file gives no more numbers than it holds, in shapes that fit them.
func FuzzTensors(f *testing.F) {
	f.Add(`{"a":{"dtype":"F32","shape":[2,1],"data_offsets":[0,8]},"__metadata__":{"b":"c"}}`, []byte("12345678"))
	f.Add(`{"a":{"dtype":"F16","shape":[1],"data_offsets":[0,2]},`+
		`"b":{"dtype":"BF16","shape":[0,18446744073709551615],"data_offsets":[2,2]}}`, []byte("12"))
	f.Add(`{"a":{"dtype":"F32","shape":[4294967296,4294967296],"data_offsets":[0,0]}}`, []byte{})
	f.Fuzz(func(t *testing.T, header string, data []byte) {
		size := binary.LittleEndian.AppendUint64(nil, uint64(len(header)))
		file, err := parseTensors(append(append(size, header...), data...))
		if err != nil {
			return
		}
		numbers := 0
		for name, m := range file.byName {
			numbers += len(m.Data)
			if m.Rows < 0 || m.Cols < 0 || m.Rows > len(data) || m.Cols > len(data) ||
				len(m.Data) != m.Rows*m.Cols || 2*numbers > len(data) {
				t.Errorf("%q is %d by %d, with %d numbers from %d bytes", name, m.Rows, m.Cols, len(m.Data), len(data))
			}
		}
	})
}
