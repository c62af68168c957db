// Copies the citation on a click. Without a script the button stays hidden, and a click on the text selects it.
document.querySelectorAll("button.copy").forEach(button => {
  const text = document.getElementById(button.dataset.copy);
  const status = button.parentElement.querySelector("[role=status]");
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text.textContent);
      status.textContent = "Copied.";
    } catch {
      // A page served over plain http, off loopback, has only the old way.
      getSelection().selectAllChildren(text);
      status.textContent = document.execCommand("copy") ? "Copied." : "Selected. Press Ctrl+C or ⌘C to copy.";
    }
  });
});
