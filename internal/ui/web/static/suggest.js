// Turns each input with data-suggest into a combobox. With "all", a choice opens
// its page. With "people", it fills the field.
let comboboxes = 0;

function suggestIn(input) {
  const n = comboboxes++;
  const kind = input.dataset.suggest;
  const list = Object.assign(document.createElement("ul"), { id: `suggestions-${n}`, hidden: true });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", "Suggestions");
  input.after(list);
  input.autocomplete = "off";
  for (const [name, value] of Object.entries({ role: "combobox", "aria-autocomplete": "list", "aria-controls": list.id, "aria-expanded": false })) {
    input.setAttribute(name, value);
  }
  let found = [], active = -1, timer, asking;

  function activate(i) {
    active = i;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", at === i));
    if (i < 0) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", list.children[i].id);
    list.children[i].scrollIntoView({ block: "nearest" });
  }

  function show(suggestions) {
    found = suggestions;
    list.replaceChildren(...found.map((s, i) => {
      const option = Object.assign(document.createElement("li"), { id: `${list.id}-${i}`, textContent: s.name });
      option.setAttribute("role", "option");
      option.append(Object.assign(document.createElement("small"), { textContent: s.about }));
      option.addEventListener("click", () => choose(s));
      return option;
    }));
    list.hidden = found.length === 0;
    input.setAttribute("aria-expanded", !list.hidden);
    activate(-1);
  }

  function cancel() {
    clearTimeout(timer);
    asking?.abort();
  }

  function close() {
    cancel();
    show([]);
  }

  function choose(suggestion) {
    input.value = suggestion.name;
    close();
    if (kind === "all") location.assign(suggestion.url);
  }

  async function ask() {
    asking = new AbortController();
    try {
      const response = await fetch("/suggest?" + new URLSearchParams({ q: input.value, kind }), { signal: asking.signal });
      show(response.ok ? await response.json() : []);
    } catch {
      // Overtaken by more typing, or the server is gone. The form works without.
    }
  }

  input.addEventListener("input", () => {
    cancel();
    activate(-1);
    timer = setTimeout(ask, 100);
  });
  input.addEventListener("keydown", event => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && list.hidden) {
      cancel();
      ask();
    } else if (step) {
      const places = found.length + 1; // the field itself is one
      activate((active + 1 + step + places) % places - 1);
    } else if (event.key === "Enter" && active >= 0) {
      choose(found[active]);
    } else if (event.key === "Escape" && !list.hidden) {
      close();
    } else {
      return;
    }
    event.preventDefault();
  });
  input.addEventListener("blur", close);
  list.addEventListener("mousedown", event => event.preventDefault()); // keeps the focus until the click
}

const plainField = "input[data-suggest]:not([role])";
document.querySelectorAll(plainField).forEach(suggestIn);
// A field may also come with a part that is filled in later.
document.addEventListener("focusin", ({ target }) => target.matches?.(plainField) && suggestIn(target));
