package notation

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// The vocabulary, in lists that are searched by among.
const (
	blankWords     = "x xx o _ __ ___ * ** . .. ? # none null nil nan na blank empty space gap hole 口 空 空格 空白"
	blankCommands  = "_ circ square box blacksquare cdot bullet times ast star emptyset varnothing sqcup"
	layoutCommands = "begin end cline hspace vspace rule cellcolor rowcolor color label setlength renewcommand"
	startWords     = "start starting initial init source begin scramble scrambled 初始 起始 开始 初态 起点"
	goalWords      = "goal target final end dest destination sg 目标 目的 终止 最终 结束 终态 终点"
	boardWords     = "board boards puzzle state tiles 棋盘 状态"
	noteKeys       = "id file name title note comment description error moves solution"
	figureWords    = "expanded generated visited explored nodes ms time seed number 节点 结点"
	widthWords     = "cols columns width 列数"
)

const byteOrderMark = '\uFEFF'

// among reports whether a word is in a list of words with spaces between.
func among(word, list string) bool {
	for entry := range strings.SplitSeq(list, " ") {
		if entry == word {
			return true
		}
	}
	return false
}

// mentions reports whether folded text is a word of the list or a name made
// from one, such as goal_state, start3 or 目标状态.
func mentions(text, list string) bool {
	for entry := range strings.SplitSeq(list, " ") {
		_, rest, found := strings.Cut(text, entry)
		if !found {
			continue
		}
		isName := strings.HasPrefix(text, entry) || strings.Contains(text, "_"+entry)
		if entry[0] >= utf8.RuneSelf || isName && (rest == "" || among(rest, boardWords) || !isLetter(rune(rest[0]))) {
			return true
		}
	}
	return false
}

// isBareLabel reports whether a comment or heading says only "Goal" or the like.
func isBareLabel(comment string) bool {
	const longest = 24
	if len(comment) > longest {
		return false
	}
	name := strings.TrimSuffix(labelText(comment), "状态")
	return name != "end" && (among(name, goalWords) || among(name, startWords))
}

func labelText(text string) string {
	return strings.TrimSuffix(strings.Trim(strings.Map(fold, text), "#%/*_.: "), " state")
}

// fold maps a character to the plain lower-case one that it stands for.
func fold(c rune) rune {
	if c >= '！' && c <= '～' {
		c -= '！' - '!'
	}
	switch {
	case c >= 'A' && c <= 'Z':
		return c + 'a' - 'A'
	case c == '\r' || c == '\v' || c == '\f' || c == '\u0085' || c == '\u2028' || c == '\u2029':
		return '\n'
	case c < utf8.RuneSelf:
		return c
	case c == '\u00A0' || c == '\u3000' || c == '\u202F' || c >= '\u2000' && c <= '\u200A':
		return ' '
	case c >= '‐' && c <= '―' || c == '−':
		return '-'
	case strings.ContainsRune("□■▢◻◼⬜⬛☐○●◯〇∅Ø·•␣█░", c):
		return '_'
	case strings.ContainsRune("│┃║¦", c):
		return '|'
	case c == '×' || c == '✕':
		return 'x'
	case c == '、':
		return ','
	case c == '【':
		return '['
	case c == '】':
		return ']'
	}
	return c
}

func isDigit(c rune) bool { return c >= '0' && c <= '9' }
func isHan(c rune) bool   { return c >= '\u4E00' && c <= '\u9FFF' }

// isLetter knows the alphabets from Latin to Arabic, without the cost of Unicode's tables.
func isLetter(c rune) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= 'À' && c < '\u0700' || isHan(c)
}

func isBlankSymbol(c rune) bool {
	return c == '_' || c == '*' || c == '.' || c == '#' || c == '?' || c == 'x'
}

func isWordPart(c rune) bool { return isDigit(c) || isLetter(c) && !isHan(c) || isBlankSymbol(c) }

func separatorKind(c rune) kind {
	switch c {
	case '\t':
		return tab
	case ',':
		return comma
	case '|', '&':
		return bar
	case ';', '→', '⇒':
		return semicolon
	case '/':
		return slash
	case '[', ']', '{', '}', '(', ')':
		return bracket
	case ':', '=':
		return colon
	}
	return space
}

// hasExponent reports whether text ends as the start of 1.5e+01 does.
func hasExponent(text string) bool {
	return len(text) >= 4 && isDigit(rune(text[0])) && strings.EqualFold(text[len(text)-3:len(text)-1], "e+")
}

// classify says what a word is, and which tile if it is one.
func classify(text string) (kind, int32) {
	if value, ok := wholeNumber(text); ok {
		return number, value
	}
	const longest = 64
	if len(text) > longest {
		return word, 0
	}
	text = strings.Map(fold, text)
	if bold := strings.Trim(text, "*"); bold != "" && strings.HasPrefix(text, "**") {
		text = bold
	}
	if value, ok := wholeNumber(text); ok {
		return number, value
	}
	if strings.HasPrefix(text, "0x") {
		text = strings.TrimRight(text, "ul") // C's suffixes
	}
	if among(text, blankWords) {
		return mark, 0
	}
	if len(text) == 1 && text[0] >= 'a' && text[0] <= 'f' {
		return letter, int32(text[0]-'a') + 10
	}
	if digits, ok := strings.CutPrefix(text, "0x"); ok && len(digits) <= 2 {
		if value, err := strconv.ParseUint(digits, 16, 8); err == nil {
			return number, int32(value)
		}
	}
	if _, _, ok := cutSize(text); ok {
		return size, 0
	}
	hasDigit := strings.ContainsFunc(text, isDigit)
	if hasDigit && strings.ContainsAny(text, ".+") && (len(spelling(text)) != 9 || strings.Contains(text, "+")) {
		if value, ok := wholeDecimal(text); ok {
			return number, value
		}
	}
	if strings.Trim(text, "0123456789abcdefx_*.#?") == "" && (hasDigit || len(text) == 4) {
		return other, 0
	}
	return word, 0
}

// wholeNumber reads up to nine digits.
func wholeNumber(text string) (value int32, ok bool) {
	for i := range len(text) {
		if i == 9 || !isDigit(rune(text[i])) {
			return 0, false
		}
		value = value*10 + int32(text[i]-'0')
	}
	return value, text != ""
}

// wholeDecimal reads "15.", "15.0" or "1.5e+01". For these few forms,
// strconv.ParseFloat would add its tables to every visitor's download.
func wholeDecimal(text string) (int32, bool) {
	mantissa, exponent, _ := strings.Cut(text, "e+")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	shift, ok := wholeNumber("0" + exponent)
	fraction = strings.TrimRight(fraction, "0")
	if !ok || whole == "" || shift > 3 || len(fraction) > int(shift) {
		return 0, false
	}
	return wholeNumber(whole + fraction + "000"[:int(shift)-len(fraction)])
}

// cutSize reads folded text such as 3x4 or 3*4.
func cutSize(text string) (rows, cols int32, ok bool) {
	at := strings.IndexAny(text, "x*")
	if at < 1 || at > 2 || len(text)-at > 3 {
		return 0, 0, false
	}
	rows, hasRows := wholeNumber(text[:at])
	cols, hasCols := wholeNumber(text[at+1:])
	return rows, cols, hasRows && hasCols && rows > 0
}

// spelling returns the characters of a cell that holds one tile in each.
func spelling(text string) string {
	text = strings.Map(fold, text)
	if digits, ok := strings.CutPrefix(strings.TrimRight(text, "ul"), "0x"); ok && len(digits) >= 15 {
		return "0"[:max(16-len(digits), 0)] + digits // a number loses its leading zero
	}
	if len(text) == 10 && !strings.Contains(text[:9], ".") && strings.ContainsAny(text, "0x_") {
		return strings.TrimSuffix(text, ".") // the end of a sentence
	}
	return text
}

// spell returns a cell for each character of a token.
func spell(t token) []token {
	text := spelling(t.text)
	cells := make([]token, 0, len(text))
	for i, c := range text {
		cell := token{text: string(c), line: t.line, from: t.from + int32(i), to: t.from + int32(i)}
		if cell.kind, cell.value = classify(cell.text); cell.kind == word {
			cell.kind = other
		}
		cells = append(cells, cell)
	}
	return cells
}
