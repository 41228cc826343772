package search

import "slices"

// An openList is OPEN: a bucket of nodes for each priority. Few priorities are
// in use at once, so adding and taking cost next to nothing, and ties come out
// in an exact order.
//
// A replaced node stays in its bucket, and is passed over when its turn comes.
type openList struct {
	nodes       *store
	buckets     []bucket // the last is taken first
	newestFirst bool
	count       int
	spare       []int32 // the room of an emptied bucket
}

type bucket struct {
	f, tie float64
	ids    []int32 // oldest first
}

// push adds a node. The lowest f is taken first, and then the lowest tie.
func (o *openList) push(id int, f, tie float64) {
	i := len(o.buckets)
	for low := 0; low < i; {
		middle := int(uint(low+i) / 2)
		b := &o.buckets[middle]
		if b.f == f && b.tie == tie {
			b.ids = append(b.ids, int32(id))
			o.count++
			return
		}
		if b.f > f || b.f == f && b.tie > tie {
			low = middle + 1
		} else {
			i = middle
		}
	}
	o.buckets = slices.Insert(o.buckets, i, bucket{f, tie, append(o.spare, int32(id))})
	o.spare = nil
	o.count++
}

// takeFirst removes the node whose turn it is. OPEN must not be empty.
func (o *openList) takeFirst() int {
	for {
		b := &o.buckets[len(o.buckets)-1]
		id := b.take(o.newestFirst)
		if len(b.ids) == 0 {
			o.spare, o.buckets = b.ids, o.buckets[:len(o.buckets)-1]
		}
		if o.nodes.at(id).list == inOpen {
			o.count--
			return id
		}
	}
}

// takeLast removes the node whose turn would come last.
func (o *openList) takeLast() int {
	for {
		b := &o.buckets[0]
		id := b.take(!o.newestFirst)
		if len(b.ids) == 0 {
			o.spare, o.buckets = b.ids, o.buckets[1:]
		}
		if o.nodes.at(id).list == inOpen {
			o.count--
			return id
		}
	}
}

// oldest returns the node that has waited longest in a list of one priority.
func (o *openList) oldest() int { return int(o.buckets[0].ids[0]) }

// reverseNewest turns round the last nodes pushed onto a list of one priority.
func (o *openList) reverseNewest(count int) {
	if count > 1 {
		ids := o.buckets[0].ids
		slices.Reverse(ids[len(ids)-count:])
	}
}

func (b *bucket) take(newest bool) int {
	id := b.ids[0]
	if last := len(b.ids) - 1; newest || last == 0 {
		id, b.ids = b.ids[last], b.ids[:last]
	} else {
		b.ids = b.ids[1:]
	}
	return int(id)
}
