package main

import (
	"testing"

	"ethos/internal/ui/cli/clitest"
)

func TestHelpHasAnExampleOfEveryVerb(t *testing.T) { clitest.Help(t, program) }

func TestDocsCommandsParse(t *testing.T) { clitest.Docs(t, program) }

func TestDocsHaveTheReference(t *testing.T) { clitest.Reference(t, program()) }
