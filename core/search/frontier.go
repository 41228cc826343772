package search

import (
	"math/bits"

	"slidelab/core/puzzle"
)

// A frontier is the search that keeps OPEN and CLOSED:
//
//	put the start in OPEN
//	while OPEN is not empty:
//		move the first node of OPEN to CLOSED
//		if it is the goal, return its path
//		for each of its children:
//			unless it is a duplicate, put it in OPEN
type frontier struct {
	*Search
	nodes    store
	seen     index
	sides    [2]openList // forward and, in a bidirectional search, backward
	open     *openList   // the side whose turn it is
	goalKeys []uint64
	maxNodes int
	effort   int // left in this run

	depthFirst, twoSided, lowH bool
	indexesAll                 bool    // every kept child goes in the index
	layer                      int32   // two-sided: the depth whose turn it is
	path                       []int32 // depth-first with the path rule: the ancestors, by depth
}

func newFrontier(s *Search) *frontier {
	f := &frontier{
		Search: s, nodes: newStore(len(s.tiles)),
		depthFirst: s.rules.Algorithm == DFS, twoSided: s.rules.Algorithm == Bidirectional,
		lowH: s.bestFirst && s.rules.TieBreak == LowH,
	}
	f.indexesAll = s.graph || f.twoSided
	f.seen.nodes = &f.nodes
	f.seen.allocate(firstSlots)
	const indexAndOpenBytes = 24 // a node's share of them, with the slack that growing leaves
	f.maxNodes = MemoryLimit / (nodeBytes + 8*f.nodes.words + indexAndOpenBytes)
	for i := range f.sides {
		f.sides[i] = openList{nodes: &f.nodes, newestFirst: f.depthFirst || s.bestFirst && s.rules.TieBreak == LIFO}
	}
	for _, goal := range s.goals {
		f.goalKeys = append(f.goalKeys, f.nodes.keyOf(goal.Tiles))
	}

	root := f.addRoot(s.start, false)
	if s.testsChildren && s.atGoal() {
		f.finish(root)
	} else if f.twoSided {
		for _, goal := range s.goals {
			f.addRoot(goal, true)
		}
	}
	f.open = &f.sides[0]
	return f
}

func (f *frontier) addRoot(board puzzle.Board, backward bool) int {
	copy(f.tiles, board.Tiles)
	id, blank := f.nodes.add(f.tiles), board.BlankCell()
	n := f.nodes.at(id)
	*n = node{
		key: f.nodes.keyOf(f.tiles), h: f.estimate(), parent: NoNode,
		blank: uint16(blank), exits: f.exitsOf(blank), backward: backward,
	}
	if f.indexesAll {
		slot, tag := f.seen.find(n.key, f.tiles)
		f.seen.put(slot, tag, id)
	}
	if f.open = &f.sides[0]; backward {
		f.open = &f.sides[1]
	}
	f.enqueue(id, n)
	f.stats.MaxOpen++
	f.tell(Event{Kind: Root, Node: id, Other: NoNode, Parent: NoNode, H: n.h})
	return id
}

func (f *frontier) run(effort int) {
	for f.effort = effort; f.effort > 0 && f.status == Running; f.effort-- {
		if (f.indexesAll || f.path != nil) && f.seen.crowded() && !f.seen.grow(f.tiles, effort) {
			return
		}
		if f.twoSided {
			f.takeTurns()
		}
		if f.open.count == 0 {
			f.exhaust()
			return
		}
		if f.nodes.count >= f.maxNodes {
			f.runOutOfMemory()
			return
		}

		id := f.open.takeFirst()
		n := f.nodes.at(id)
		n.list = inClosed
		f.nodes.unpack(id, f.tiles)
		f.stats.Selected++
		if value := f.f(int(n.g), n.h); value > f.reached {
			f.reached = value
		}
		f.report(Select, id)
		if !f.testsChildren && f.isGoal(n) {
			f.finish(id)
		} else if f.mayExpand(id, int(n.g)) {
			f.expand(id, n)
		}
	}
}

// expand makes the children of the node in hand.
func (f *frontier) expand(id int, n *node) {
	if f.depthFirst && f.checksPath {
		f.extendPath(id, n)
	}
	// Unless maxOpen forgets it, the grandparent is a duplicate with no need to look.
	var skip uint64
	if f.Watch == nil && !(f.graph && f.pruned) {
		skip = uint64(n.undo)
	}
	tiles, blank, waiting := f.tiles, int(n.blank), f.open.count
	if f.seen.outgrewCache() { // wait for all the children's slots at once
		for todo := uint64(n.exits) &^ skip; todo != 0; todo &= todo - 1 {
			to := f.exits[4*blank+bits.TrailingZeros64(todo)].to
			f.seen.fetch(f.nodes.childKey(n, to, tiles[to]))
		}
	}
	for todo := uint64(n.exits); todo != 0 && f.status == Running; todo &= todo - 1 {
		f.stats.Generated++
		if todo&-todo == skip {
			continue
		}
		way := uint64(4*blank + bits.TrailingZeros64(todo))
		exit := &f.exits[way]
		tile := tiles[exit.to]
		tiles[blank], tiles[exit.to] = tile, puzzle.Blank
		f.makeChild(id, n, way, tile)
		tiles[blank], tiles[exit.to] = puzzle.Blank, tile
	}
	if f.depthFirst {
		f.open.reverseNewest(f.open.count - waiting) // the first child is explored first
	}
	if f.open.count > f.maxOpen && f.status == Running {
		f.prune()
	}
	f.stats.MaxOpen = max(f.stats.MaxOpen, min(f.open.count, f.maxOpen)+f.otherSide().count)
}

// makeChild keeps or drops the board in hand, which a tile's slide made from its parent.
func (f *frontier) makeChild(parentID int, parent *node, way uint64, tile puzzle.Tile) {
	exit := &f.exits[way]
	key := f.nodes.childKey(parent, exit.to, tile)
	g, h := parent.g+1, parent.h
	if f.changes != nil {
		h += float64(f.changes.of(way, tile))
	} else {
		h = f.estimateAfter(h, int(exit.to), int(parent.blank))
	}

	var place *slot
	var tag slot
	kind, known, twin := Add, NoNode, NoNode
	if f.indexesAll {
		place, tag = f.seen.find(key, f.tiles)
		// The node that the index names was forgotten only if there was pruning, so spare the look at it.
		if known = place.node(); f.pruned && known != NoNode && f.nodes.at(known).list == inNeither {
			known = NoNode
		}
	}
	meets := f.twoSided && known != NoNode && f.nodes.at(known).backward != parent.backward
	if !f.graph {
		if twin = f.repeatedAncestor(parent, key); twin != NoNode {
			kind = Drop
		}
	} else if known != NoNode && !meets {
		twin, kind = known, f.settle(f.nodes.at(known), g, h)
	}

	id := NoNode
	if kind != Drop {
		id = f.nodes.add(f.tiles)
		n := f.nodes.at(id)
		n.key, n.g, n.h, n.parent, n.backward = key, g, h, int32(parentID), parent.backward
		n.blank, n.move, n.exits, n.undo = uint16(exit.to), exit.move, exit.onward, exit.undo
		if place != nil && (known == NoNode || kind != Add) {
			f.seen.put(place, tag, id)
		}
		f.enqueue(id, n)
		f.stats.Added++
	}
	if f.Watch != nil {
		f.tell(Event{Kind: kind, Node: id, Other: twin, Parent: parentID, Move: exit.move, H: h})
	}
	if meets && kind != Drop {
		f.meet(id, known)
	} else if f.testsChildren && !f.twoSided && kind != Drop && f.isGoal(f.nodes.at(id)) {
		f.finish(id)
	}
}

func (f *frontier) enqueue(id int, n *node) {
	var priority, tie float64
	if f.bestFirst {
		priority = f.f(int(n.g), n.h)
	}
	if f.lowH {
		tie = n.h
	}
	f.open.push(id, priority, tie)
}

// prune forgets the nodes of OPEN whose turn would come last.
func (f *frontier) prune() {
	for f.pruned = true; f.open.count > f.maxOpen; {
		id := f.open.takeLast()
		f.nodes.at(id).list = inNeither
		f.report(Forget, id)
	}
}

// isGoal tests the node in hand.
func (f *frontier) isGoal(n *node) bool {
	return (n.key == f.goalKeys[0] || len(f.goalKeys) > 1) && f.atGoal()
}

func (f *frontier) finish(id int) {
	f.solve(f.nodes.movesTo(id), Event{Kind: Goal, Node: id, Other: NoNode})
}

func (f *frontier) bytes() int {
	return len(f.nodes.chunks)*chunkSize*(nodeBytes+8*f.nodes.words) + 4*(len(f.seen.slots)+f.stats.MaxOpen)
}
