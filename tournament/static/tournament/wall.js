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
