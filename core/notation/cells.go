package notation

import (
	"slices"
	"strconv"

	"slidelab/core/message"
	"slidelab/core/puzzle"
)

const maxCells = puzzle.MaxSide * puzzle.MaxSide

// A tileSet remembers which numbers have been seen.
type tileSet [maxCells/64 + 1]uint64

// addAll adds the cells, and returns how many were new or no tile at all.
func (s *tileSet) addAll(cells []token) (fresh int) {
	for i := range cells {
		cell := &cells[i]
		if cell.kind > letter || cell.value > maxCells {
			fresh++
		} else if bit := uint64(1) << (cell.value % 64); s[cell.value/64]&bit == 0 {
			s[cell.value/64] |= bit
			fresh++
		}
	}
	return fresh
}

func isBlank(t token) bool { return t.kind <= mark && t.value == 0 }

func cellsOf(rows []row) []token {
	if len(rows) == 1 {
		return rows[0].cells
	}
	cells := make([]token, 0, countCells(rows))
	for i := range rows {
		cells = append(cells, rows[i].cells...)
	}
	return cells
}

func countCells(rows []row) (count int) {
	for i := range rows {
		count += len(rows[i].cells)
	}
	return count
}

// A reading is one way to understand some rows: as boards, or as a fault.
type reading struct {
	boards []puzzle.Board
	fault  *message.Message
	line   int    // of the fault
	used   int    // rows
	notice string // the code of what the user should know about it
	layout layout
}

func (r reading) ok() bool { return r.boards != nil }

func fault(line int, code string, params message.Params) reading {
	return reading{fault: message.New(code, params), line: line}
}

func (r reading) using(rows int) reading {
	r.used = rows
	return r
}

func (r reading) noting(code string) reading {
	r.notice = code
	return r
}

// readCells makes a board of cells, settling which of them is the blank.
func readCells(shape puzzle.Shape, cells []token) reading {
	numbers := make([]int, len(cells))
	hasBlank := slices.ContainsFunc(cells, isBlank)
	isHex := len(cells) > 10 && !slices.ContainsFunc(cells, func(t token) bool { return t.kind == number && t.value > 9 })
	for i := range cells {
		cell := &cells[i]
		numbers[i] = int(cell.value)
		if cell.kind == letter && !isHex && (cell.value == 0xb || cell.value == 0xe) {
			numbers[i], hasBlank = 0, true
		} else if cell.kind > letter || cell.kind == letter && !isHex {
			return strayFault(*cell)
		}
	}
	notice := ""
	if highest := slices.Index(numbers, len(cells)); !hasBlank && highest >= 0 && len(cells) >= 4 {
		numbers[highest], notice = 0, "read-highest-is-blank"
	}
	board, err := puzzle.NewBoard(shape, numbers)
	if err != nil {
		return tilesFault(err.(*message.Message), cells)
	}
	return reading{boards: []puzzle.Board{board}, notice: notice}
}

func strayFault(t token) reading {
	return fault(int(t.line), "read-stray", message.Params{"text": excerpt(t.text)})
}

// excerpt shortens the user's text for a message.
func excerpt(text string) string {
	const longest = 24
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "…"
		}
	}
	return text
}

// tilesFault points at the first cell that cannot be right.
func tilesFault(cause *message.Message, cells []token) reading {
	var seen tileSet
	for i, cell := range cells {
		if int(cell.value) > len(cells) || seen.addAll(cells[i:i+1]) == 0 {
			return reading{fault: cause, line: int(cell.line)}
		}
	}
	return reading{fault: cause, line: int(cells[0].line)}
}

// missingTile returns the one tile that cells lack to be a square board, if that is all that is wrong.
func missingTile(cells []token) (tile int, ok bool) {
	var seen tileSet
	if sideOf(len(cells)+1) < 3 || seen.addAll(cells) < len(cells) || !continues(cells, len(cells)) {
		return 0, false
	}
	for seen.addAll([]token{{kind: number, value: int32(tile)}}) == 0 {
		tile++
	}
	return tile, true
}

// joinedFault finds a number that is two missing tiles run together.
func joinedFault(cells []token) (reading, bool) {
	var seen tileSet
	seen.addAll(cells)
	isMissing := func(digits string) bool {
		value, _ := wholeNumber(digits)
		trial := seen
		return int(value) <= len(cells) && (digits == "0" || digits[0] != '0') &&
			trial.addAll([]token{{kind: number, value: value}}) == 1
	}
	for _, cell := range cells {
		if cell.kind != number || int(cell.value) <= len(cells)+1 {
			continue
		}
		digits := strconv.Itoa(int(cell.value))
		for cut := 1; cut < len(digits); cut++ {
			if first, second := digits[:cut], digits[cut:]; first != second && isMissing(first) && isMissing(second) {
				params := message.Params{"text": digits, "first": first, "second": second}
				return fault(int(cell.line), "read-joined", params), true
			}
		}
	}
	return reading{}, false
}

// withBlankAt returns the cells with a blank put in.
func withBlankAt(cells []token, at int) []token {
	return slices.Insert(slices.Clone(cells), at, token{kind: mark, line: cells[0].line})
}

// linesUp reports whether two cells share a column, or a field, which has no width.
func linesUp(a, b token) bool {
	return (a.from == b.from || a.to == b.to) && (a.from == a.to) == (b.from == b.to)
}

// withGaps returns the cells with a blank wherever a full line has a cell and they have none.
func withGaps(cells, full []token) []token {
	for i := 0; i < len(cells) && i < len(full); i++ {
		if !linesUp(cells[i], full[i]) {
			cells = withBlankAt(cells, i)
		}
	}
	return cells
}

// alignedGap returns the place of the cell that a short row lacks, judging by
// how it lines up with a full one, or -1. A row that merely stops early shows nothing.
func alignedGap(short, full *row) int {
	gap := 0
	for gap < len(short.cells) && linesUp(short.cells[gap], full.cells[gap]) {
		gap++
	}
	if !slices.EqualFunc(short.cells[gap:], full.cells[gap+1:], linesUp) || gap == len(short.cells) && short.end < full.end {
		return -1
	}
	return gap
}

// wideGaps returns the places where cells stand more than one space or delimiter apart.
func wideGaps(r *row) (places []int) {
	for i := 1; i < len(r.cells); i++ {
		if r.cells[i].from-r.cells[i-1].to > 1 {
			places = append(places, i)
		}
	}
	return places
}

// gapInGrid returns the place of the blank in the one short row of a grid, or -1.
func gapInGrid(rows []row, short int) int {
	even := true
	for i := range rows {
		if i == short {
			continue
		}
		if gap := alignedGap(&rows[short], &rows[i]); gap >= 0 {
			return gap
		}
		even = even && wideGaps(&rows[i]) == nil
	}
	r := &rows[short]
	gaps := wideGaps(r)
	if even && len(gaps) == 1 {
		return gaps[0]
	}
	if short == len(rows)-1 && r.cells[0].from <= rows[short-1].cells[0].to && !(even && gaps != nil) {
		return len(r.cells) // a board is often written without its last, blank cell
	}
	return -1
}

// gapInList returns the place of an empty cell in a board written on one line, or -1.
func gapInList(r *row) int {
	first, last := r.cells[0], r.cells[len(r.cells)-1]
	gaps := wideGaps(r)
	if gaps == nil && first.from == first.to { // only delimiters make a gap at an end visible
		if first.from == 1 {
			gaps = append(gaps, 0)
		}
		if r.end == last.to+1 {
			gaps = append(gaps, len(r.cells))
		}
	}
	if len(gaps) != 1 {
		return -1
	}
	return gaps[0]
}
