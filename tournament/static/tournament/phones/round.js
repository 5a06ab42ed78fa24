// The table's main screen: who is here, each board's state, and then where everyone goes.
import { isDone, isOpen } from "./play.js";
import { $, button, fill, make, put, putPairs, say } from "./words.js";

export const nameOf = (task) => (task.board ? say("board", task.board) : say("match"));
export const canName = (table, chair) => !chair.name || table.renamable.includes(chair.key);

export function showRound(table, sitting, { choose, start }) {
  const [done, next] = [isDone(sitting), table.sittings.find((other) => other.turn > sitting.turn)];
  put($("#round h2"), sitting.title);
  putPairs($("#seated"), sitting.seated);
  $("#sit-out").hidden = sitting.lines.length > 0;

  // An entry that an opponent can still refuse on this phone comes before the move.
  const confirming = table.confirmation !== "own_phone" && sitting.lines.some((line) => line.status === "waiting");
  $("#moves").hidden = !done || confirming;
  putPairs($("#moves dl"), sitting.moves);
  put($("#no-moves"), !next && !sitting.moves.length && say(table.draws ? "no-draw" : "finished"));
  $("#skip").hidden = !next || !$("#moves").hidden;
  for (const go of [$("#start"), $("#skip button")]) {
    put(go, next && say("start", next.title));
    go.onclick = () => start(next.turn);
  }

  const chairs = table.names && !done ? sitting.chairs.filter((chair) => canName(table, chair)) : [];
  const unnamed = chairs.some((chair) => !chair.name);
  put($("#to-names"), chairs.length && say(unnamed ? "give-names" : "mend-names"));

  const isDue = (task) => isOpen(task) || task.status === "waiting";
  const earlier = table.sittings
    .filter((other) => other.turn < sitting.turn && !other.settled)
    .flatMap((other) => other.tasks.filter(isDue));
  const first = sitting.settled ? null : sitting.tasks.find((task) => isDue(task) && task.status !== "late");
  const tasks = sitting.settled ? sitting.tasks.filter((task) => !task.board) : sitting.tasks;
  fill($("#boards"), [tasks, first], () => tasks.map((task) => row(task, nameOf(task), task === first, choose)));
  $("#earlier").hidden = !earlier.length;
  fill($("#earlier ul"), earlier, () =>
    earlier.map((task) => row(task, say("about", task.title, nameOf(task)), false, choose)),
  );
}

// No result is shown here, as the next pair to sit down may have the board to come.
function row(task, name, isNext, choose) {
  const state = { in: "saved", waiting: "unconfirmed", desk: "desk" }[task.status];
  const note = task.unsent && state ? say("queued") : state ? say(state) : "";
  const action = say(["in", "desk"].includes(task.status) ? "correct" : task.status);
  const go = button(action, isNext ? "primary" : "", () => choose(task));
  go.setAttribute("aria-label", say("about", action, name));
  const saved = state === "saved" && !task.unsent;
  return make("li", saved ? "done" : note && "pending", make("span", "", make("b", "", name), make("small", "", note)), go);
}
