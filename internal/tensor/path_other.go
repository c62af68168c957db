//go:build !amd64

package tensor

func accelerated() []*path { return nil }
