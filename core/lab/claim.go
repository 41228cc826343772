package lab

import (
	"slices"
	"strconv"
	"strings"

	"slidelab/core/message"
	"slidelab/core/notation"
	"slidelab/core/puzzle"
)

// MaxClaimBytes is the longest text that ReadClaim takes.
const MaxClaimBytes = 2 << 20

// A Claim is what a student says that their search did.
type Claim struct {
	Boards []puzzle.Board // in the order of expansion; they may stop before the search does
	Counts []Count
}

// A Count is a figure with the name that the student gave it.
type Count struct {
	Name  string // visited, selected, expanded, generated, added, maxOpen or length
	Value int
}

// A term is a name for a count. Programs mean several things by each.
type term struct {
	name     string
	words    string // what it is called, in lower case
	meanings string // the counters that it may stand for, the likeliest first; +1 is for the start
}

var terms = []term{
	{"visited", "visit explor examin searched 访问 遍历 搜索了", "selected expanded added+1 generated+1 added generated"},
	{"selected", "select popped dequeued tested 选取 选择 取出 出队", "selected expanded"},
	{"expanded", "expan closed 扩展 展开 拓展", "expanded selected"},
	{"generated", "generat created 生成 产生", "generated generated+1 added added+1"},
	{"added", "added pushed enqueued insert 加入 入队", "added added+1"},
	{"maxOpen", "open fringe frontier queue_size", "maxOpen"},
	{"length", "length move steps cost 长度 步", "length"},
}

// ReadClaim reads boards in any notation, and lines such as "115 nodes visited".
// A number alone is taken as the nodes visited.
func ReadClaim(text string, shape puzzle.Shape) (Claim, error) {
	if len(text) > MaxClaimBytes {
		return Claim{}, message.New("read-too-long", message.Params{"megabytes": MaxClaimBytes >> 20})
	}
	if bare := strings.Trim(text, " \t\r\n"); len(bare) < shape.Cells() && strings.Trim(bare, "0123456789,") == "" {
		text = "visited " + bare
	}

	lines := strings.Split(text, "\n")
	mentions := make([]struct{ times, line, value int }, len(terms))
	for i, line := range lines {
		digits := strings.TrimFunc(line, func(c rune) bool { return c < '0' || c > '9' })
		if len(digits) >= 8 && len(digits) == shape.Cells() && countDigits(digits) == len(digits) {
			lines[i] = digits // "expanded 283164705" is a board, not a count
			continue
		}
		if named, values := wordsAndNumbers(line); len(named) == len(values) {
			for j, term := range named {
				mentions[term].times++
				mentions[term].line, mentions[term].value = i, values[j]
			}
		}
		lines[i] = withoutScores(line)
	}
	var claim Claim
	for term, mention := range mentions {
		if mention.times == 1 { // a word that comes again and again heads the boards: "Move 1", "Move 2"
			claim.Counts = append(claim.Counts, Count{terms[term].name, mention.value})
			lines[mention.line] = ""
		}
	}

	document, err := notation.Read(strings.Join(lines, "\n"), shape.Cols)
	if err != nil && claim.Counts == nil {
		return claim, message.New("claim-unreadable", message.Params{"cause": err})
	}
	for _, entry := range document.Entries {
		if entry.Fault != nil {
			return claim, entry.Fault
		}
		if entry.Board.Shape != shape {
			return claim, message.New("claim-shape", message.Params{"line": entry.Line, "shape": entry.Board.Shape, "want": shape})
		}
		claim.Boards = append(claim.Boards, entry.Board)
	}
	return claim, nil
}

// wordsAndNumbers returns the terms that a line mentions and its numbers, each in order.
func wordsAndNumbers(line string) (named, values []int) {
	const longestLine = 200
	if len(line) > longestLine {
		return nil, nil
	}
	for at := 0; at < len(line); at++ {
		if digits, length := leadingNumber(line[at:]); length > 0 {
			value, _ := strconv.Atoi(digits) // one too long for an int stays too large to match
			values = append(values, value)
			at += length - 1
		} else if term := leadingTerm(line[at:]); term >= 0 && !slices.Contains(named, term) {
			named = append(named, term)
		}
	}
	return named, values
}

// leadingNumber reads digits, with or without commas between the thousands.
func leadingNumber(text string) (digits string, length int) {
	length = countDigits(text)
	for length > 0 && strings.HasPrefix(text[length:], ",") && countDigits(text[length+1:]) == 3 {
		length += 4
	}
	return strings.ReplaceAll(text[:length], ",", ""), length
}

func countDigits(text string) (count int) {
	for count < len(text) && text[count] >= '0' && text[count] <= '9' {
		count++
	}
	return count
}

func leadingTerm(text string) int {
	if text[0] < 'A' {
		return -1
	}
	for i, term := range terms {
		for word := range strings.SplitSeq(term.words, " ") {
			if hasFoldedPrefix(text, word) {
				return i
			}
		}
	}
	return -1
}

// hasFoldedPrefix ignores the case of ASCII letters, which spares Unicode's tables.
func hasFoldedPrefix(text, lowerCase string) bool {
	for i := range len(lowerCase) {
		if i == len(text) || text[i] != lowerCase[i] && text[i]+'a'-'A' != lowerCase[i] {
			return false
		}
	}
	return true
}

// withoutScores blanks out notes such as "g=2" and "f(n): 5", which are not tiles.
func withoutScores(line string) string {
	kept := []byte(line)
	for at := 0; at < len(line); at++ {
		if !strings.Contains("fghFGH", line[at:at+1]) || at > 0 && line[at-1] >= 'A' {
			continue
		}
		rest := strings.TrimLeft(strings.TrimPrefix(line[at+1:], "(n)"), " ")
		if !strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, ":") {
			continue
		}
		end := len(line) - len(strings.TrimLeft(strings.TrimLeft(rest[1:], " "), "0123456789.+="))
		for ; at < end; at++ {
			kept[at] = ' '
		}
	}
	return string(kept)
}
