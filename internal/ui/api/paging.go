package api

// Paging asks for a part of a list. Like every struct that a request embeds, it
// is exported because huma reads no other.
type Paging struct {
	Limit  int `query:"limit" default:"20" minimum:"1" maximum:"200" doc:"The most items in a list."`
	Offset int `query:"offset" minimum:"0" maximum:"1000000" doc:"How many to skip: the next_offset of the page before."`
}

// Page is a part of a list.
type Page[T any] struct {
	Total      int `json:"total" doc:"The length of the whole list."`
	NextOffset int `json:"next_offset,omitempty" doc:"Left out on the last page."`
	Items      []T `json:"items"`
}

// cut takes a page from a whole list.
func cut[T any](p Paging, all []T) Page[T] { return pageOf(p, window(p, all), len(all)) }

func window[T any](p Paging, all []T) []T {
	return all[min(p.Offset, len(all)):min(p.Offset+p.Limit, len(all))]
}

func pageOf[T any](p Paging, items []T, total int) Page[T] {
	page := Page[T]{Total: total, Items: list(items)}
	if next := p.Offset + p.Limit; next < total {
		page.NextOffset = next
	}
	return page
}

// list keeps an empty list from being written as null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
