package web

import (
	"errors"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/gorilla/schema"

	"ethos/internal/corpus"
)

// Forms and addresses are read into structs and written from them, by the tag that also names the API's parameters.
var decoder, encoder = schema.NewDecoder(), schema.NewEncoder()

func init() {
	decoder.SetAliasTag("query")
	decoder.IgnoreUnknownKeys(true)
	encoder.SetAliasTag("query")
	encoder.RegisterEncoder(0.0, func(v reflect.Value) string { return strconv.FormatFloat(v.Float(), 'g', -1, 64) })
}

// tidy trims a value that a person may have typed, and makes it valid UTF-8.
func tidy(value string) string { return strings.TrimSpace(strings.ToValidUTF8(value, "\uFFFD")) }

// typed is one parameter, tidied.
func typed(v url.Values, key string) string { return tidy(v.Get(key)) }

// decode fills a struct from a form. An empty value leaves its field as it is. So does one that cannot be read, which
// is reported after the others have been filled.
func decode(into any, form url.Values) error {
	given := url.Values{}
	for key, values := range form {
		for _, value := range values {
			if value = tidy(value); value != "" {
				given.Add(key, value)
			}
		}
	}
	err := decoder.Decode(into, given)
	faults, _ := errors.AsType[schema.MultiError](err)
	for _, key := range slices.Sorted(maps.Keys(faults)) {
		if fault, ok := errors.AsType[schema.ConversionError](faults[key]); ok {
			return corpus.ErrInvalid.Errorf("%s is %.40q; %s", key, given.Get(key), adviceFor(fault.Type))
		}
	}
	return corpus.ErrInvalid.Wrap(err)
}

func adviceFor(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "write true or false"
	case reflect.Float64:
		return "give a number from 0 to 1, such as 0.9"
	}
	return "give a whole number of up to nine digits, such as 10"
}

// encode writes the fields of a struct that are neither empty nor as in defaults.
func encode[T any](form, defaults T) url.Values {
	v, usual := url.Values{}, url.Values{}
	// Encode fails only for a type of field that it does not know, which any test of the form would show.
	_, _ = encoder.Encode(form, v), encoder.Encode(defaults, usual)
	maps.DeleteFunc(v, func(key string, values []string) bool {
		return strings.Join(values, "") == "" || slices.Equal(values, usual[key])
	})
	return v
}
