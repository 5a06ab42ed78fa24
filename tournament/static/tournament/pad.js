// A score pad's entry box. The forms work without this; only the server reads results.
import { isComposing } from "./outbox.js";

const form = document.getElementById("deal");
const box = document.getElementById("result");
const taps = document.getElementById("taps");
let touched = false;

// News from another phone reloads the page, but never from under someone's hands.
addEventListener("input", () => (touched = true));
addEventListener("htmx:beforeRequest", (event) => {
  const isBusy = (box ? box.value : touched) || document.querySelector("details[open]:not(.link)");
  if (event.target.id === "watch" && isBusy) event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && isComposing(event)) event.preventDefault();
});

function type(text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// The buttons only spell a contract into the box, so what the box shows is what is saved.
function enableTaps() {
  const SPELT = /^([1-7])?([♣♦♥♠]|NT)?(x{0,2}) ?([NESW])? ?(=|[+-]\d+)?$/;
  const parts = () => {
    const [, level, strain, doubling, declarer, tricks] = box.value.match(SPELT) ?? [];
    return { level, strain, doubling, declarer, tricks };
  };
  const mark = () => {
    const chosen = parts();
    for (const button of taps.querySelectorAll("button:not([name=tricks])")) {
      button.setAttribute("aria-pressed", String(chosen[button.name] === button.value));
    }
  };
  taps.addEventListener("click", (event) => {
    const { name, value } = event.target.closest("button") ?? {};
    if (!name) return;
    const next = parts();
    if (name === "tricks") {
      const over = value === "0" ? 0 : (Number(next.tricks) || 0) + Number(value);
      next.tricks = over ? `${over > 0 ? "+" : ""}${over}` : "=";
    } else {
      next[name] = name === "doubling" && next.doubling === value ? "" : value;
    }
    const bid = [next.level, next.strain, next.doubling].join("");
    type([bid, next.declarer, next.tricks].filter(Boolean).join(" "));
  });
  box.addEventListener("input", mark);
  taps.hidden = false;
  mark();
}

// Typing that is not yet saved survives a reload, until it is sent or the pad moves on.
function keepDraft() {
  const { step, honours } = form.elements;
  const draft = JSON.parse(sessionStorage.getItem(location.pathname));
  const keep = () => JSON.stringify({ step: step.value, text: box.value, honours: honours?.value });
  form.addEventListener("input", () => sessionStorage.setItem(location.pathname, keep()));
  addEventListener("submit", () => sessionStorage.removeItem(location.pathname));
  if (draft?.step !== step.value) return;
  if (honours) honours.value = draft.honours;
  type(draft.text);
}

function enableKeys() {
  box.addEventListener("input", (event) => {
    // As on a traveler, a sign after a bare score saves at once.
    const signed = /^\d+[-+−–]$/.test(box.value.normalize("NFKC").trim());
    if (signed && "scores" in box.dataset && event.inputType === "insertText") form.requestSubmit();
  });
  box.addEventListener("keydown", (event) => {
    if (isComposing(event)) return;
    if (event.key === "Escape") type("");
    const isUndo = event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey);
    if (isUndo && !box.value) {
      event.preventDefault();
      document.getElementById("undo")?.click();
    }
  });
  // On a phone, the keyboard would cover the buttons and the pad.
  if (matchMedia("(pointer: fine)").matches) {
    box.focus();
    box.select();
  }
}

if (box) {
  enableTaps();
  enableKeys();
  // After htmx has started, so that a restored draft gets its echo.
  addEventListener("load", keepDraft);
}
