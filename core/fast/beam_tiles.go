package fast

import (
	"math"
	"slices"

	"slidelab/core/puzzle"
)

// A tileSpace holds whole boards, and has a judge score them.
type tileSpace struct {
	*judge
	left            int // the moves that a solution may still take
	layer, children []tileBoard
	tiles, spare    []uint16 // of the layer's boards; each ends with a blank that stands for off the board
	stride          int
	bests           []int32 // by the blank's cell
}

type tileBoard struct {
	key              uint64
	score, manhattan int32
	blank, before    uint16 // the blank's cell, and the parent's
}

// newTileSpace looks for a solution of at most limit moves.
func newTileSpace(p position, limit int) *tileSpace {
	s := &tileSpace{judge: newJudge(p.Shape), left: limit, stride: p.Cells() + 1, bests: make([]int32, p.Cells())}
	for _, home := range p.homes {
		s.tiles = append(s.tiles, uint16(s.point(int(home))))
	}
	s.tiles[p.blank] = s.judge.blank
	s.tiles = append(s.tiles, s.judge.blank)
	s.layer = []tileBoard{{manhattan: int32(p.manhattan()), blank: uint16(p.blank), before: uint16(p.blank)}}
	return s
}

func (s *tileSpace) size() int { return len(s.layer) }

func (s *tileSpace) board(all []uint16, i int) []uint16 { return all[i*s.stride:][:s.stride] }

func (s *tileSpace) grow(b *brood) int {
	most := len(puzzle.AllMoves) * len(s.layer)
	brood, children := slices.Grow((*b)[:0], most)[:most], slices.Grow(s.children[:0], most)[:most]
	count := 0
	s.left--
	for i := range s.layer {
		parent, tiles := &s.layer[i], s.board(s.tiles, i)
		for k := range s.slides[parent.blank] {
			slide := &s.slides[parent.blank][k]
			tile := int(tiles[slide.source])
			manhattan := parent.manhattan + s.lateness[s.origin-tile+slide.to].distance - s.lateness[s.origin-tile+slide.from].distance
			if slide.source == int(parent.before) || int(manhattan) > s.left {
				continue
			}
			score := parent.score + s.change(slide, tiles)
			key := parent.key + (s.spots[tile].key>>7|1)*(s.spots[slide.to].key-s.spots[slide.from].key)
			children[count] = tileBoard{key, score, manhattan, uint16(slide.source), parent.blank}
			brood[count] = offspring{key, score, uint32(i<<2) | uint32(slide.move)}
			if count++; manhattan == 0 {
				*b = brood[:count]
				return count - 1
			}
		}
	}
	*b, s.children = brood[:count], children[:count]
	s.spread(*b)
	return -1
}

// spread forgives a child most of what the best with the blank in its cell is
// behind the best of all. Otherwise the whole beam crowds into one part of the
// board, and never crosses solved ground to finish another.
func (s *tileSpace) spread(b brood) {
	bests := s.bests
	for cell := range bests {
		bests[cell] = math.MaxInt32
	}
	for i := range s.children {
		child := &s.children[i]
		bests[child.blank] = min(bests[child.blank], child.score)
	}
	best, eighths := slices.Min(bests), int32(5+2*flag(s.isLong()))
	for i := range s.children {
		b[i].score -= (bests[s.children[i].blank] - best) * eighths >> 3
	}
}

func (s *tileSpace) keep(b *brood, chosen []int32) {
	next := slices.Grow(s.spare[:0], len(chosen)*s.stride)[:len(chosen)*s.stride]
	s.layer = slices.Grow(s.layer[:0], len(chosen))[:len(chosen)]
	for i, index := range chosen {
		child, tiles := &s.children[index], s.board(next, i)
		copy(tiles, s.board(s.tiles, int((*b)[index].link>>2)))
		tiles[child.before], tiles[child.blank] = tiles[child.blank], s.judge.blank
		s.layer[i] = *child
	}
	s.tiles, s.spare = next, s.tiles
}
