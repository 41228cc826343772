package notation

import (
	"strings"
	"unicode/utf8"
)

// A kind says what a token is. Separators come first, weakest to strongest.
type kind uint8

const (
	space kind = iota // never a token: only what lies between two
	dash
	tab
	comma
	bar // | and &
	semicolon
	slash // and LaTeX's \\
	bracket
	colon // and =
	word
	number // this kind and the later ones can be cells
	mark   // a symbol or word for the blank
	letter // a hexadecimal digit, of which b and e can also mean the blank
	size   // 3x4
	other  // may be a string of one-character tiles
)

// A token is a separator, a word or a cell.
type token struct {
	text     string // as written
	kind     kind
	depth    uint8 // of square and curly brackets
	value    int32
	line     int32
	from, to int32 // columns, until a row gives the cell its place
}

// quotedValue is the value of a word that begins the string after a key.
const quotedValue = 1

func (t *token) isCell() bool { return t.kind >= number }

// maxLineTokens bounds the work and memory that one line can demand. A longer
// line is cut in pieces, where a board is likely to end if there is such a place.
const maxLineTokens = 1 << 13

// A lexer cuts text into lines of tokens, leaving out comments and decoration.
type lexer struct {
	text         string
	at           int
	line, column int32
	depth        uint8
	inList       bool // the last bracket opened an inner list, which line ends do not break
	inLaTeX      bool // braces only group
	usesZero     bool // so #, - and * are likelier to be comments and bullets than blanks
	tokens       []token
}

func newLexer(text string) lexer {
	const sample = 1 << 16
	head := " " + strings.Map(fold, text[:min(len(text), sample)])
	usesZero := false
	for i := 1; i < len(head) && !usesZero; i++ {
		usesZero = head[i] == '0' && !isDigit(rune(head[i-1]))
	}
	return lexer{text: text, line: 1, usesZero: usesZero}
}

func (l *lexer) done() bool { return l.at >= len(l.text) }

// peek returns the folded character at an offset and its length. The text
// ends with an endless run of line ends.
func (l *lexer) peek(at int) (rune, int) {
	if at >= len(l.text) {
		return '\n', 0
	}
	if c := l.text[at]; c >= ' ' && c < 'A' {
		return rune(c), 1
	}
	c, length := utf8.DecodeRuneInString(l.text[at:])
	return fold(c), length
}

// nextLine returns the tokens of a line, which are good until the next call.
func (l *lexer) nextLine() []token {
	l.tokens = l.tokens[:0]
	for len(l.tokens) < maxLineTokens {
		c, length := l.peek(l.at)
		switch {
		case c == ' ':
			l.at += length
			l.column++
		case c == '\n':
			l.endLine(length)
			if !l.inList || l.done() {
				return l.tokens
			}
		case l.startsComment(c, length):
			l.skipComment()
		case isWordPart(c) || isHan(c):
			l.readWord(c)
		case c == '\\':
			l.readCommand(length)
		case c == '-':
			l.readDash()
		case c == '\x1b': // a terminal's colour code
			l.at = l.wordEnd(l.at+length, func(c rune) bool { return c == '[' || c == ';' || isDigit(c) })
			l.at += len(l.restOfLine(l.at, 1))
		case c == '"' && l.followsNoteKey():
			l.skipString()
		case (c == '<' || c == '&') && l.readMarkup():
		default:
			l.readSymbol(c, length)
			if len(l.tokens) > maxLineTokens/2 && strings.ContainsRune("]});", c) {
				return l.tokens
			}
		}
	}
	return l.tokens
}

// take makes a token of the text up to end.
func (l *lexer) take(kind kind, value int32, end int) {
	text := l.text[l.at:end]
	to := l.column + int32(utf8.RuneCountInString(text))
	l.tokens = append(l.tokens, token{text, kind, l.depth, value, l.line, l.column, to})
	l.at, l.column = end, to
}

func (l *lexer) endLine(length int) {
	l.take(space, 0, l.at) // so that a row knows how far its trailing spaces reach
	if strings.HasPrefix(l.text[l.at:], "\r\n") {
		length++
	}
	l.at += length
	l.line++
	l.column = 0
}

// restOfLine returns the line from an offset, or its first limit bytes.
func (l *lexer) restOfLine(at, limit int) string {
	rest := l.text[at:]
	rest = rest[:min(len(rest), limit)]
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		return rest[:end]
	}
	return rest
}

// wordEnd returns the end of the run of characters, from an offset, that are part of a word.
func (l *lexer) wordEnd(at int, isPart func(rune) bool) int {
	for {
		c, length := l.peek(at)
		if !isPart(c) {
			return at
		}
		at += length
	}
}

func (l *lexer) readWord(first rune) {
	isPart := isWordPart
	if isHan(first) {
		isPart = isHan
	}
	end := l.wordEnd(l.at, isPart)
	text := l.text[l.at:end]
	if next, _ := l.peek(end); text == "*" && next == ' ' && l.column == 0 && l.usesZero {
		l.at, l.column = end, 1 // a bullet
		return
	}
	if isDigit(first) && (l.readJoined(text, ".") || l.readJoined(text, "_")) {
		return
	}
	if hasExponent(l.text[l.at:min(end+2, len(l.text))]) {
		end = l.wordEnd(end+1, isDigit)
	}
	kind, value := classify(l.text[l.at:end])
	if n := len(l.tokens); kind == word && n > 0 && l.tokens[n-1].kind == colon && l.text[l.at-1] == '"' {
		value = quotedValue
	}
	l.take(kind, value, end)
}

// readJoined reads a word such as 1.2.3.0 as a list, and reports whether it is one.
func (l *lexer) readJoined(text, joint string) bool {
	if len(text) > maxLineTokens || strings.Count(text, joint) < 3 {
		return false
	}
	end := l.at + len(text)
	for piece := range strings.SplitSeq(text, joint) {
		if piece != "" {
			kind, value := classify(piece)
			l.take(kind, value, l.at+len(piece))
		}
		l.take(dash, 0, min(l.at+len(joint), end))
	}
	return true
}

// readDash tells a separator from a minus sign, a blank, a bullet, an arrow and a rule.
func (l *lexer) readDash() {
	end := l.wordEnd(l.at, func(c rune) bool { return c == '-' })
	before, _ := utf8.DecodeLastRuneInString(l.text[:l.at])
	after, length := l.peek(end)
	count := utf8.RuneCountInString(l.text[l.at:end])
	switch {
	case after == '>':
		l.take(semicolon, 0, end+length)
	case isWordPart(fold(before)) || count > 2 || l.column == 0 && l.usesZero && after == ' ':
		l.take(dash, 0, end)
	case isDigit(after):
		end = l.wordEnd(end, isWordPart)
		if l.text[l.at:end] == "-1" {
			l.take(mark, 0, end)
		} else {
			l.take(other, 0, end)
		}
	case isWordPart(after):
		l.take(dash, 0, end)
	default:
		l.take(mark, 0, end)
	}
}

func (l *lexer) readSymbol(c rune, length int) {
	kind := separatorKind(c)
	if l.inLaTeX && (c == '{' || c == '}') {
		kind = space
	} else if c == '[' || c == '{' {
		l.depth = min(l.depth, 100) + 1
		l.inList = c == '[' && l.depth > 1
	} else if c == ']' || c == '}' {
		l.depth = max(l.depth, 1) - 1
		l.inList = false
	}
	if kind != space {
		l.take(kind, c, l.at+length)
		return
	}
	l.at += length
	if c != byteOrderMark {
		l.column++
	}
}
