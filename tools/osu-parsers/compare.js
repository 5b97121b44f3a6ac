// Reads each .osu in a folder with osu-parsers, and compares it with the .json that edited-maps wrote.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BeatmapDecoder, SlidableObject, SpinnableObject } from 'osu-parsers';

const msTolerance = 1;
const pxTolerance = 1;

// osu-parsers never extends such a path to its stated length, as lazer once did not. Tactus writes none.
function endsOnDoubledPoint(object) {
  const [last, before] = object.path?.controlPoints.toReversed() ?? [];
  return before !== undefined && last.position.equals(before.position);
}

function* differences(map, shown) {
  const points = map.controlPoints;
  function* differ(what, theirs, ours, tolerance = 0) {
    if (!(Math.abs(theirs - ours) <= tolerance)) yield `${what}: osu-parsers ${theirs}, Tactus ${ours}`;
  }

  yield* differ('red points', points.timingPoints.length, shown.reds.length);
  for (const [time, beatLength, meter] of shown.reds) {
    const red = points.timingPointAt(time + 1e-6);
    yield* differ(`red point at ${time}`, red.startTime, time, 1e-6);
    yield* differ(`beat length at ${time}`, red.beatLength, beatLength, 1e-6);
    yield* differ(`meter at ${time}`, red.timeSignature, meter);
  }

  const breaks = map.events.breaks.toSorted((a, b) => a.startTime - b.startTime);
  yield* differ('breaks', breaks.length, shown.breaks.length);
  for (const [i, [start, end]] of shown.breaks.entries()) {
    yield* differ(`start of break ${i}`, breaks[i]?.startTime, start);
    yield* differ(`end of break ${i}`, breaks[i]?.endTime, end);
  }

  yield* differ('objects', map.hitObjects.length, shown.objects.length);
  for (const [i, theirs] of map.hitObjects.slice(0, shown.objects.length).entries()) {
    const ours = shown.objects[i];
    const at = `line ${ours.line}`;
    const kind = theirs instanceof SlidableObject ? 2 : theirs instanceof SpinnableObject ? 3 : 1;
    yield* differ(`${at} kind`, kind, ours.kind);
    yield* differ(`${at} time`, theirs.startTime, ours.time, 1e-6);
    if (endsOnDoubledPoint(theirs)) continue;
    yield* differ(`${at} end`, theirs.endTime ?? theirs.startTime, ours.end, msTolerance);
    yield* differ(`${at} kiai`, points.effectPointAt(ours.time).kiai, ours.kiai);
    // Before the first point the game takes that point's samples, and osu-parsers a default.
    if (ours.time >= points.groups[0].startTime) yield* differ(`${at} volume`,
      points.samplePointAt(ours.time).volume, ours.volume);
    if (kind !== 3) yield* differ(`${at} x`, theirs.startX, ours.x);
    for (const [time, x] of ours.caught) {
      const progress = (time - ours.time) / (ours.end - ours.time) || 0;
      const passes = 1 - Math.abs(((progress * theirs.spans) % 2) - 1);
      const head = Math.min(Math.max(theirs.startX, 0), 512);
      yield* differ(`${at} x at ${time}`, head + theirs.path.positionAt(passes).x, x, pxTolerance);
    }
  }
}

const folder = process.argv[2];
const names = readdirSync(folder).filter((name) => name.endsWith('.osu'));
let compared = 0;
let objects = 0;
let differing = 0;
for (const name of names) {
  const map = new BeatmapDecoder().decodeFromString(readFileSync(join(folder, name), 'utf8'), false);
  if (map.fileFormat < 5) {
    console.log(`${name}: left out, as osu-parsers does not add the 24 ms of version ${map.fileFormat}`);
    continue;
  }
  compared += 1;
  const found = [...differences(map, JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')))];
  objects += map.hitObjects.length;
  if (found.length === 0) continue;
  differing += 1;
  console.log(`${name}: ${found.length} differences\n  ${found.slice(0, 3).join('\n  ')}`);
}
console.log(`${compared - differing} of ${compared} maps agree, with ${objects} objects`);
process.exit(differing === 0 && compared > 0 ? 0 : 1);
