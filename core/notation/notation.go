// Package notation reads boards and moves as people write them, and writes
// moves back.
//
// No source has a parser of its own. One lexer cuts the text into tokens, the
// scanner gathers them into rows, and a few readings are tried on the rows: a
// grid, a list, a list among other columns, and so on. A board uses each number
// exactly once, so a wrong reading almost never yields one. Where two readings
// hold, the result is a question and not a guess.
package notation

import (
	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// The most that one text may hold.
const (
	MaxBytes  = 20 << 20
	MaxBoards = 100_000
)

// An Entry is a board found in a text, or the reason why it could not be read.
type Entry struct {
	Line    int
	Board   puzzle.Board
	Goal    puzzle.Goal
	HasGoal bool
	Fault   *message.Message
}

// A Document is all that a text holds.
type Document struct {
	Entries []Entry
	Notices []*message.Message // one of each kind, on choices that the user should check
}

// A Reader is the job of reading a text, in time linear in its length.
type Reader struct {
	scanner  scanner
	context  context
	cols     int
	labels   []label // for the next boards
	pairing  pairing
	notices  []*message.Message
	tooLarge *message.Message
}

// NewReader starts to read a text. A cols above 0 is the width of boards that
// are written as plain lists.
func NewReader(text string, cols int) *Reader {
	r := &Reader{scanner: scanner{lexer: newLexer(text), parted: true}, context: context{first: true}, cols: cols}
	r.tooLarge = checkLength(text)
	return r
}

func checkLength(text string) *message.Message {
	if len(text) > MaxBytes {
		return message.New("read-too-long", message.Params{"megabytes": MaxBytes >> 20})
	}
	return nil
}

// Step reads a little more, and reports whether the end is reached.
func (r *Reader) Step() bool {
	const work, perReading, lookahead = 4000, 20, 3 * maxCells // in cells
	s := &r.scanner
	for done := 0; done < work && r.tooLarge == nil; done++ {
		if !s.done() && (s.cells < lookahead || len(s.rows) < 3) {
			start := s.at
			s.scanLine()
			done += (s.at - start) / 8
		} else if len(s.rows) > 0 {
			done += perReading + r.readRows()
		} else {
			r.takeLabels(s.takeHeading(0).labels)
			return true
		}
		if len(r.pairing.entries) > MaxBoards {
			r.tooLarge = message.New("read-too-many", message.Params{"limit": MaxBoards})
		}
	}
	return r.tooLarge != nil
}

// readRows consumes the first rows, and returns how many cells they had.
func (r *Reader) readRows() int {
	s := &r.scanner
	first := &s.rows[0]
	r.takeLabels(first.labels)
	if r.context.cols = r.cols; first.cols > 0 {
		r.context.cols = first.cols
	}
	found := readNext(s.rows, r.context)
	line := first.line()
	for _, board := range found.boards {
		r.add(Entry{Line: line, Board: board})
		if r.context.last = found.layout; found.layout.length == 0 {
			r.context.last = layout{board.Shape, 0, board.Cells()}
		}
	}
	if found.fault != nil {
		r.add(Entry{Line: line, Fault: atLine(found.line, found.fault)})
	} else if found.notice != "" {
		r.notice(found.notice, line)
	}
	used := min(found.used, len(s.rows))
	cells := countCells(s.rows[:used])
	for i := 1; i < used; i++ {
		r.takeLabels(s.rows[i].labels)
	}
	s.rows, s.cells = s.rows[used:], s.cells-cells
	return cells
}

func atLine(line int, cause *message.Message) *message.Message {
	return message.New("read-line", message.Params{"line": line, "cause": cause})
}

func (r *Reader) takeLabels(labels []label) {
	if labels != nil {
		if len(r.labels) == 1 && !r.labels[0].isGoal && labels[0].isGoal && labels[0].preset == "" {
			line := int(r.labels[0].line) // or the goal would pass for the start that could not be read
			r.add(Entry{Line: line, Fault: atLine(line, message.New("read-nothing", nil))})
		}
		r.labels = r.labels[:0]
	}
	for _, l := range labels {
		if l.preset != "" {
			r.pairing.addGoal(Entry{Line: int(l.line), Goal: puzzle.Goal{Preset: l.preset}}, l.own)
		} else {
			r.labels = append(r.labels, l)
		}
	}
}

func (r *Reader) add(entry Entry) {
	var l label
	labelled := len(r.labels) > 0
	if labelled {
		l, r.labels = r.labels[0], r.labels[1:]
	}
	r.context.first = false
	if l.isGoal {
		entry.Goal.Board = entry.Board
		r.pairing.addGoal(entry, l.own)
	} else {
		r.pairing.addStart(entry, labelled)
	}
}

func (r *Reader) notice(code string, line int) {
	for _, notice := range r.notices {
		if notice.Code == code {
			return
		}
	}
	r.notices = append(r.notices, message.New(code, message.Params{"line": line}))
}

// Result returns what was read. One bad board does not spoil the others: the
// error is for a text that is past a limit or holds no good board at all.
func (r *Reader) Result() (Document, error) {
	if r.tooLarge != nil {
		return Document{}, r.tooLarge
	}
	entries := r.pairing.finish()
	for _, entry := range entries {
		if entry.Fault == nil {
			return Document{entries, r.notices}, nil
		}
	}
	if len(entries) == 0 {
		return Document{}, message.New("read-nothing", nil)
	}
	return Document{}, entries[0].Fault
}

// Read reads a whole text at once.
func Read(text string, cols int) (Document, error) {
	r := NewReader(text, cols)
	for !r.Step() {
	}
	return r.Result()
}

// ReadOne reads a text that must hold exactly one board, with or without its
// goal. It is no job, so it takes only what can be read in a moment.
func ReadOne(text string, cols int) (Entry, error) {
	const kilobytes = 256
	if len(text) > kilobytes<<10 {
		return Entry{}, message.New("read-too-long-for-one", message.Params{"kilobytes": kilobytes})
	}
	document, err := Read(text, cols)
	if err != nil {
		return Entry{}, err
	}
	for _, entry := range document.Entries {
		if entry.Fault != nil {
			return Entry{}, entry.Fault
		}
	}
	if count := len(document.Entries); count > 1 {
		return Entry{}, message.New("read-several", message.Params{"count": count})
	}
	return document.Entries[0], nil
}
