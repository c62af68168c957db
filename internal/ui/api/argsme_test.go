package api_test

import (
	"net/http"
	"net/url"
	"testing"
)

const argsMe = "/api/v2/arguments"

func TestArgsMeShape(t *testing.T) {
	c := serve(t, debate(t), local)
	const dov = `arguments.#(context.author=="Dov Fennimarsk")`
	found := c.get(argsMe, "query", "death penalty", "format", "json", "pageLayout", "pro-con").has(
		"query.text", "death penalty", "arguments.#.stance", `["PRO","CON","CON","CON"]`,
		"arguments.0.conclusion", "The death penalty should be used", "arguments.0.context.sourceUrl", "https://example.org/3",
		dov+".context.cautions", "speaker-guessed", dov+".premises.0.annotations.0.type", "me.args.argument.Snippet", dov+".premises.0.annotations.0.end", "67")
	if one := c.get(argsMe+"/"+found.Get(dov+".id").String(), "format", "json"); one.Raw != found.Get(dov).Raw+"\n" {
		t.Errorf("alone it is %s, and in the list %s", one.Raw, found.Get(dov).Raw)
	}
	c.get(argsMe, "query", `"death penalty"`, "pageSize", "0").has("totalSize", "4", "arguments", "[]")
}

func TestArgsMeFieldsKeepTheSpeakerAndCautions(t *testing.T) {
	c := serve(t, debate(t), local)
	c.get(argsMe, "query", "death penalty", "fields", "totalSize").has("@ugly", `{"totalSize":4}`)
	c.get(argsMe, "query", "death penalty", "fields", "arguments.stance,arguments.premises.stance").has("totalSize", "",
		"arguments.3", `{"context":{"author":"Dov Fennimarsk","cautions":"speaker-guessed"},"premises":[{"stance":"CON"}],"stance":"CON"}`)
	c.get(argsMe, "query", "arguments on the death penalty", "fields", "arguments.stance").has("arguments.0.conclusion", "The death penalty should be used")
}

func TestArgsMeStanceIsTowardTheQuery(t *testing.T) {
	c := serve(t, debate(t), local)
	for query, want := range map[string][2]string{
		"gun control": {"PRO", "query"}, "Gun Rights": {"CON", "query"}, "guns": {"CON", "query"}, "gun violence": {"PRO", "conclusion"},
		"Should gun laws be stricter?": {"PRO", "query"},
	} {
		c.get(argsMe, "query", query).has("arguments.0.premises.0.stance", "PRO", "arguments.0.stance", want[0], "query.properties.stanceToward", want[1])
	}
}

func TestArgsMeIDsWorkOutsideTheCatalogue(t *testing.T) {
	c := serve(t, debate(t), local)
	found := c.get(argsMe, "query", "night trains").has("totalSize", "1").Get("arguments.0")
	id := found.Get("id").String()
	if url.PathEscape(id) != id {
		t.Errorf("%s needs escaping, which clients do not do", id)
	}
	c.get(argsMe+"/"+id).is(http.StatusOK, found.Raw)
}
