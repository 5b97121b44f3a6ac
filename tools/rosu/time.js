// Prints the median ms that rosu-pp-js takes to read, convert and rate all the named maps.
const fs = require("node:fs");
const { Beatmap, Difficulty, GameMode } = require("rosu-pp-js");

const maps = process.argv.slice(2).map((path) => fs.readFileSync(path));

function rateAll() {
  const start = performance.now();
  for (const bytes of maps) {
    const map = new Beatmap(bytes);
    map.convert(GameMode.Catch);
    new Difficulty().calculate(map).free();
    map.free();
  }
  return performance.now() - start;
}

// Until the engine has optimised it.
for (const start = performance.now(); performance.now() - start < 2000; ) rateAll();
const times = Array.from({ length: 9 }, rateAll).sort((a, b) => a - b);
console.log(times[4]);
