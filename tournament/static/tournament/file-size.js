// Stops a choice of files that the server would only cut off, before any of it is sent.
for (const note of document.querySelectorAll("[data-largest]")) {
  const input = note.parentElement.querySelector("input[type=file]");
  const check = () => {
    const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
    note.hidden = size < note.dataset.largest * 2 ** 20;
    input.setCustomValidity(note.hidden ? "" : note.textContent);
  };
  input.addEventListener("change", check);
  check();
}
