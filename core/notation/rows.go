package notation

import (
	"slices"
	"strings"
)

// A row is a run of cells that were written together. It may turn out to be a
// row of a board, a whole board, a size, or numbers in a sentence.
type row struct {
	cells []token // from and to count columns, or fields where there are delimiters
	end   int32   // how far trailing spaces or delimiters reach
	heading
	leads   bool // it is the first on its line
	parted  bool // an empty line or words come before it
	prose   bool // it shares its line with words
	upright bool // its cells are divided as rows usually are
	boxed   bool // it is all that a pair of double brackets holds
}

func (r *row) line() int { return int(r.cells[0].line) }

// A scanner turns text into rows.
type scanner struct {
	lexer
	labeller
	table    table
	rows     []row
	cells    int  // in rows
	parted   bool // for the next row
	lastLine int  // of the last row
}

// scanLine adds the rows of the next line.
func (s *scanner) scanLine() {
	if s.scanRecord() {
		return
	}
	start := s.at
	tokens := s.nextLine()
	if !slices.ContainsFunc(tokens, isNumber) {
		s.table.readHeader(s.text[start:s.at])
	}
	s.addRows(tokens)
}

// addRows divides a line's cells into rows. The commonest separator on the
// line is the one between cells, and any other ends a row.
func (s *scanner) addRows(tokens []token) {
	cellCount, wordy := tidy(tokens)
	between := commonestSeparator(tokens)
	cells := make([]token, 0, cellCount)
	var origin, field int32
	var boxed bool
	gap, before := space, len(s.rows)
	s.parted = s.parted || wordy
	endRow := func(next *token, closed bool) {
		end := next.from - origin
		if between != space {
			end = field
		}
		upright := between == slash || between == bracket
		s.addRow(row{cells: cells, end: end, prose: wordy, upright: upright, boxed: boxed && closed}, next.kind == colon)
		cells, origin, field, boxed = cells[len(cells):], next.to, 0, false
	}
	for i := range tokens {
		t := &tokens[i]
		switch {
		case t.isCell():
			if len(cells) > 0 && gap != between {
				endRow(t, false)
				origin = t.from
			}
			if len(cells) == 0 {
				boxed = i >= 2 && tokens[i-1].text == "[" && tokens[i-2].text == "["
			}
			cell := *t
			cell.from, cell.to = t.from-origin, t.to-origin
			if between != space {
				cell.from, cell.to = field, field
			}
			cells, gap = append(cells, cell), space
		case t.kind == between && t.kind != space:
			field++
			gap = max(gap, t.kind)
			boxed = boxed && !(t.text == "]" && t.depth == 0 && !closesTwice(tokens[i-1:]))
		case t.kind > between:
			endRow(t, between == bracket || closesTwice(tokens[i:]))
			s.readLabel(t)
			s.parted = s.parted || closesTwice(tokens[i:])
		default:
			gap = max(gap, t.kind)
		}
	}
	if len(tokens) > 0 {
		endRow(&tokens[len(tokens)-1], between == bracket)
	}
	s.endLabels()
	added := s.rows[before:]
	s.parted = wordy || len(added) == 0 || len(added) > 1 && len(added[0].cells) > 1 && len(added[0].cells) == len(added[1].cells)
}

func closesTwice(tokens []token) bool {
	return len(tokens) >= 2 && tokens[0].text == "]" && tokens[1].text == "]"
}

// addRow keeps a row, unless it is a number that belongs to the words near it,
// as in "Step 3:" or "h = 5".
func (s *scanner) addRow(r row, isLabel bool) {
	if len(r.cells) == 0 {
		return
	}
	first := r.cells[0]
	if first.kind == size && len(r.cells) > 4 {
		s.addRow(row{cells: r.cells[:1]}, false)
		r.cells = r.cells[1:]
	}
	if len(r.cells) < 9 && s.addSpelled(r) {
		return
	}
	maySpellRow := s.labelled() && !isLabel && first.kind != mark && len(first.text) >= 3 // Start: 283
	if len(r.cells) == 1 && r.prose && first.kind != size && !r.boxed && !maySpellRow {
		s.readValue(first)
		return
	}
	r.prose = r.prose || len(r.cells) > 1 && !slices.ContainsFunc(r.cells, isNumber) ||
		len(r.cells) < 9 && slices.ContainsFunc(r.cells, isYear)
	s.keep(r)
}

func isNumber(t token) bool { return t.kind == number }
func isYear(t token) bool   { return t.value >= 1900 && t.value < 2100 }

func (s *scanner) keep(r row) {
	r.heading = s.takeHeading(r.cells[0].line)
	r.parted, s.parted = s.parted || r.labels != nil, false
	r.leads, s.lastLine = r.line() != s.lastLine, r.line()
	s.rows = append(s.rows, r)
	s.cells += len(r.cells)
}

// addSpelled adds the strings of one-character tiles in a row, such as
// 283104765, and reports whether there were any. What is beside them is an
// index or a length. Shorter strings may be numbers, so readSpelled tries them.
func (s *scanner) addSpelled(r row) (found bool) {
	if len(r.cells) == 2 && r.cells[1].from-r.cells[0].to == 1 && len(r.cells[0].text)+len(r.cells[1].text) == 8 {
		cells := append(spell(r.cells[0]), spell(r.cells[1])...)
		if !slices.ContainsFunc(cells, func(t token) bool { return t.kind != number || t.value == 0 }) {
			s.keep(row{cells: cells, end: cells[len(cells)-1].to, prose: r.prose}) // the space is the blank
			return true
		}
	}
	for _, t := range r.cells {
		if len(t.text) < 5 || t.kind != number && t.kind != other {
			continue
		}
		cells := spell(t)
		if len(cells) >= 5 && len(r.cells) == 1 || len(cells) >= 6 && new(tileSet).addAll(cells) >= len(cells)-2 {
			isDate := len(cells) == 8 && strings.HasPrefix(t.text, "202")
			s.keep(row{cells: cells, end: cells[len(cells)-1].to, prose: r.prose || len(r.cells) > 1 || isDate})
			found = true
		}
	}
	return found
}

// tidy settles the tokens whose kind depends on the rest of their line. It
// returns the number of cells, and whether there are words too.
func tidy(tokens []token) (cells int, wordy bool) {
	var digits, marks, dashes int
	for i := range tokens {
		if t := &tokens[i]; t.kind == mark {
			marks++
			if t.text == "-" {
				dashes++
			}
		} else if t.isCell() {
			digits++
		}
	}
	for i := range tokens {
		t := &tokens[i]
		switch {
		case t.kind == mark && digits == 0 && (marks > 1 || t.text[0] == '-' || len(t.text) > 1 && !isLetter(rune(t.text[0]))):
			t.kind = dash // a rule
		case t.text == "-" && dashes > 1 && dashes >= digits-1:
			t.kind = dash // 1 - 2 - 3
		case t.kind == word && isStray(tokens, i), t.kind == word && len(tokens) == 2 && isDamagedNumber(t.text):
			t.kind = other
		case t.kind > number && t.kind != size && i+1 < len(tokens) && isNameEnd(&tokens[i+1]):
			t.kind = word // f = 5 or b[3][3]
		}
		wordy = wordy || t.kind == word || t.kind == colon
		if t.isCell() {
			cells++
		}
	}
	return cells, wordy
}

func isNameEnd(t *token) bool { return t.kind == colon || t.text == "[" }

// isStray reports whether a word stands alone between cells, where it is more
// likely a slip than a label.
func isStray(tokens []token, at int) bool {
	isCellBeside := func(step int) bool {
		for i := at + step; i >= 0 && i < len(tokens); i += step {
			if tokens[i].kind > semicolon {
				return tokens[i].isCell()
			}
		}
		return false
	}
	afterValue := at >= 2 && tokens[at-2].kind == colon // g=1 to 2 8 3 ...
	return (len(tokens[at].text) <= 3 || tokens[at].text[0] == '#') && !afterValue && isCellBeside(-1) && isCellBeside(1)
}

// isDamagedNumber reports whether a word is a number with one letter before it.
func isDamagedNumber(text string) bool {
	_, ok := wholeNumber(text[min(1, len(text)):])
	return ok
}

// commonestSeparator returns the kind that most often divides two cells.
func commonestSeparator(tokens []token) kind {
	var counts [word + 1]int
	gap, anyDelimiter, started := space, space, false
	for i := range tokens {
		if t := &tokens[i]; !t.isCell() {
			gap = max(gap, t.kind)
			if t.kind >= tab && t.kind <= semicolon {
				anyDelimiter = t.kind
			}
			continue
		}
		if started {
			counts[gap]++
		}
		gap, started = space, true
	}
	most := slices.Max(counts[:colon])
	if most == 0 {
		return anyDelimiter
	}
	return kind(slices.Index(counts[:colon], most))
}
