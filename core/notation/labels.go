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

func (l *labeller) expectsBoard() bool  { return l.open || among(l.previous, boardWords) }
func (l *labeller) expectsFigure() bool { return mentions(l.previous, figureWords) }

// readLabel takes note of a word or separator.
func (l *labeller) readLabel(t *token) {
	const longestWord, longestLabel = 200, 3
	l.afterColon = l.afterColon || t.kind == colon
	if t.kind != word || len(t.text) > longestWord {
		return
	}
	text := labelText(t.text)
	preset := presetNamed(l.previous, text)
	if l.previous = text; preset == "" && t.value == quotedValue {
		preset = excerpt(t.text) // it names no preset, which is reported rather than passed over
	}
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
		if l.wordsAfter > longestLabel || among(text, "reached found test") {
			l.dropLabel() // only a sentence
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
