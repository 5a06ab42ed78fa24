// A repair's form: shows only the questions that matter, and drops a preview that is out of date.
const form = () => document.getElementById("repair");

function showWhatMatters() {
  for (const part of form()?.querySelectorAll("[data-when]") ?? []) {
    part.hidden = !part.dataset.is.split(",").includes(form().elements[part.dataset.when].value);
  }
}

document.addEventListener("input", ({ target }) => {
  showWhatMatters();
  if (target.name === "reason") return;
  form().querySelector("section#outcome")?.remove();
  document.getElementById("preview").classList.add("primary");
});
document.addEventListener("htmx:afterSwap", showWhatMatters);

// A large movement has more boxes than a request may carry, so only the changed ones are sent.
document.addEventListener("formdata", ({ target, formData }) => {
  for (const box of target.querySelectorAll("[data-saved]")) {
    if (box.value === box.dataset.saved) formData.delete(box.name);
  }
});

showWhatMatters();
