package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"slidelab/core/message"
	"slidelab/core/puzzle"
)

// MaxMoves is the most moves that one text may hold, with its runs written out.
const MaxMoves = 1_000_000

// Each list is in the order of puzzle.AllMoves.
var (
	directionWords   = [4]string{"up upward north", "down downward south v", "left west", "right east"}
	directionSymbols = [4]string{"↑⬆⇧▲^上", "↓⬇⇩▼下", "←⬅⇦◀<左", "→➡⇨▶>右"}
)

const fillerWords = "move moves moved step steps slide slides swap shift push tile tiles blank space empty piece " +
	"the to then and with go goes x times by in solution solved path action actions direction"

// An item is a direction or a number in a list of moves.
type item struct {
	isNumber bool
	attached bool // a number that touches a direction, as in R2
	alone    bool // a number that ends its line
	move     puzzle.Move
	value    int32
	text     string
}

// A moveLexer gathers items, leaving out labels and the numbering of lists.
type moveLexer struct {
	lexer
	items    []item
	unknown  string // a word that is an error, unless a colon shows it to be a label
	labelEnd int    // the number of items at this line's colon, or -1
	values   []item // lone numbers after labels, such as "length: 5"
}

func lexMoves(text string) ([]item, error) {
	if err := checkLength(text); err != nil {
		return nil, err
	}
	l := moveLexer{lexer: lexer{text: text, line: 1}, labelEnd: -1}
	for len(l.items) <= MaxMoves {
		c, length := l.peek(l.at)
		switch {
		case c == '\n':
			if l.unknown != "" {
				return nil, atLine(int(l.line), message.New("moves-word", message.Params{"text": excerpt(l.unknown)}))
			}
			if l.labelEnd >= 0 && len(l.items) == l.labelEnd+1 && l.items[l.labelEnd].isNumber {
				l.items, l.values = l.items[:l.labelEnd], append(l.values, l.items[l.labelEnd])
			}
			if l.done() {
				return l.finish(), nil
			}
			l.endLine(length)
			l.tokens, l.labelEnd = l.tokens[:0], -1
		case c == '#' || strings.HasPrefix(l.text[l.at:], "//"):
			l.at += len(l.restOfLine(l.at, len(l.text)))
		case isDigit(c):
			l.readNumber()
		case isLetter(c) && !isHan(c):
			l.readLetters()
		default:
			l.readMoveSymbol(c, length)
		}
	}
	return nil, tooManyMoves()
}

func tooManyMoves() error { return message.New("moves-too-many", message.Params{"limit": MaxMoves}) }

func (l *moveLexer) finish() []item {
	if len(l.items) == 0 {
		return l.values
	}
	items := l.items
	if items[0].alone && int(items[0].value) == len(items)-1 && !items[len(items)-1].isNumber {
		items = items[1:] // a judge's answer gives the length first
	}
	// Between words, letters or numbers, an arrow to the right only joins them.
	isJoint := func(it item) bool { return it.text == "→" }
	isOtherArrow := func(it item) bool { return !isJoint(it) && strings.ContainsFunc(it.text, isArrow) }
	if !isJoint(items[0]) && !isJoint(items[len(items)-1]) && !slices.ContainsFunc(items, isOtherArrow) {
		return slices.DeleteFunc(items, isJoint)
	}
	return items
}

func isArrow(c rune) bool { return c >= '←' && c <= '⯿' }

func (l *moveLexer) readNumber() {
	start := l.at
	l.at = l.wordEnd(start, isDigit)
	digits := strings.Map(fold, l.text[start:l.at])
	before, _ := utf8.DecodeLastRuneInString(l.text[:start])
	next, length := l.peek(l.at)
	afterNext, _ := l.peek(l.at + length)
	attached := isLetter(fold(before)) && before != '第' || before == '^' || isArrow(before) && before != '→'
	rest := strings.TrimLeft(strings.Map(fold, l.restOfLine(l.at, len(" moves up"))), " ")
	switch {
	case next == '.' && isDigit(afterNext) && l.labelEnd >= 0: // time: 0.25
		l.at = l.wordEnd(l.at+length, isDigit)
	case strings.HasSuffix(strings.TrimRight(l.text[:start], "x*^"), ")") && len(l.items) > 1:
		l.unknown = ")" + digits // (UL)2 must not pass for UL2
	case attached:
	case next == ':' || (next == '.' || next == ')') && l.startsLine(start) && strings.Trim(rest, ".) ") != "":
		l.unknown = ""
		l.at += length // Step 3: or 3.
		return
	case isTotal(rest):
		return
	}
	value, ok := wholeNumber(digits)
	if !ok {
		value = MaxMoves + 1
	}
	l.items = append(l.items, item{
		isNumber: true, attached: attached || isLetter(next), alone: next == '\n', value: value, text: digits,
	})
}

// startsLine reports whether a number is the first thing on its line, or follows a direction.
func (l *moveLexer) startsLine(at int) bool {
	before := strings.TrimRight(l.text[:at], " \t(")
	return before == "" || before[len(before)-1] == '\n' || len(l.items) > 0 && !l.items[len(l.items)-1].isNumber
}

// isTotal reports whether the words after a number make it a count, as in "5 moves".
func isTotal(rest string) bool {
	name, after, _ := strings.Cut(rest, " ")
	isVerb := strings.IndexAny(after, "udlr") == 0 // 5 moves up
	return strings.HasPrefix(rest, "步") || among(strings.TrimRight(name, ").,:;"), "move moves step steps") && !isVerb
}

func (l *moveLexer) readLetters() {
	start := l.at
	l.at = l.wordEnd(start, func(c rune) bool { return isLetter(c) && !isHan(c) })
	written := l.text[start:l.at]
	text := strings.Map(fold, written)
	if strings.Trim(text, "udlr") == "" {
		for i := range min(len(text), MaxMoves+1) {
			l.items = append(l.items, item{move: puzzle.Move(strings.IndexByte("udlr", text[i])), text: text[i : i+1]})
		}
		return
	}
	for _, move := range puzzle.AllMoves {
		if among(strings.TrimPrefix(text, "move"), directionWords[move]) {
			l.items = append(l.items, item{move: move, text: text})
			return
		}
	}
	if !among(text, fillerWords) && !l.addRunTogether(text) && l.unknown == "" {
		l.unknown = written
	}
}

// addRunTogether adds the moves of a word such as "upupleft", and reports whether it is one.
func (l *moveLexer) addRunTogether(text string) bool {
	before := len(l.items)
	for text != "" {
		move := strings.IndexByte("udlr", text[0])
		name, _, _ := strings.Cut(directionWords[max(move, 0)], " ")
		if !strings.HasPrefix(text, name) {
			l.items = l.items[:before]
			return false
		}
		l.items, text = append(l.items, item{move: puzzle.Move(move), text: name}), text[len(name):]
	}
	return true
}

func (l *moveLexer) readMoveSymbol(c rune, length int) {
	before := l.text[:l.at]
	l.at += length
	next, _ := l.peek(l.at)
	if c == '>' && (strings.HasSuffix(before, "-") || strings.HasSuffix(before, "=")) || c == '=' && next == '>' {
		return // -> joins moves
	}
	if last, _ := utf8.DecodeLastRuneInString(before); c == '^' && isDigit(next) && (isLetter(last) || last == ')') {
		return // R^2
	}
	if c == ':' || c == '=' {
		l.unknown, l.labelEnd = "", len(l.items)
	}
	for _, move := range puzzle.AllMoves {
		if strings.ContainsRune(directionSymbols[move], c) {
			l.items = append(l.items, item{move: move, text: string(c)})
		}
	}
}
