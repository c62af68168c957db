package main

import "ethos/internal/lab"

func init() { lab.Register() }
