package registry

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"ethos/internal/lab/bag"
	"ethos/internal/lab/recurrent"
	"ethos/internal/model"
	"ethos/internal/model/tunable"
)

var families = map[string]func(Spec, io.Writer) (model.Learner, error){
	"bag":       family(bag.New),
	"recurrent": family(recurrent.New),
	"tunable":   family(tunable.New),
}

// Families names the families of learners, in order.
func Families() []string { return slices.Sorted(maps.Keys(families)) }

func newFamily(spec Spec, log io.Writer) (model.Learner, error) {
	build, ok := families[spec.Family]
	if !ok {
		return nil, fmt.Errorf("there is no family %q: the families are %s", spec.Family, strings.Join(Families(), ", "))
	}
	return build(spec, log)
}

// family decodes a spec's options for a package's New. It is strict, since a
// misspelt option would silently train another model than the one reported.
func family[O any, L model.Learner](build func(model.Task, O, io.Writer) (L, error)) func(Spec, io.Writer) (model.Learner, error) {
	return func(spec Spec, log io.Writer) (model.Learner, error) {
		content, err := json.Marshal(spec.Options)
		if err != nil {
			return nil, err
		}
		var options O
		decoder := json.NewDecoder(bytes.NewReader(content))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&options); err != nil {
			return nil, fmt.Errorf("the options of %s are %s: %s", spec.Family, optionNames[O](), strings.TrimPrefix(err.Error(), "json: "))
		}
		return build(spec.Task, options, log)
	}
}

func optionNames[O any]() string {
	var names []string
	for _, field := range reflect.VisibleFields(reflect.TypeFor[O]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}
