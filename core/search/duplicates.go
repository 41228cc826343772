package search

// settle decides between a child and a rival in OPEN or CLOSED that has the same board.
func (f *frontier) settle(rival *node, g int32, h float64) Kind {
	if !f.bestFirst || f.f(int(g), h) >= f.f(int(rival.g), rival.h) {
		return Drop
	}
	kind := Reopen
	if rival.list == inOpen {
		kind = Replace
		f.open.count--
	}
	rival.list = inNeither
	return kind
}

// repeatedAncestor returns the ancestor that makes the child in hand a
// duplicate under the parent or path rule, or NoNode.
func (f *frontier) repeatedAncestor(parent *node, key uint64) int {
	if !f.dropsUndo {
		return NoNode
	}
	if f.path != nil {
		slot, _ := f.seen.find(key, f.tiles)
		if id := slot.node(); id != NoNode && f.onPath(id) {
			return id
		}
		return NoNode
	}
	for id := int(parent.parent); id != NoNode; id = int(f.nodes.at(id).parent) {
		if f.nodes.holds(id, key, f.tiles) {
			return id
		}
		if !f.checksPath {
			break
		}
	}
	if f.checksPath {
		f.effort -= int(parent.g) / 16
	}
	return NoNode
}

// extendPath records the node in hand as the end of a depth-first search's
// path. That path grows too long to walk for each child, so it is indexed.
func (f *frontier) extendPath(id int, n *node) {
	f.path = append(f.path[:n.g], int32(id))
	slot, tag := f.seen.find(n.key, f.tiles)
	f.seen.put(slot, tag, id)
}

func (f *frontier) onPath(id int) bool {
	depth := int(f.nodes.at(id).g)
	return depth < len(f.path) && int(f.path[depth]) == id
}
