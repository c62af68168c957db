// The server sends the page without waiting for a model. A part that it could
// not fill has data-fill, the address of the same page with that part done.
async function fill(address, parts) {
  parts.forEach(part => part.setAttribute("aria-busy", true));
  try {
    const response = await fetch(address);
    const done = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of parts) {
      const filled = done.getElementById(part.id);
      const inUse = part.matches(":has(.long[open]), :focus-within");
      if (response.ok && filled && !(inUse && part.matches(".words"))) part.replaceWith(filled);
    }
  } catch {
    // The plain links come back.
  }
  for (const part of parts) {
    part.removeAttribute("aria-busy");
    delete part.dataset.fill;
  }
}

// One request at a time, since each takes all of the server's cores.
async function fillAll() {
  const waiting = () => [...document.querySelectorAll("[data-fill]")];
  for (const asked = new Set(); ;) {
    const parts = waiting().filter(part => !asked.has(part.dataset.fill));
    if (parts.length === 0) return;
    parts.forEach(part => part.setAttribute("aria-busy", true));
    const address = parts[0].dataset.fill;
    asked.add(address);
    await fill(address, parts.filter(part => part.dataset.fill === address));
  }
}
fillAll();

// A key point fetches its arguments when it is opened.
document.addEventListener("toggle", event => {
  const part = event.target.querySelector(":scope > [data-members]:not([aria-busy])");
  if (part && event.target.open) fill(part.dataset.members, [part]);
}, true);

// Keeps the address short: an empty filter is left out.
document.addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of [...formData]) {
    if (value === "") formData.delete(name);
  }
}, true);
