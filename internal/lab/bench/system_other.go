//go:build !linux && !darwin

package bench

import "os"

func peak(*os.ProcessState) int64 { return 0 }

func forgetPeak() {}

func machine() (processor string, memory int64) { return os.Getenv("PROCESSOR_IDENTIFIER"), 0 }
