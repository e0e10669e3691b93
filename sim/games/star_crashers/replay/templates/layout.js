// Where things are drawn. Ships have no size in the rules, so several may stand on one spot.

const GOLDEN_ANGLE = 2.399963;
const NUDGES = 40;

// Pushes tokens apart until each can be read. `fixed` ones are never moved.
function spreadOut(tokens, width, height) {
  // A hair's offset by number settles which way the ships of one stack go, the same at every step.
  const placed = tokens.map((token) => ({
    ...token,
    x: token.x + (token.fixed ? 0 : 0.3 * Math.cos(token.id * GOLDEN_ANGLE)),
    y: token.y + (token.fixed ? 0 : 0.3 * Math.sin(token.id * GOLDEN_ANGLE)),
  }));
  const loose = placed.filter((token) => !token.fixed);
  for (let pass = 0, crowded = true; pass < NUDGES && crowded; pass++) {
    crowded = false;
    for (const token of loose) {
      for (const other of placed) crowded = (other !== token && pushApart(token, other)) || crowded;
      token.x = Math.min(Math.max(token.x, token.r), width - token.r);
      token.y = Math.min(Math.max(token.y, token.r), height - token.r);
    }
  }
  return new Map(loose.map((token) => [token.id, [token.x, token.y]]));
}

function pushApart(token, other) {
  const dx = token.x - other.x, dy = token.y - other.y;
  const apart = Math.hypot(dx, dy) || 1;
  const overlap = token.r + other.r - apart;
  if (overlap < 0.5) return false;
  const share = overlap / apart / (other.fixed ? 1 : 2);
  token.x += dx * share;
  token.y += dy * share;
  if (!other.fixed) {
    other.x -= dx * share;
    other.y -= dy * share;
  }
  return true;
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
function projection(scenes, room) {
  const margin = 14, { table_length: length, table_width: width } = scenes;
  const fit = (across, down) => Math.min((room.width - 2 * margin) / across, (room.height - 2 * margin) / down);
  const upright = fit(width, length) > 1.1 * fit(length, width);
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
