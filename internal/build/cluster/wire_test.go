package cluster

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/build"
	"ethos/internal/corpus"
)

// fill gives every field a value, so that one which does not travel shows.
func fill(t *testing.T, v reflect.Value) {
	switch {
	case !v.CanSet():
		t.Fatalf("a field of type %s is not exported, so it cannot travel", v.Type())
	case v.CanInt():
		v.SetInt(-7)
	case v.CanUint():
		v.SetUint(7)
	case v.CanFloat():
		v.SetFloat(1.0 / 3)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("caf\xe9")
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem())
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(t, v.Index(0))
	case v.Kind() == reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(t, key)
		fill(t, value)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i))
		}
	default:
		t.Fatalf("a %s cannot travel", v.Type())
	}
}

func TestResultsTravelUnchanged(t *testing.T) {
	type result struct {
		Mined       mined
		Predictions []corpus.Prediction
	}
	want := make([]result, 2)
	fill(t, reflect.ValueOf(&want[0]).Elem())
	// The store tells an empty list from none.
	want[1].Mined.Shard = &build.Shard{Mined: corpus.Mined{
		Pages:      []corpus.MinedPage{{Seeds: []corpus.Seed{}}, {Person: &corpus.Person{}}},
		Utterances: []corpus.Utterance{{Words: corpus.Words{Cautions: []corpus.Caution{}}}, {}},
	}}
	var wire bytes.Buffer
	var got []result
	err := errors.Join(writeFrame(&wire, want[0]), writeFrame(&wire, want[1]), readFrames(&wire, func(r result) error {
		got = append(got, r)
		return nil
	}))
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestADamagedFrameIsNeverUsed(t *testing.T) {
	const words = "I oppose the death penalty."
	var wire bytes.Buffer
	if err := writeFrame(&wire, words); err != nil {
		t.Fatal(err)
	}
	for i := 1; i < wire.Len(); i++ {
		flipped := bytes.Clone(wire.Bytes())
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, wire.Bytes()[:i]} {
			used := ""
			err := readFrames(bytes.NewReader(damaged), func(s string) error { used = s; return nil })
			if used != words && (used != "" || !errors.Is(err, errDamaged)) {
				t.Errorf("damage at byte %d gives %q, %v", i, used, err)
			}
		}
	}
}

func TestATaskStaysInItsFolder(t *testing.T) {
	dir := t.TempDir()
	var task bytes.Buffer
	if err := writeTask(&task, mineOrder{}, []attachment{{path: "../outside", from: "wire.go"}}); err != nil {
		t.Fatal(err)
	}
	err := readTask(&task, &mineOrder{}, filepath.Join(dir, "task"))
	if written, _ := os.ReadDir(dir); !errors.Is(err, errDamaged) || len(written) > 0 {
		t.Errorf("got %v, and wrote %v", err, written)
	}
}

// Any bytes in the exchange are a result, a task or damage, and a task writes only into its folder.
func FuzzObjects(f *testing.F) {
	var result, task bytes.Buffer
	err := errors.Join(writeFrame(&result, mined{End: &ending{Lines: 2}}),
		writeTask(&task, mineOrder{Files: []orderedFile{{Path: "0/a"}}}, []attachment{{path: "0/a", from: "workflow.go"}}))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(result.Bytes())
	f.Add(task.Bytes())
	f.Fuzz(func(t *testing.T, object []byte) {
		if err := readFrames(bytes.NewReader(object), func(mined) error { return nil }); err != nil && !errors.Is(err, errDamaged) {
			t.Errorf("a result gives %v", err)
		}
		dir := t.TempDir()
		_ = readTask(bytes.NewReader(object), &mineOrder{}, filepath.Join(dir, "task"))
		if written, _ := os.ReadDir(dir); len(written) > 1 || len(written) == 1 && written[0].Name() != "task" {
			t.Errorf("a task wrote %v", written)
		}
	})
}
