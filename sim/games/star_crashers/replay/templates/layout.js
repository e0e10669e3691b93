// Where things are drawn. Ships have no size in the rules, so several may stand on one spot.

const GOLDEN_ANGLE = 2.399963;
const NEARBY = Array.from({ length: 3000 }, (_, n) =>
  [Math.cos, Math.sin].map((part) => 2.2 * Math.sqrt(n) * part(n * GOLDEN_ANGLE)));
const LETTER_WIDTH = 6, CAPTION_HEIGHT = 13;

// A patch of the table that is taken: a box of these half sizes, widened all round by r.
const patch = ([x, y], r, halfWidth = 0, halfHeight = 0) => ({ x, y, r, halfWidth, halfHeight });

function overlap(one, other) {
  const dx = Math.abs(one.x - other.x) - one.halfWidth - other.halfWidth;
  const dy = Math.abs(one.y - other.y) - one.halfHeight - other.halfHeight;
  const reach = one.r + other.r;
  return dx < reach && dy < reach && Math.max(dx, 0) ** 2 + Math.max(dy, 0) ** 2 < reach ** 2;
}

function keptInside({ width, height }, { x, y, r, halfWidth, halfHeight }) {
  const within = (at, half, end) => Math.min(Math.max(at, half + r), end - half - r);
  return patch([within(x, halfWidth, width), within(y, halfHeight, height)], r, halfWidth, halfHeight);
}

// The patch at the first of these offsets that is free. On a table too full for that, at the first.
function settled(view, wanted, offsets, taken) {
  const shifted = ([dx, dy]) => keptInside(view, { ...wanted, x: wanted.x + dx, y: wanted.y + dy });
  const isFree = (candidate) => !taken.some((other) => overlap(candidate, other));
  return shifted(offsets.find((offset) => isFree(shifted(offset))) ?? offsets[0]);
}

// Beside its blip if there is room, and otherwise as near as there is.
function captionPatch(view, blip, words, taken) {
  const half = (LETTER_WIDTH * words.length) / 2, gap = blipRadius(blip, view.radius) + 2;
  const down = gap + CAPTION_HEIGHT / 2, across = gap + half;
  const offsets = [[0, down], [0, -down], [across, 0], [-across, 0], ...NEARBY];
  return settled(view, patch(view.at(blip.at), 1, half, CAPTION_HEIGHT / 2), offsets, taken);
}

const NO_LAYOUT = { fixtures: new Map(), captions: new Map(), ships: new Map() };
const keyOf = (thing) => `${thing.id} ${thing.at}`;
const spotOf = (place) => place && [place.x, place.y];

// What has not changed since the layout before stays where it was drawn, and the rest goes round it.
// Blips and the starbase are never drawn apart, so only their arrival makes an idle ship give way.
function nextLayout(view, before, { afloat, blips, station, stationRadius }, peek) {
  const fixtures = new Map([
    [`base ${station.at}`, patch(view.at(station.at), stationRadius)],
    ...blips.map((blip) => [keyOf(blip), patch(view.at(blip.at), blipRadius(blip, view.radius))]),
  ]);
  const arrivals = [...fixtures].filter(([key]) => !before.fixtures.has(key)).map(([, each]) => each);
  const stays = (place) => place && !arrivals.some((each) => overlap(each, place));
  const kept = (things, places) => new Map(things.map(keyOf).map((key) => [key, places.get(key)]).filter(([, place]) => stays(place)));
  const captioned = blips.filter((blip) => captionOf(blip, peek));
  const unchanged = captioned.filter((blip) => before.captions.get(keyOf(blip))?.words === captionOf(blip, peek));
  const captions = kept(unchanged, before.captions), ships = kept(afloat, before.ships);
  const taken = () => [...fixtures.values(), ...captions.values(), ...ships.values()];
  for (const blip of captioned.filter((each) => !captions.has(keyOf(each)))) {
    const words = captionOf(blip, peek);
    captions.set(keyOf(blip), { ...captionPatch(view, blip, words, taken()), words, blip });
  }
  for (const ship of afloat.filter((each) => !ships.has(keyOf(each)))) {
    ships.set(keyOf(ship), settled(view, patch(view.at(ship.at), view.radius + 2.5), NEARBY, taken()));
  }
  return { fixtures, captions, ships };
}

function between([x1, y1], [x2, y2], share) {
  return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
}

// The first part of a path, up to this share of its length.
function partOf(path, share) {
  const lengths = path.slice(1).map(([x, y], n) => Math.hypot(x - path[n][0], y - path[n][1]));
  let left = share * lengths.reduce((a, b) => a + b, 0);
  for (const [n, length] of lengths.entries()) {
    if (left < length) return [...path.slice(0, n + 1), between(path[n], path[n + 1], left / length)];
    left -= length;
  }
  return path;
}

// From inches to pixels, with y upwards. On a narrow screen the table is turned to stand upright.
// Under its `height` is a strip for the table's own caption, where no ship goes.
function projection(scenes, room) {
  const margin = 14, { table_length: length, table_width: width } = scenes;
  const fit = (across, down) => Math.min((room.width - 2 * margin) / across, (room.height - 2 * margin - CAPTION_HEIGHT) / down);
  const upright = fit(width, length) > fit(length, width);
  const [across, down] = upright ? [width, length] : [length, width];
  const scale = fit(across, down);
  return {
    scale,
    margin,
    width: across * scale + 2 * margin,
    height: down * scale + 2 * margin,
    radius: Math.min(Math.max(0.95 * scale, 10.5), 16),
    at: ([x, y]) => (upright ? [width - y, length - x] : [x, width - y]).map((inches) => margin + inches * scale),
  };
}
