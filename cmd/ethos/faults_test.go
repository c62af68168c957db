//go:build linux

package main

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"ethos/internal/model/registry"
	"ethos/internal/store"
)

var (
	kills     = flag.Int("kills", 2, "how many commands are killed, over all scenes in turn")
	killSeed  = flag.Uint64("kill-seed", 1, "chooses the points at which they are killed")
	killStage = flag.String("kill-stage", "", "the only stage to kill in, for scenes that have it")
	fullDisks = flag.Int("full-disks", 2, "how many scenes meet a full disk")
	roomGrows = flag.Float64("room-grows", 32, "by what factor the room on a full disk grows from try to try")
	smallDisk = flag.String("small-disk", "", "a small file system to fill, in place of a limit on the size of files")
	races     = flag.Int("races", 1, "how often two builds start at once on each kind of store")
)

func TestAKilledCommandRunsAgain(t *testing.T) {
	for i, sc := range scenes[:min(*kills, len(scenes))] {
		t.Run(sc.name, func(t *testing.T) {
			met := map[string][]string{} // the calls of each stage
			counts := map[step]int{}
			s := sc.stage(t, t.TempDir(), func(w workspace, args []string) {
				w.trace(args, sc.firstStage, func(at step) bool {
					if counts[at]++; counts[at] == 1 {
						met[at.stage] = append(met[at.stage], at.call)
					}
					return false
				})
			})
			random, order := rand.New(rand.NewPCG(*killSeed, uint64(i))), slices.Sorted(maps.Keys(met))
			random.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
			if met[*killStage] != nil {
				order = []string{*killStage}
			}
			share := (*kills + len(scenes) - 1 - i) / len(scenes)
			// Stages take turns, and a rare call counts as much as a common one.
			for try, hits := 0, 0; hits < share; try++ {
				if try > 2*share+10 {
					t.Fatalf("only %d of %d kills met a running command", hits, try)
				}
				stage := order[try%len(order)]
				target := step{stage, slices.Sorted(slices.Values(met[stage]))[random.IntN(len(met[stage]))]}
				nth, seen := 1+random.IntN(counts[target]), 0
				s.rewind()
				killed := s.trace(s.args, sc.firstStage, func(at step) bool {
					if at == target {
						seen++
					}
					return seen == nth
				})
				if killed { // threads may have taken fewer steps this time
					hits++
					fault := fmt.Sprintf("killed while %s, at %s %d of %d", stage, target.call, nth, counts[target])
					t.Log(fault)
					s.survives(fault)
				}
			}
		})
	}
}

// withRoom runs do with so many bytes left on the small disk, or else in each file.
func (w workspace) withRoom(room int64, do func(env ...string)) {
	if *smallDisk == "" {
		do(fmt.Sprint(fileLimit, "=", room))
		return
	}
	var disk syscall.Statfs_t
	w.must(syscall.Statfs(*smallDisk, &disk))
	free := int64(disk.Bavail) * disk.Bsize
	if free > 64<<20 || free < room {
		w.Fatalf("%s has %d bytes free; give it 16 MB", *smallDisk, free)
	}
	filler := filepath.Join(*smallDisk, "filler")
	w.must(os.WriteFile(filler, make([]byte, (free-room)/disk.Bsize*disk.Bsize), 0o644))
	defer func() { w.must(os.Remove(filler)) }()
	do()
}

func onSmallDisk(t *testing.T) string {
	if *smallDisk != "" {
		return *smallDisk
	}
	return t.TempDir()
}

const noRoom = "Free some, and run the same command again"

func plainly(w workspace, args []string) { w.withoutStore(args...).is(succeeded) }

func TestACommandRunsAgainAfterAFullDisk(t *testing.T) {
	for _, sc := range scenes[:min(*fullDisks, len(scenes))] {
		t.Run(sc.name, func(t *testing.T) {
			s := sc.stage(t, onSmallDisk(t), plainly)
			for room, status := int64(0), failed; status != succeeded && !t.Failed(); room = max(int64(float64(room)**roomGrows), room+4096) {
				s.rewind()
				s.withRoom(room, func(env ...string) {
					o := s.start(s.process(s.args, env...))()
					if status = o.status; status == succeeded && room > 0 {
						return
					}
					t.Logf("failed with %d bytes of room: %s", room, o.log[max(0, strings.Index(o.log, "ethos: ")):])
					o.is(failed).warns(noRoom)
					if *smallDisk != "" && s.before.UsersWork != "" && sc.name != "migrate" { // the way to save them elsewhere
						s.start(s.process([]string{"export", "corrections", "--db", s.db}))().is(succeeded).prints("ironic")
					}
				})
				s.survives(fmt.Sprintf("with %d bytes of room", room))
			}
		})
	}
}

func TestReadingAndCorrectingOnAFullDisk(t *testing.T) {
	correction := []string{"correct", "set", "--person", "Ada Quillfern", "--topic", "socialism", "--stance", "con"}
	s := scene{set: onStore(func(workspace) []string { return correction })}.stage(t, onSmallDisk(t), plainly)
	s.rewind()
	file, err := os.Create(filepath.Join(s.dir, "statements.jsonl"))
	s.must(err)
	defer func() { s.must(file.Close()) }()
	s.withRoom(0, func(env ...string) {
		s.start(s.process([]string{"search", "death penalty", "--db", s.db}, env...))().is(succeeded).prints("Ada Quillfern")
		s.start(s.process(s.args, env...))().is(failed).warns(noRoom)
		export := s.process([]string{"export", "statements", "--db", s.db}, env...)
		export.Stdout = file
		s.start(export)().is(failed).warns("the output is incomplete", noRoom)
	})
	if now := s.state(); now.Exports != s.before.Exports {
		t.Errorf("the store now exports\n%s", now.Exports)
	}
}

func TestACutDownloadGoesOn(t *testing.T) {
	const large, part = 50_000, 20_000
	var broken atomic.Bool
	var resumed atomic.Int32
	cut := func(r *http.Request, content []byte) int {
		switch from := r.Header.Get("Range"); {
		case r.Method != http.MethodGet || len(content) < large:
		case broken.Load() && from == "":
			return part
		case broken.Load():
			return 0
		case from == fmt.Sprintf("bytes=%d-", part):
			resumed.Add(1)
		}
		return -1
	}
	for name, set := range map[string]func(workspace) []string{
		"dump": onStore(func(w workspace) []string {
			s := newWikis(w)
			s.cut = cut
			return s.fetch(w, "--dump", "enwiki")
		}),
		"model": func(w workspace) []string {
			newHub(w, cut)
			return w.training(tinyEncoder)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := scene{set: set}.stage(t, t.TempDir(), plainly)
			s.rewind()
			broken.Store(true)
			o := s.withoutStore(s.args...)
			broken.Store(false)
			o.is(failed).warns(fmt.Sprint("broke off at byte ", part), "goes on")
			if s.survives("cut"); resumed.Swap(0) != 1 {
				t.Error("the download began again")
			}
		})
	}
}

func TestTwoBuildsAtOnce(t *testing.T) {
	for name, lay := range map[string]func(workspace){
		"new":     func(workspace) {},
		"older":   func(w workspace) { w.unpack(store.OldestFormat) },
		"present": func(w workspace) { w.unpack(store.Format) },
	} {
		t.Run(name, func(t *testing.T) {
			inputs := []string{filepath.Join(later, "posts-april.jsonl"), filepath.Join(later, "speeches.csv")}
			s := scene{set: func(w workspace) []string {
				lay(w)
				return buildArgs(later, "--db", w.db)
			}}.stage(t, t.TempDir(), plainly)
			for range *races {
				s.rewind()
				var waits []func() outcome
				for _, input := range inputs {
					waits = append(waits, s.start(s.process(buildArgs(input, "--db", s.db))))
				}
				refused := slices.DeleteFunc([]outcome{waits[0](), waits[1]()}, func(o outcome) bool { return o.status == succeeded })
				if t.Logf("%d of 2 refused", len(refused)); len(refused) == 2 {
					t.Errorf("neither build ran: %s%s", refused[0].log, refused[1].log)
				}
				for _, o := range refused {
					plainly(s.workspace, o.is(failed).warns("another build is writing", "when it has ended").args)
				}
				if now := s.state(); now.Exports != s.after.Exports || now.UsersWork != s.after.UsersWork || now.Warnings != "" {
					t.Errorf("the store is now %+v", now)
				}
			}
		})
	}
}

func TestOneTrainingAtATimeInAFolder(t *testing.T) {
	w := newWorkspace(t)
	release, err := registry.Reserve(w.model())
	w.must(err)
	w.withoutStore(w.training("")...).is(failed).warns("another train", "--out")
	release()
	plainly(w, w.training(""))
}
