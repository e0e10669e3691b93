// The table at any step of the game.

const LYING = [...Object.keys(BLIP_SIGNS), ...TRAPS];
const MOST_HITS = 1000; // a starbase that is never fought can take any number
const STATION_STATES = { "held-station": "Pirates", "disabled-station": "Disabled" };

// Each step lists only what changed. States share what did not.
function unfold(steps, lines) {
  let state = { pieces: [], blips: [], trails: [] };
  return steps.map((step, index) => {
    state = { ...state, step, pieces: [...state.pieces], blips: [...state.blips] };
    for (const piece of step.pieces ?? []) state.pieces[piece.id] = piece;
    for (const blip of step.blips ?? []) state.blips[blip.id] = blip;
    state.obstacles = step.obstacles ?? state.obstacles;
    if (lines[index].level === "turn") state.trails = [];
    if (step.path) state.trails = [...state.trails, { ...step, seat: lines[index].seat }];
    return state;
  });
}

function isLying(blip) {
  return blip.status === "face-down" || (blip.status === "open" && LYING.includes(blip.encounter));
}

function describe(piece, cargo) {
  const facts = [
    piece.role === "fleet" ? `seat ${piece.seat + 1}` : piece.role.replace("-", " "),
    `at (${piece.at.map((inches) => inches.toFixed(1)).join(", ")})`,
    `damage ${piece.damage}${piece.hull > MOST_HITS ? "" : ` of ${piece.hull}`}`,
    cargo.length > 0 && `carrying ${cargo.map((ship) => ship.name).join(", ")}`,
  ];
  return `${piece.name}: ${facts.filter(Boolean).join(", ")}`;
}

function createTable(scenes, lines, canvas) {
  const states = unfold(scenes.steps, lines);
  let view, layouts, peek = false;

  const moveTo = ([x, y], ...children) => svg("g", { transform: `translate(${x} ${y})` }, ...children);
  const line = (kind, [x1, y1], [x2, y2]) => svg("line", { class: kind, x1, y1, x2, y2 });
  const afloat = (state) => state.pieces.filter((p) => p.in_play && p.carrier === null && p.id !== scenes.station);

  function resize(room) {
    view = projection(scenes, room);
    layouts = [];
    const height = view.height + CAPTION_HEIGHT;
    canvas.setAttribute("viewBox", `0 0 ${view.width} ${height}`);
    canvas.setAttribute("width", view.width);
    canvas.setAttribute("height", height);
  }

  function layout(index) {
    for (const state of states.slice(layouts.length, index + 1)) {
      const base = { station: state.pieces[scenes.station], stationRadius: state.obstacles[0][2] * view.scale };
      layouts.push(nextLayout(view, layouts.at(-1) ?? NO_LAYOUT, { afloat: afloat(state), blips: state.blips.filter(isLying), ...base }, peek));
    }
    return layouts[index];
  }

  const drawnAt = (index, piece) => spotOf(layout(index).ships.get(keyOf(piece)));

  // The grid is in sticks, so that distances can be judged by eye.
  function felt() {
    const { table_length: length, table_width: width, stick } = scenes, { margin } = view;
    const ticks = (end) => Array.from({ length: Math.ceil(end / stick) - 1 }, (_, n) => (n + 1) * stick);
    return svg("g", {},
      svg("rect", { class: "felt", x: margin, y: margin, width: view.width - 2 * margin, height: view.height - 2 * margin }),
      ...ticks(length).map((x) => line("grid", view.at([x, 0]), view.at([x, width]))),
      ...ticks(width).map((y) => line("grid", view.at([0, y]), view.at([length, y]))),
      label(`${length}″ × ${width}″ · a square is one stick, ${stick}″`, 10, { class: "caption", x: view.width / 2, y: view.height + CAPTION_HEIGHT / 2 - 1 }));
  }

  function scenery(state) {
    return state.obstacles.slice(1).map(([x, y, radius]) =>
      moveTo(view.at([x, y]), svg("circle", { class: "scenery", r: radius * view.scale })));
  }

  function starbase(state) {
    const station = state.pieces[scenes.station], r = state.obstacles[0][2] * view.scale;
    return moveTo(view.at(station.at), svg("g", { class: `starbase ${station.role}` },
      svg("title", {}, describe(station, [])),
      svg("circle", { class: "body", r }),
      label(STATION_STATES[station.role] ?? "Base", Math.min(12, 0.45 * r)),
      damagePips(station, r),
      station.loot > 0 && badge("loot", `${station.loot}`, 0, 0.55 * r)));
  }

  function blips(state) {
    return state.blips.filter(isLying).map((blip) => moveTo(view.at(blip.at),
      blip.id === state.step.blip && svg("circle", { class: "focus", r: view.radius + 2 }),
      blipToken(blip, view.radius)));
  }

  // A crowd can leave a caption no room beside its blip.
  function pointer({ x, y, halfWidth, halfHeight, blip }) {
    const from = view.at(blip.at), nearest = (at, middle, half) => Math.min(Math.max(at, middle - half), middle + half);
    return line("pointer", from, [nearest(from[0], x, halfWidth), nearest(from[1], y, halfHeight)]);
  }

  function trails(state, progress) {
    return state.trails.map((trail, n) => {
      const latest = state.step.path && n === state.trails.length - 1;
      const points = partOf(trail.path, latest ? progress : 1).map(view.at).join(" ");
      const classes = ["path", trail.seat ? `seat-${trail.seat}` : "", latest ? "" : "earlier", trail.jump ? "jump" : ""];
      return svg("polyline", { class: classes.join(" "), points });
    });
  }

  // Where a piece is and where its token is drawn, part of the way through a step.
  function whereabouts(index, piece, progress) {
    const { step } = states[index], before = states[index - 1]?.pieces[piece.id];
    const real = view.at(piece.at), drawn = drawnAt(index, piece) ?? real;
    const drawnBefore = progress < 1 && before && drawnAt(index - 1, before);
    if (!drawnBefore) return { real, drawn };
    if (!step.path || step.ship !== piece.id) return { real, drawn: between(drawnBefore, drawn, progress) };
    const now = view.at(partOf(step.path, progress).at(-1));
    const offset = between(minus(drawnBefore, view.at(before.at)), minus(drawn, real), progress);
    return { real: now, drawn: [now[0] + offset[0], now[1] + offset[1]] };
  }

  function minus([x1, y1], [x2, y2]) {
    return [x1 - x2, y1 - y2];
  }

  function leader({ real, drawn }) {
    if (Math.hypot(...minus(real, drawn)) < 3) return null;
    return svg("g", {}, line("leader", real, drawn), svg("circle", { class: "true-spot", cx: real[0], cy: real[1], r: 2 }));
  }

  function token(state, piece, { drawn }) {
    const cargo = state.pieces.filter((ship) => ship.carrier === piece.id);
    const aboard = [piece, ...cargo].map((ship) => ship.id);
    const emissaries = state.blips.filter((blip) => blip.status === "held" && aboard.includes(blip.holder)).length;
    return moveTo(drawn,
      svg("title", {}, describe(piece, cargo)),
      aboard.includes(state.step.ship) && svg("circle", { class: "focus", r: view.radius + 5 }),
      pieceToken(piece, view.radius, { cargo, emissaries }));
  }

  function reach({ step, pieces }) {
    if (!step.attack && (!step.path || step.jump)) return null;
    const from = step.path?.[0] ?? pieces[step.ship].at;
    const rim = step.ship === scenes.station ? states[0].obstacles[0][2] : 0;
    return moveTo(view.at(from), svg("circle", { class: "reach", r: (scenes.stick + rim) * view.scale }));
  }

  function attack(index, progress) {
    const { step, pieces } = states[index];
    if (!step.attack) return [];
    const [from, to] = [step.ship, step.attack.target].map((id) => whereabouts(index, pieces[id], 1).drawn);
    const kind = step.attack.won ? "attack won" : "attack";
    return [line(kind, from, between(from, to, progress)), moveTo(to, svg("circle", { class: kind, r: view.radius + 6 }))];
  }

  function draw(index, progress, wantsPeek) {
    // Showing what is hidden adds captions, which ships must go round.
    if (wantsPeek !== peek) [peek, layouts] = [wantsPeek, []];
    const state = states[index];
    const captions = [...layout(index).captions.values()];
    const spots = afloat(state).map((piece) => [piece, whereabouts(index, piece, progress)]);
    canvas.replaceChildren(svg("g", {},
      felt(), reach(state), ...scenery(state), starbase(state), ...trails(state, progress), ...captions.map(pointer), ...blips(state),
      ...attack(index, progress),
      ...spots.map(([, spot]) => leader(spot)),
      ...spots.map(([piece, spot]) => token(state, piece, spot)),
      ...captions.map((place) => moveTo(spotOf(place), label(place.words, 10, { class: "caption" })))));
  }

  const icon = (drawing) => svg("svg", { viewBox: "-20 -20 40 40", class: "icon", "aria-hidden": true }, drawing);
  return {
    resize,
    draw,
    legend: () => legendEntries(12).map(([drawing, meaning]) => [icon(drawing), meaning]),
    emblem: (seat) => icon(svg("g", { class: `piece seat-${seat}` }, outline(SEAT_SHAPES[seat - 1], 15), label(`${seat}`, 18))),
  };
}
