// Sends saves one at a time, in order, and keeps trying until the server has answered each.
const RETRY_MS = 2000;
const TIMEOUT_MS = 25000;
const [TOO_MANY, DISK_FULL] = [429, 507];
const warning = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });
let queue = Promise.resolve();
let unsent = 0;

addEventListener("beforeunload", (event) => {
  if (unsent || document.querySelector("[data-unsaved]")) event.preventDefault();
});

// A link followed straight after the last Enter waits for that save.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !unsent || event.defaultPrevented) return;
  event.preventDefault();
  whenSent().then(() => location.assign(link.href));
});

export const whenSent = () => queue;

// Resolves, after `onReply` has run, whatever happens. `request` is called when its turn comes,
// so that it sees the effect of the saves before it. A reply of null means the server failed.
// `onWaiting` is given the reason, if the server gave one.
export function send(request, onReply, onWaiting) {
  unsent += 1;
  queue = queue
    .then(async () => {
      const next = request();
      if (next) onReply(await deliver(next, onWaiting));
    })
    .catch(reportError)
    .finally(() => (unsent -= 1));
  return queue;
}

async function deliver({ address, values }, onWaiting) {
  // The key lets the server recognise a save that arrived although its answer did not.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (;;) {
    let reason;
    try {
      const response = await fetch(address, {
        method: "POST",
        body: new URLSearchParams({ ...values, key }),
        headers: { "X-CSRFToken": document.cookie.match(/csrftoken=(\w+)/)?.[1] ?? "" },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const loggedOut = response.redirected || response.status === 403;
      if (response.status === DISK_FULL) {
        reason = (await response.json()).waiting;
      } else if (!loggedOut && response.status !== TOO_MANY) {
        warning.remove();
        return response.ok || response.status === 422 ? await response.json() : null;
      }
    } catch {
      // The network is down, or the laptop is restarting.
    }
    // Above everything, as the scorer may have turned to another sheet by now.
    if (reason && !warning.isConnected) {
      warning.textContent = reason;
      document.querySelector("main").prepend(warning);
    }
    onWaiting?.(reason);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// While an input method is composing, Enter and the arrows belong to it.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
