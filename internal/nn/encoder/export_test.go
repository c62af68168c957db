package encoder

import "ethos/internal/nn/tensor"

// Load reads a checkpoint and prepares it for fp32.
func Load(dir string) (*Network, error) {
	n, err := Read(dir)
	if err == nil {
		n.Prepare(tensor.FP32)
	}
	return n, err
}
