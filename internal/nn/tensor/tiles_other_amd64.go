//go:build !linux

package tensor

func tilesAllowed() bool { return false }
