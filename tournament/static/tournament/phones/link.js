// This table's link: keeps its state up to date, sends the queue, and says how the connection is.
import { overlay } from "./play.js";
import { ask, drop, enqueue, flush, queued, unsent } from "./queue.js";
import { forgetOldEvenings, isForgetful, read, write } from "./shelf.js";
import { $, button, fill, make, put, say } from "./words.js";

const POLL_MS = 5000;
const { shelf, address } = document.body.dataset;
let [connection, seen, codeAsked, clock, onChange] = ["loading", "", "", null, null];
let [running, wantedAgain, timer] = [null, false, null];

export const recall = (name, otherwise) => read(`${shelf}.${name}`, otherwise);
export const keep = (name, value) => write(`${shelf}.${name}`, value);

// Null until the server has answered once.
export function table() {
  const state = recall("state", null);
  return state && overlay(state, queued().filter((item) => item.shelf === shelf), recall("mine", {}));
}

export function send(kind, values, about) {
  const key = enqueue(shelf, kind, values, about && say("about", $("h1").textContent, about));
  setTimeout(sync);
  return key;
}

export function connect(changed) {
  onChange = changed;
  forgetOldEvenings();
  // Entries made under a revoked link go out under this one.
  keep("address", address);
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", sync);
  // A browser always asks the network on a reload, so with none it would lose the page.
  addEventListener("beforeunload", (event) => connection === "offline" && event.preventDefault());
  window.navigation?.addEventListener("navigate", (event) => {
    if (event.navigationType === "reload" && connection === "offline") event.preventDefault();
  });
  setInterval(showClock, 1000);
  sync();
}

// One exchange at a time. Resolves when the state is as fresh as it can be.
export function sync() {
  wantedAgain = true;
  running ??= (async () => {
    clearTimeout(timer);
    while (wantedAgain) {
      wantedAgain = false;
      connection = await exchange().catch(() => "offline");
      try {
        onChange();
      } catch (error) {
        reportError(error);
      }
    }
    [running, timer] = [null, setTimeout(sync, POLL_MS)];
  })();
  return running;
}

async function exchange() {
  const isStored = await flush((item, { refusal, disputed }) => {
    const text = refusal ? (item.about ? say("refused", item.about, refusal) : refusal) : say("disputed", item.about);
    if (refusal || disputed) write("notices", [...read("notices", []), text]);
  });
  const reached = isStored ? "online" : "full";
  const shown = queued().filter((item) => item.sent && item.shelf === shelf).map((item) => item.key);
  // A busy server may put off a request that says what it has seen, so a needed one does not say.
  const code = recall("code", "");
  const query = new URLSearchParams({ seen: shown.length || code !== codeAsked ? "" : seen, code });
  const reply = await ask(`${address}state/?${query}`);
  if (reply.gone) return "revoked";
  if (!reply.headers.has("X-Seen")) return connection === "revoked" ? connection : reached;
  codeAsked = code;
  if (reply.body) keep("state", reply.body);
  // Tries are few, so a code that shows nothing is not sent again for the entries to come.
  const { waiting } = recall("state");
  if (waiting.length && !waiting.some((entry) => entry.key) && code === recall("code")) keep("code", "");
  if (shown.length) drop((item) => shown.includes(item.key));
  seen = reply.headers.get("X-Seen");
  const [seconds, paused] = JSON.parse(reply.headers.get("X-Clock")) ?? [];
  clock = seconds === undefined ? null : { ends: Date.now() + 1000 * seconds, paused };
  return reached;
}

// False if nothing can be entered.
export function showConnection(state) {
  // An entry and its confirmation count as one.
  const keys = unsent().map((item) => item.key);
  const waiting = unsent().filter((item) => item.about && !keys.includes(item.values.entry)).map((item) => item.about);
  const stopped = connection === "revoked" ? "revoked" : !state ? "loading" : !state.open ? "closed" : "";
  const lines = [stopped && say(stopped), state?.earlier && say("earlier"), isForgetful() && say("forgetful")];
  if (connection === "offline" && !stopped) lines.push(say(waiting.length ? "unsent" : "offline", waiting.length));
  else if (connection === "full" && !stopped) lines.push(say("full", waiting.length));
  else if (waiting.length && (stopped || !running)) lines.push(say("sending", waiting.length));
  put($("#connection"), lines.filter(Boolean).join(" "));
  $("#unsent").hidden = !waiting.length;
  fill($("#unsent ul"), waiting, () => waiting.map((text) => make("li", "", text)));

  const notices = read("notices", []);
  const dismiss = (text) => () => {
    write("notices", read("notices", []).filter((other) => other !== text));
    onChange();
  };
  fill($("#notices"), notices, () =>
    notices.map((text) => make("p", "notice error heading", text, button(say("ok"), "", dismiss(text)))),
  );
  return !stopped;
}

function showClock() {
  const left = clock && Math.round((clock.ends - Date.now()) / 1000);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  put($("#clock"), clock && (clock.paused ? say("paused") : left > 0 ? say("clock", time) : say("move")));
}
