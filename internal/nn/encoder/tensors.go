package encoder

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/nlpodyssey/safetensors"
	"github.com/x448/float16"

	"ethos/internal/nn/tensor"
	"ethos/internal/sys/disk"
)

// tensors are the content of a safetensors file. A vector is a matrix of one row.
type tensors struct {
	byName map[string]tensor.Matrix
	notes  map[string]string
	// half names the tensors that write rounds, in place, to 16 bits.
	half map[string]bool
}

// parseTensors leaves out tensors that are not floats, such as position ids.
func parseTensors(content []byte) (tensors, error) {
	_, header, err := safetensors.ReadMetadata(content)
	if err != nil {
		return tensors{}, err
	}
	file, err := safetensors.Deserialize(content)
	if err != nil {
		return tensors{}, err
	}
	t := tensors{byName: map[string]tensor.Matrix{}, notes: header.Metadata()}
	for _, named := range file.Tensors() {
		view := named.TensorView
		shape, data := view.Shape(), view.Data()
		if len(shape) == 1 {
			shape = []uint64{1, shape[0]}
		}
		var value func(i int) float32
		switch view.DType() {
		case safetensors.F32:
			value = func(i int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])) }
		case safetensors.BF16:
			value = func(i int) float32 { return math.Float32frombits(uint32(binary.LittleEndian.Uint16(data[2*i:])) << 16) }
		case safetensors.F16:
			value = func(i int) float32 { return float16.Frombits(binary.LittleEndian.Uint16(data[2*i:])).Float32() }
		}
		// An empty tensor may claim any number of rows or columns.
		if value == nil || len(shape) != 2 || len(data) == 0 {
			continue
		}
		m := tensor.New(int(shape[0]), int(shape[1]))
		for i := range m.Data {
			m.Data[i] = value(i)
		}
		t.byName[named.Name] = m
	}
	return t, nil
}

func readTensors(path string) (tensors, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return tensors{}, err
	}
	t, err := parseTensors(content)
	if err != nil {
		return t, fmt.Errorf("%s is not a whole safetensors file: %w", path, err)
	}
	return t, nil
}

// write replaces the file whole or not at all.
func (t tensors) write(path string) error {
	views := map[string]safetensors.TensorView{}
	for name, m := range t.byName {
		kind, values := safetensors.F32, any(m.Data)
		if t.half[name] {
			bits := make([]uint16, len(m.Data))
			for i, v := range m.Data {
				rounded := float16.Fromfloat32(v)
				bits[i], m.Data[i] = rounded.Bits(), rounded.Float32()
			}
			kind, values = safetensors.F16, bits
		}
		data, err := binary.Append(nil, binary.LittleEndian, values)
		if err != nil {
			return err
		}
		if views[name], err = safetensors.NewTensorView(kind, []uint64{uint64(m.Rows), uint64(m.Cols)}, data); err != nil {
			return err
		}
	}
	return disk.Write(path, func(f io.Writer) error {
		w := bufio.NewWriter(f)
		if err := safetensors.SerializeToWriter(views, t.notes, w); err != nil {
			return err
		}
		return w.Flush()
	})
}
