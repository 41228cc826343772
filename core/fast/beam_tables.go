package fast

import "slices"

// A tableSpace judges boards by a kit's pattern databases.
type tableSpace struct {
	kit         *kit
	kernel      *kernel
	bound       int
	layer, next []node
}

// newTableSpace looks for a solution of at most limit moves, no fewer than the root's lower bound.
func newTableSpace(k *kit, scratch *kernel, r root, limit int) *tableSpace {
	bound := min(limit, r.highestBound())
	return &tableSpace{kit: k, kernel: scratch, bound: bound, layer: []node{r.within(bound)}}
}

func (s *tableSpace) size() int { return len(s.layer) }

func (s *tableSpace) grow(b *brood) int {
	s.kernel.kit = s.kit
	s.next, *b = s.next[:0], (*b)[:0]
	for first := 0; first < len(s.layer); first += maxBatch {
		start := len(s.next)
		s.next, *b = slices.Grow(s.next, 4*maxBatch), slices.Grow(*b, 4*maxBatch)
		parents := s.layer[first:min(first+maxBatch, len(s.layer))]
		_, kept, isGoal := s.kernel.expand(parents, s.next[start:cap(s.next)], uint64(s.bound))
		s.next, *b = s.next[:start+kept], (*b)[:start+kept]
		s.judge((*b)[start:], s.next[start:], uint64(first))
		if isGoal {
			return start + slices.IndexFunc(s.next[start:], node.isGoal)
		}
	}
	return -1
}

// judge scores the nodes that the kernel has just made. Both views count: two opinions rank better than one.
func (s *tableSpace) judge(brood []offspring, nodes []node, firstParent uint64) {
	const mix = 0x9e3779b97f4a7c15
	for i := range nodes {
		n := &nodes[i]
		key := (n.views[0].owners<<(64-distancesShift) | n.way&edgeCellMask) * mix
		parent := firstParent + s.kernel.children[s.kernel.alive[i]].way>>wayLeftShift
		brood[i] = offspring{
			key:   (key ^ key>>32 + n.views[0].orders*mix) * mix,
			score: int32(n.estimate(0) + n.estimate(1)),
			link:  uint32(parent<<2) | uint32(n.move()),
		}
	}
}

func (s *tableSpace) keep(_ *brood, chosen []int32) {
	s.layer = slices.Grow(s.layer[:0], len(chosen))[:len(chosen)]
	for i, child := range chosen {
		from, to := &s.next[child], &s.layer[i]
		to.views[0], to.views[1], to.way = from.views[0], from.views[1], from.way
	}
}
