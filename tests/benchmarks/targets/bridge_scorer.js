// Times the npm package on the boards in a JSON file: node bridge_scorer.js FILE METHOD RUNS
const scorer = require("bridge-scorer");

const [file, method, runs] = process.argv.slice(2);
const boards = require(file);
const times = [];
let games;
for (let run = 0; run < runs; run++) {
  games = boards.map((scores) => scores.map((score) => ({ contract: { declaror: "N" }, score })));
  const started = performance.now();
  for (const board of games) scorer[method](board);
  times.push(performance.now() - started);
}
const points = games.map((board) => board.map((game) => (game.matchpointsNS ?? game.impsNS).value));
console.log(JSON.stringify({ times, points }));
