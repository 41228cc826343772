package notation

import (
	"strings"

	"slidelab/core/puzzle"
)

// A label says what part the next board plays.
type label struct {
	isGoal bool
	own    bool   // it is a key in one record of a list, so it binds one board only
	preset string // the goal is named, and no board follows
	line   int32
}

// A heading is what the words before a row say about it.
type heading struct {
	labels []label
	cols   int
}

// A labeller gathers the heading of the next row.
type labeller struct {
	heading
	previous   string // the last word on this line
	wordsAfter int    // since the last label
	afterColon bool   // the last label has been followed by its colon
	open       bool   // the last label is on this line
}

func (l *labeller) labelled() bool { return l.open }

// readLabel takes note of a word or separator.
func (l *labeller) readLabel(t *token) {
	const longestWord, longestLabel = 200, 3
	l.afterColon = l.afterColon || t.kind == colon
	if t.kind != word || len(t.text) > longestWord {
		return
	}
	text := labelText(t.text)
	preset := presetNamed(l.previous, text)
	l.previous = text
	isStart, isGoal := mentions(text, startWords), mentions(text, goalWords)
	switch {
	case preset != "" && l.open && l.labels[len(l.labels)-1].isGoal:
		l.labels[len(l.labels)-1].preset, l.open = preset, false
	case isStart || isGoal:
		if !l.open {
			l.dropTitles()
		}
		l.labels = l.labels[max(len(l.labels)-longestLabel, 0):]
		if isStart {
			l.labels = append(l.labels, label{line: t.line})
		}
		if isGoal {
			l.labels = append(l.labels, label{isGoal: true, own: t.depth >= 2, line: t.line})
		}
		l.wordsAfter, l.afterColon, l.open = 0, false, true
	case l.open:
		l.wordsAfter++
		if l.wordsAfter > longestLabel || among(text, "reached found test") || l.afterColon && among(text, boardWords) {
			l.dropLabel() // a sentence, or the key of something else
		}
	}
}

func (l *labeller) dropLabel() { l.labels, l.open = l.labels[:len(l.labels)-1], false }

// dropTitles forgets the labels of earlier lines, which no board came to claim.
func (l *labeller) dropTitles() {
	for len(l.labels) > 0 && l.labels[len(l.labels)-1].preset == "" {
		l.dropLabel()
	}
}

// readValue takes note of a number among words.
func (l *labeller) readValue(t token) {
	if t.kind == number && among(l.previous, widthWords) {
		l.cols = int(t.value)
	}
	if t.kind == mark && strings.EqualFold(t.text, "blank") {
		l.previous = "blank"
	} else if l.open && l.afterColon {
		l.dropLabel() // distance to goal: 5
	}
}

func (l *labeller) endLabels() { l.open, l.previous = false, "" }

// takeHeading hands over the heading for a row on the given line.
func (l *labeller) takeHeading(line int32) heading {
	h := l.heading
	if n := len(h.labels); n >= 2 && h.labels[n-1].line == line && h.labels[n-2].preset == "" {
		h.labels = h.labels[n-1:] // only the nearest can be this row's
	}
	if len(h.labels) == 0 {
		h.labels = nil
	}
	*l = labeller{}
	return h
}

// presetNamed returns the preset goal that a word names, or else "".
func presetNamed(previous, text string) string {
	switch {
	case mentions(text, "spiral snail 螺旋"):
		return puzzle.Spiral
	case text == puzzle.Ring:
		return puzzle.Ring
	case previous == "blank" && text == "last":
		return puzzle.BlankLast
	case previous == "blank" && text == "first":
		return puzzle.BlankFirst
	}
	return ""
}

// A table is a file of records whose header names the column of the boards,
// as the batch view's CSV does.
type table struct {
	delimiter   rune
	fields      int
	board, goal int // goal is -1 where there is none
}

// longestRecord leaves room for two 32×32 boards and a long solution.
const longestRecord = 1 << 20

// readHeader starts a table if the line is the header of one.
func (t *table) readHeader(line string) {
	at := strings.IndexAny(line, ",;\t|")
	if at < 0 || len(line) > maxLineTokens {
		return
	}
	header := table{delimiter: rune(line[at]), board: -1, goal: -1}
	for i, field := range header.split(line) {
		name := labelText(strings.Trim(field, "\"\r\n\uFEFF "))
		if mentions(name, goalWords) && header.goal < 0 {
			header.goal = i
		} else if (mentions(name, startWords) || among(name, boardWords)) && header.board < 0 {
			header.board = i
		}
		header.fields++
	}
	if header.board >= 0 {
		*t = header
	}
}

func (t *table) split(line string) []string {
	var fields []string
	start, quoted := 0, false
	for i, c := range line {
		if c == '"' {
			quoted = !quoted
		} else if c == t.delimiter && !quoted {
			fields, start = append(fields, line[start:i]), i+1
		}
	}
	return append(fields, line[start:])
}

// scanRecord reads the next line if it is a record of the table.
func (s *scanner) scanRecord() bool {
	if s.table.fields == 0 || s.column > 0 {
		return false
	}
	line := s.restOfLine(s.at, longestRecord)
	fields := s.table.split(line)
	if len(fields) != s.table.fields || !holdsBoard(fields[s.table.board]) {
		return false
	}
	s.dropTitles()
	s.scanField(fields[s.table.board])
	if s.table.goal >= 0 && strings.Trim(fields[s.table.goal], `" `) != "" {
		s.labels, s.open = append(s.labels, label{isGoal: true, own: true, line: s.line}), true
		s.scanField(fields[s.table.goal])
	}
	s.at += len(line)
	s.nextLine()
	return true
}

// holdsBoard tells a field with a whole board, or none, from one with a row of a board.
func holdsBoard(field string) bool {
	digits := 0
	for _, c := range field {
		if isDigit(c) {
			digits++
		}
	}
	return digits >= 8 || strings.ContainsAny(field, "/[") || strings.Trim(field, `"`) == ""
}

func (s *scanner) scanField(field string) {
	inner := lexer{text: field, line: s.line, tokens: s.tokens}
	s.parted = true
	for !inner.done() {
		s.addRows(inner.nextLine())
	}
	s.parted = true
}
