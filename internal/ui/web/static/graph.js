// Dims the arc diagram but for the topic under the pointer or in focus, and shows its numbers.
(() => {
  const diagram = document.querySelector(".arcs");
  if (!diagram) return;
  const readout = document.getElementById("readout");
  const hint = readout.firstElementChild;
  const nodes = [...diagram.querySelectorAll(".node")];
  const links = nodes.map(() => []);
  for (const arc of diagram.querySelectorAll(".arc")) {
    const { from, to, score, support } = arc.dataset;
    const link = { arc, score, support: Number(support), side: score.startsWith("+") ? "pro" : "con" };
    links[from].push({ ...link, other: nodes[to] });
    links[to].push({ ...link, other: nodes[from] });
    // With the rest dimmed, an arc can have its full strength.
    arc.style.setProperty("--strength", 0.15 + 0.85 * Number(score.slice(1)));
    arc.style.setProperty("--width", `${arc.getAttribute("stroke-width")}px`);
  }

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  // Most of a topic's partners are off the screen, so the best supported are also listed.
  function describe(node, own) {
    const listed = own.toSorted((a, b) => b.support - a.support).slice(0, 10);
    const row = (tag, name, ...figures) => element("tr", "", element(tag, "", name), ...figures.map((f) => element(tag, "figure", f)));
    const rows = listed.map((l) => row("td", l.other.dataset.topic, element("span", `side ${l.side}`, l.score), l.support));
    const more = own.length - listed.length;
    return [
      element("h2", "", node.dataset.topic),
      element("p", "", node.title),
      element("table", "", row("th", "With", "Score", "Support"), ...rows),
      element("p", "note", more ? `And ${more} more. Open the topic for all.` : ""),
    ];
  }

  let chosen = null;
  function choose(node) {
    if (node === chosen) return;
    chosen = node;
    for (const old of diagram.querySelectorAll(".lit")) old.classList.remove("lit", "chosen");
    for (const old of diagram.querySelectorAll(".figures")) old.remove();
    diagram.classList.toggle("dimmed", node !== null);
    if (!node) return readout.replaceChildren(hint);
    const own = links[nodes.indexOf(node)];
    node.classList.add("lit", "chosen");
    for (const { arc, other, side, score, support } of own) {
      arc.classList.add("lit");
      other.classList.add("lit");
      other.after(element("span", `figures ${side}`, `${score} · ${support}`));
    }
    readout.replaceChildren(...describe(node, own));
  }

  const list = diagram.querySelector("ol");
  const nodeAt = (event) => event.target.closest("li")?.firstElementChild ?? null;
  // Not on pointerover: Tab scrolls the page, which would move other topics under a resting pointer.
  list.addEventListener("pointermove", (event) => event.pointerType !== "touch" && choose(nodeAt(event)));
  list.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && choose(list.querySelector(":focus-visible")));
  list.addEventListener("focusin", (event) => choose(nodeAt(event)));
  list.addEventListener("focusout", () => choose(null));
  document.addEventListener("keydown", (event) => event.key === "Escape" && choose(null));

  // A finger cannot hover: its first tap chooses a topic, and its second opens it.
  let firstTap = false;
  list.addEventListener("pointerdown", (event) => (firstTap = event.pointerType === "touch" && nodeAt(event) !== chosen));
  list.addEventListener("click", (event) => {
    if (!firstTap) return;
    firstTap = false;
    event.preventDefault();
    choose(nodeAt(event));
  });
  readout.hidden = document.getElementById("tap").hidden = false;
})();
