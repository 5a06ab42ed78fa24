// Match totals. The winner is named before Enter saves, since a reversed result is the usual slip.
import { isComposing, send } from "./outbox.js";

const words = document.getElementById("totals").dataset;
const rows = [...document.querySelectorAll(".totals")];
const goTo = document.getElementById("go-to");
const verdicts = new Map(rows.map((row) => [row, row.querySelector("output").textContent]));
const boxesOf = (row) => [...row.querySelectorAll("input")];
const typed = (row) => boxesOf(row).map((box) => box.value.normalize("NFKC").replace("1⁄2", ".5").trim());
// While a save is on its way, even the figures from before it have to be sent again.
const underWay = new Map(rows.map((row) => [row, 0]));
const isSaved = (row) => !underWay.get(row) && boxesOf(row).every((box) => box.value === box.defaultValue);

function say(row, mood, text) {
  row.dataset.mood = mood;
  row.querySelector("output").textContent = text;
  row.toggleAttribute("data-unsaved", !isSaved(row));
}

function preview(row) {
  const texts = typed(row);
  const lead = Number(texts[0]) - Number(texts[1]);
  if (isSaved(row)) return say(row, "", verdicts.get(row));
  if (texts.every((text) => !text)) return say(row, "typing", words.erase);
  if (texts.includes("") || Number.isNaN(lead)) return say(row, "typing", "");
  const filled = { winner: boxesOf(row)[lead > 0 ? 0 : 1].dataset.name, margin: Number(Math.abs(lead).toFixed(2)) };
  say(row, "typing", lead ? words.wins.replace(/\{(\w+)\}/g, (_, name) => filled[name]) : words.level);
}

function save(row) {
  const [home, away] = typed(row);
  const values = boxesOf(row).map((box) => box.value);
  underWay.set(row, underWay.get(row) + 1);
  say(row, "saving", words.saving);
  send(
    () => ({ address: `${words.address}${row.dataset.segment}/`, values: { home, away, seen: row.dataset.seen } }),
    (reply) => {
      underWay.set(row, underWay.get(row) - 1);
      row.dataset.seen = reply?.seen ?? row.dataset.seen;
      if (!reply || reply.refusal) return say(row, "refused", reply?.refusal ?? words.failed);
      boxesOf(row).forEach((box, index) => (box.defaultValue = values[index]));
      // The verdict is the whole match's, so its other segments show it too.
      for (const other of rows.filter((r) => r === row || (r.dataset.match === row.dataset.match && verdicts.get(r)))) {
        verdicts.set(other, reply.state && `✓ ${reply.state}`);
        if (isSaved(other)) say(other, "", verdicts.get(other));
      }
    },
    (reason) => say(row, "saving", reason ?? words.waiting),
  );
}

function focus(element) {
  element?.focus();
  element?.select?.();
}

rows.forEach((row, index) => {
  boxesOf(row).forEach((box, side) => {
    const beside = (step) => rows[index + step] && boxesOf(rows[index + step])[side];
    box.addEventListener("input", () => preview(row));
    box.addEventListener("keydown", (event) => {
      if (isComposing(event)) return;
      if (event.key === "Enter" && side === 0) focus(boxesOf(row)[1]);
      else if (event.key === "Enter") {
        if (!isSaved(row)) save(row);
        focus(rows[index + 1]?.querySelector("input") ?? goTo);
      } else if (event.key === "ArrowDown" || event.key === "ArrowUp") focus(beside(event.key === "ArrowUp" ? -1 : 1));
      else if (event.key === "Escape") focus(goTo);
      else return;
      event.preventDefault();
    });
  });
});

const firstEmpty = (candidates) => candidates.find((row) => !row.querySelector("output").textContent) ?? candidates[0];

document.getElementById("go").addEventListener("submit", (event) => {
  event.preventDefault();
  const table = goTo.value.normalize("NFKC").trim().toUpperCase();
  const row = firstEmpty(rows.filter((candidate) => candidate.dataset.table === table));
  goTo.setAttribute("aria-invalid", String(!row));
  if (row) goTo.value = "";
  focus(row?.querySelector("input") ?? goTo);
});

focus(firstEmpty(rows).querySelector("input"));
