package notation

import "strings"

// This file is the part of the lexer that sees through comments, LaTeX and HTML.

func (l *lexer) startsComment(c rune, length int) bool {
	switch c {
	case '#':
		const enough = 80
		if next, _ := l.peek(l.at + length); isLetter(next) && l.at > 0 && strings.ContainsRune(",;", rune(l.text[l.at-1])) {
			return false // a spreadsheet's #REF!
		}
		return l.usesZero || strings.ContainsFunc(l.restOfLine(l.at, enough), isLetter)
	case '/':
		next, _ := l.peek(l.at + length)
		return next == '/' || strings.HasPrefix(l.text[l.at:], "/* ") && (l.usesZero || l.depth > 0)
	}
	return c == '%'
}

// skipComment passes a comment. What it says is no evidence, unless it is a bare label.
func (l *lexer) skipComment() {
	if strings.HasPrefix(l.text[l.at:], "/*") {
		comment, _, _ := strings.Cut(l.text[l.at:], "*/")
		l.line += int32(strings.Count(comment, "\n"))
		l.at = min(l.at+len(comment)+len("*/"), len(l.text))
	} else if comment := l.restOfLine(l.at, len(l.text)); isBareLabel(comment) {
		l.take(word, 0, l.at+len(comment))
	} else {
		l.at += len(comment)
	}
}

// followsNoteKey reports whether the last tokens are a key such as "name":,
// whose value is the user's own words and may look like anything.
func (l *lexer) followsNoteKey() bool {
	n := len(l.tokens)
	return n >= 2 && l.tokens[n-1].text == ":" && among(l.tokens[n-2].text, noteKeys)
}

func (l *lexer) skipString() {
	for l.at++; !l.done() && l.text[l.at] != '"' && l.text[l.at] != '\n'; l.at++ {
		if l.text[l.at] == '\\' {
			l.at++
		}
	}
	l.at = min(l.at, len(l.text))
	l.take(comma, 0, l.at)
}

// readCommand reads a LaTeX command, or an escape in a program's string.
func (l *lexer) readCommand(length int) {
	start := l.at + length
	end := l.wordEnd(start, func(c rune) bool { return c >= 'a' && c <= 'z' })
	if end == start {
		if next, length := l.peek(start); next != '\n' {
			end += length
		}
	}
	name := strings.Map(fold, l.text[start:end])
	l.inLaTeX = l.inLaTeX || len(name) > 1
	switch {
	case among(name, `\ n cr newline`):
		l.take(slash, 0, end)
		l.skipGroups("[", "]")
	case name == "t":
		l.take(tab, 0, end)
	case among(name, blankCommands):
		l.take(mark, 0, end)
	case among(name, layoutCommands):
		l.at = end
		l.skipGroups("{", "}")
	default:
		l.at = end
	}
}

// skipGroups passes the arguments of a LaTeX command.
func (l *lexer) skipGroups(open, close string) {
	const longest = 200
	for l.inLaTeX && strings.HasPrefix(l.text[l.at:], open) {
		group, _, _ := strings.Cut(l.restOfLine(l.at, longest), close)
		l.at += len(group)
		if strings.HasPrefix(l.text[l.at:], close) {
			l.at++
		}
	}
}

// readMarkup reads an HTML tag or entity, and reports whether there was one.
func (l *lexer) readMarkup() bool {
	rest := l.restOfLine(l.at, len("<td align=center>"))
	tag, _, closed := strings.Cut(rest, ">")
	switch end := l.at + len(tag) + 1; {
	case strings.HasPrefix(rest, "&nbsp;"):
		l.at += len("&nbsp;")
	case !closed || rest[0] != '<' || !strings.ContainsFunc(tag, isLetter) || strings.Contains(tag, ","):
		return false
	case tag == "</td" || tag == "</th":
		l.take(bar, 0, end)
	case tag == "</tr" || strings.HasPrefix(tag, "<br"):
		l.take(slash, 0, end)
	default:
		l.at = end
	}
	return true
}
