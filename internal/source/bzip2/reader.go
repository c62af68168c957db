// Package bzip2 decompresses bzip2 on all cores.
//
// One goroutine reads the Huffman codes, which is the small part of the work and
// the only sure way to find where a block ends. Others undo the blocks'
// transforms. It is our own because the libraries wait on memory once for each
// byte, which is most of the time of a build: see unsort.
package bzip2

import (
	"context"
	"errors"
	"io"
	"math/bits"
	"runtime"
	"sync"
)

const (
	blockMark = 0x314159265359
	endMark   = 0x177245385090
	// maxWorkers is more than one reader of codes can keep busy.
	maxWorkers = 12
)

var errChecksum = errors.New("a checksum does not match")

// Reader gives the content of one or more bzip2 streams. It gives a block only
// once its checksum holds, and every block before a fault. A cut is io.ErrUnexpectedEOF.
type Reader struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	// A block goes from free to both ordered and work, and back once it is read.
	free, ordered, work chan *block
	// end is set before ordered is closed.
	end error

	current *block
	rest    []byte
	err     error
}

// NewReader starts to decompress r. The caller must Close the Reader.
func NewReader(ctx context.Context, r io.Reader) *Reader {
	workers := min(runtime.GOMAXPROCS(0), maxWorkers)
	blocks := workers + 2 // one is being filled and one read
	z := &Reader{free: make(chan *block, blocks), ordered: make(chan *block, blocks), work: make(chan *block, blocks)}
	z.ctx, z.cancel = context.WithCancel(ctx)
	for range blocks {
		z.free <- &block{done: make(chan error, 1)}
	}
	z.running.Go(func() {
		in := newBitReader(r)
		z.end = z.streams(in)
		if in.overrun() {
			z.end = in.cut() // whatever else went wrong came of reading past the end
		}
		close(z.work)
		close(z.ordered)
	})
	for range workers {
		z.running.Go(func() {
			var s scratch
			for b := range z.work {
				b.done <- b.restore(&s)
			}
		})
	}
	return z
}

// streams hands out the blocks of every stream, and returns io.EOF after the last.
func (z *Reader) streams(in *bitReader) error {
	for {
		magic, level := in.read(24), int(in.read(8))-'0'
		if magic != 'B'<<16|'Z'<<8|'h' || level < 1 || level > 9 {
			return errors.New("a stream does not start with BZh")
		}
		if err := z.stream(in, level*100_000); err != nil {
			return err
		}
		in.align()
		if in.atEnd() {
			return in.err
		}
	}
}

func (z *Reader) stream(in *bitReader, blockSize int) error {
	var sum uint32
	for {
		mark, checksum := in.read(48), uint32(in.read(32))
		switch {
		case mark == endMark && checksum == sum:
			return nil
		case mark == endMark:
			return errChecksum
		case mark != blockMark:
			return errors.New("a block does not start with its mark")
		}
		sum = bits.RotateLeft32(sum, 1) ^ checksum
		select {
		case <-z.ctx.Done():
			return z.ctx.Err()
		case b := <-z.free:
			b.checksum, b.limit = checksum, blockSize
			if err := b.read(in); err != nil {
				return err
			}
			z.work <- b
			z.ordered <- b
		}
	}
}

func (z *Reader) Read(p []byte) (int, error) {
	for len(z.rest) == 0 {
		if z.err != nil {
			return 0, z.err
		}
		z.err = z.next()
	}
	n := copy(p, z.rest)
	z.rest = z.rest[n:]
	return n, nil
}

func (z *Reader) next() error {
	if z.current != nil {
		z.free <- z.current
	}
	if z.current = <-z.ordered; z.current == nil {
		return z.end
	}
	if err := <-z.current.done; err != nil {
		return err
	}
	z.rest = z.current.text
	return nil
}

// Close returns once nothing reads the source any more, so that an archive can
// go on to its next member.
func (z *Reader) Close() error {
	z.cancel()
	z.running.Wait()
	return nil
}
