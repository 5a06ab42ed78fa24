// Shows how far the server has got with a large file, while the page waits for its answer.
const form = document.querySelector("form[data-progress]");
const waiting = form.querySelector("#waiting");
const bar = waiting.querySelector("progress");
let timer;

async function poll() {
  waiting.hidden = false;
  try {
    const { done } = await (await fetch(form.dataset.progress)).json();
    if (done !== null) bar.value = done;
  } catch {
    // The page is being replaced, or the form's own request will report the fault.
  }
}

form.addEventListener("submit", () => {
  clearInterval(timer);
  timer = setInterval(poll, 500);
});

// The Back button restores the page as it was left.
addEventListener("pageshow", () => {
  clearInterval(timer);
  waiting.hidden = true;
  bar.removeAttribute("value");
});
