package fast

import "encoding/binary"

// Workers share no memory, so they share a proof by loans. A loan is part of a
// descent's stack. A helper works on it for some milliseconds and brings back
// what is left, so no worker idles long while another is deep in a large
// subtree. A bound is proven only when every loan is back and used up.

// A Loan is work for a helper, which passes it to Library.Errand.
type Loan struct {
	ID   int
	Work []byte
}

// A message is three numbers, then nodes. A loan has the bound, the batch size
// and the nodes to generate. A report has the nodes expanded and generated,
// and whether its one node is a goal.
const (
	headerWords = 3
	nodeBytes   = 6 * 8
)

// lend returns a loan, with no Work if there is too little to share.
func (p *proof) lend(id int) Loan {
	const fewest = 32
	var pile []byte
	if last := len(p.piles) - 1; last >= 0 && len(p.stack) > 0 {
		// Handing the same work out again, and not new halves, keeps the stacks few.
		pile, p.piles = p.piles[last], p.piles[:last]
	} else if len(p.stack) >= fewest {
		pile = appendEncoded(nil, p.split())
	} else {
		return Loan{}
	}
	if p.loans == nil {
		p.loans = map[int][]byte{}
	}
	p.loans[id] = pile
	nodes := min(max(p.expected()/32, 5e4), 1e6)
	return Loan{id, append(appendWords(nil, uint64(p.bound), uint64(p.batch), uint64(nodes)), pile...)}
}

// repay takes a helper's report on a loan. With no report, the work is done again.
func (p *proof) repay(id int, report []byte) {
	pile, ok := p.loans[id]
	if !ok {
		return // the search has moved on
	}
	delete(p.loans, id)
	if report != nil {
		var header [headerWords]int64
		header, pile = splitHeader(report)
		p.counts.Expanded += header[0]
		p.counts.Generated += header[1]
		if header[2] == 1 {
			p.goal, p.stack, p.piles = &appendDecoded(nil, pile)[0], p.stack[:0], nil
			clear(p.loans)
			return
		}
	}
	if len(pile) > 0 {
		p.piles = append(p.piles, pile)
	}
}

// An Errand is a helper's work on a loan. Call Step until it returns true, then Report.
type Errand struct {
	descent
	kernel *kernel
	nodes  int64
}

// Errand starts on a loan. It returns nil if the library lacks the tables; see Equip.
func (l *Library) Errand(tables string, work []byte) *Errand {
	k := l.kit(l.tierNamed(tables))
	if k == nil {
		return nil
	}
	header, pile := splitHeader(work)
	d := descent{kit: k, bound: int(header[0]), batch: int(header[1]), stack: appendDecoded(nil, pile)}
	return &Errand{d, &l.kernel, header[2]}
}

// Step does about a millisecond of work, and reports whether the errand is over.
func (e *Errand) Step() bool {
	e.run(e.kernel, nodesPerStep)
	return len(e.stack) == 0 || e.counts.Generated >= e.nodes
}

// Report returns what Search.Repay takes.
func (e *Errand) Report() []byte {
	isGoal, nodes := uint64(0), e.stack
	if e.goal != nil {
		isGoal, nodes = 1, []node{*e.goal}
	}
	return appendEncoded(appendWords(nil, uint64(e.counts.Expanded), uint64(e.counts.Generated), isGoal), nodes)
}

func appendWords(data []byte, words ...uint64) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint64(data, word)
	}
	return data
}

func word(data []byte, i int) uint64 { return binary.LittleEndian.Uint64(data[8*i:]) }

func splitHeader(data []byte) (header [headerWords]int64, rest []byte) {
	for i := range header {
		header[i] = int64(word(data, i))
	}
	return header, data[8*headerWords:]
}

func appendEncoded(data []byte, nodes []node) []byte {
	data = append(make([]byte, 0, len(data)+len(nodes)*nodeBytes), data...)
	for _, n := range nodes {
		data = appendWords(data, n.views[0].owners, n.views[0].orders, n.views[1].owners, n.views[1].orders, n.way, n.trail)
	}
	return data
}

func appendDecoded(nodes []node, data []byte) []node {
	for ; len(data) > 0; data = data[nodeBytes:] {
		views := [2]sight{{word(data, 0), word(data, 1)}, {word(data, 2), word(data, 3)}}
		nodes = append(nodes, node{views, word(data, 4), word(data, 5)})
	}
	return nodes
}
