//go:build !amd64 && !arm64

package tensor

func accelerated() []*path { return nil }
