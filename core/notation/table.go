package notation

import "strings"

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
	if s.table.goal >= 0 {
		s.scanGoalField(fields[s.table.goal])
	}
	s.at += len(line)
	s.nextLine()
	return true
}

func (s *scanner) scanGoalField(field string) {
	name := strings.Trim(field, `" `)
	if name == "" {
		return
	}
	goal := label{isGoal: true, own: true, line: s.line}
	s.labels, s.open = append(s.labels, goal), true
	s.scanField(field)
	if n := len(s.labels); n > 0 && s.labels[n-1] == goal {
		s.labels[n-1].preset = excerpt(name) // neither a board nor a preset
	}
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
