// The wall display: filling the screen, keeping it awake, and owning up to a lost connection.
const fullScreen = document.getElementById("full-screen");

function offerFullScreen() {
  fullScreen.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
}
offerFullScreen();
document.addEventListener("fullscreenchange", offerFullScreen);
fullScreen.addEventListener("click", () => document.documentElement.requestFullscreen());

// Browsers allow this only on the server's own computer or over HTTPS.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
stayAwake();
document.addEventListener("visibilitychange", stayAwake);

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("offline").hidden = Boolean(detail.successful);
});

// Long names get smaller letters, and the longest get two lines, before any is cut short.
function fitNames() {
  const cells = [...document.querySelectorAll("td.text")];
  const fits = (cell) => cell.scrollWidth <= cell.clientWidth;
  for (const cell of cells) delete cell.dataset.fit;
  for (const size of ["smaller", "smallest", "two-lines"]) {
    for (const cell of cells.filter((cell) => !fits(cell))) cell.dataset.fit = size;
  }
}
fitNames();
addEventListener("resize", fitNames);
document.addEventListener("htmx:afterSwap", fitNames);
// The clock's arrival can re-wrap the announcement, which changes the size of the rows.
new ResizeObserver(fitNames).observe(document.querySelector("header"));
