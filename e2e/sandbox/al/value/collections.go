package value

import "slices"

// List is AL's List. Variables share it.
type List struct {
	Items []Value
}

// ListOf makes a list of items.
func ListOf[T any](items []T) *List {
	list := &List{Items: make([]Value, len(items))}
	for i, item := range items {
		list.Items[i] = item
	}
	return list
}

// Index returns the zero-based position of the first item equal to v, or -1.
func (l *List) Index(v Value) int {
	return slices.IndexFunc(l.Items, func(item Value) bool { return Equal(item, v) })
}

// Dictionary is AL's Dictionary, which keeps insertion order. Variables share it.
type Dictionary struct {
	Keys   []Value
	values map[Value]Value
}

// hashable gives equal values of one type the same map key.
func hashable(key Value) Value {
	switch x := key.(type) {
	case Decimal, RecordID:
		return English.Standard(x, XML)
	case Option:
		return x.Ordinal
	}
	return key
}

// Get looks up key.
func (d *Dictionary) Get(key Value) (Value, bool) {
	v, ok := d.values[hashable(key)]
	return v, ok
}

// Set stores v under key.
func (d *Dictionary) Set(key, v Value) {
	if d.values == nil {
		d.values = map[Value]Value{}
	}
	if _, ok := d.Get(key); !ok {
		d.Keys = append(d.Keys, key)
	}
	d.values[hashable(key)] = v
}

// Remove drops key, and reports whether it was there.
func (d *Dictionary) Remove(key Value) bool {
	_, ok := d.Get(key)
	delete(d.values, hashable(key))
	d.Keys = slices.DeleteFunc(d.Keys, func(k Value) bool { return Equal(k, key) })
	return ok
}

// TextBuilder is AL's TextBuilder. Variables share it.
type TextBuilder struct {
	Bytes []byte
}

func (b *TextBuilder) String() string { return string(b.Bytes) }
