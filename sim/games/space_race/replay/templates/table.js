// The track, in rows that read like a page. Seat 1 has the top of each space, and seat 2 the bottom.

const WIDE = 66, HIGH = 124, GAP = 4, SLOT_HIGH = 56;
const SHIPS = {
  "mother ship": { letter: "M", x: 0, y: 0, shape: "M-13 -9H7L15 0L7 9H-13Z" },
  Minesweeper: { letter: "W", x: -21, y: 1, shape: "M-8 -8H8V8H-8Z" },
  Support: { letter: "S", x: 0, y: 1, shape: "M-9 0A9 9 0 1 0 9 0A9 9 0 1 0 -9 0Z" },
  Scout: { letter: "C", x: 21, y: 1, shape: "M-10 0L0 -11L10 0L0 11Z" },
};

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function token(seat, name, [x, y], look = "") {
  const { letter, shape: d } = SHIPS[name];
  const attributes = { class: `ship seat-${seat + 1} ${look}`, transform: `translate(${x} ${y})`, "data-ship": name };
  return shape("g", attributes, shape("path", { d }), shape("text", { y: 4 }, letter));
}

function mineToken(seat, [x, y], look = "") {
  const d = "M-7 0H7M0 -7V7M-5 -5L5 5M-5 5L5 -5M-3 0A3 3 0 1 0 3 0A3 3 0 1 0 -3 0";
  return shape("path", { class: `mine seat-${seat + 1} ${look}`, d, transform: `translate(${x} ${y})` });
}

function blast([x, y]) {
  const corners = Array.from({ length: 20 }, (_, n) =>
    [Math.sin, Math.cos].map((part) => (n % 2 ? 9 : 17) * part((n * Math.PI) / 10)));
  return shape("polygon", { class: "blast", points: corners.join(" "), transform: `translate(${x} ${y})` });
}

const ring = (name, [cx, cy]) => shape("circle", { class: "acting", cx, cy, r: name === "mother ship" ? 18 : 14 });

function trail(seat, [x1, y1], [x2, y2]) {
  return shape("g", { class: `trail seat-${seat + 1}` }, shape("line", { x1, y1, x2, y2 }), shape("circle", { cx: x1, cy: y1, r: 4 }));
}

const icon = (picture) => shape("svg", { class: "icon", viewBox: "-20 -20 40 40" }, picture);

function createTable({ board, frames }, lines, svg) {
  let across = 11;
  const size = (columns) => [
    columns * (WIDE + GAP),
    Math.ceil((board.colony + 1) / columns) * (HIGH + GAP) + SLOT_HIGH + 24,
  ];
  const corner = (space) => [(space % across) * (WIDE + GAP), Math.floor(space / across) * (HIGH + GAP)];

  function spot(seat, name, space) {
    const [x, y] = corner(space), outward = seat ? 1 : -1;
    return [x + WIDE / 2 + SHIPS[name].x, y + HIGH / 2 + outward * (22 + 24 * SHIPS[name].y)];
  }

  function mineSpot(seat, space) {
    const [x, y] = spot(seat, "mother ship", space);
    return [x + 24, y];
  }

  // The ship that the step tells of has a ring round it.
  function marked({ actor }, seat, name, at, look) {
    return [...(actor?.[0] === seat && actor[1] === name ? [ring(name, at)] : []), token(seat, name, at, look)];
  }

  function cell(space, { fight, blasts }) {
    const [x, y] = corner(space);
    const [kind, word] =
      space === 0 ? ["end", "Start"]
      : space === board.colony ? ["end", "Colony"]
      : board.ports.includes(space) ? ["port", `${space} port`]
      : board.asteroids.includes(space) ? ["asteroids", `${space} asteroids`]
      : ["", `${space}`];
    const trouble = fight === space ? "fight" : Object.values(blasts).includes(space) ? "mined" : "";
    return [
      shape("rect", { class: `space ${kind} ${trouble}`, x, y, width: WIDE, height: HIGH, rx: 6 }),
      shape("text", { class: `label ${kind}`, x: x + WIDE / 2, y: y + HIGH / 2 + 4 }, word),
    ];
  }

  function colony(frame) {
    const { landed } = frame;
    const [width, height] = size(across), each = Math.min(WIDE + GAP, width / board.slots.length);
    const y = height - SLOT_HIGH;
    return board.slots.flatMap((value, place) => {
      const x = place * each, middle = x + (each - GAP) / 2;
      return [
        shape("rect", { class: "space end", x, y, width: each - GAP, height: SLOT_HIGH - 2, rx: 6 }),
        shape("text", { class: "label", x: middle, y: y + 15 }, `Slot of ${value}`),
        ...(landed[place] ? marked(frame, ...landed[place], [middle, y + 35], "landed") : []),
      ];
    });
  }

  function pieces(step, seat, progress, peek) {
    const { teams, goals } = frames[step], team = teams[seat], trails = [];
    const seen = (ship) => (peek ? ship.space : ship.last_seen ?? ship.space);
    const drawn = Object.entries(team.ships).flatMap(([name, ship]) => {
      const before = frames[Math.max(0, step - 1)].teams[seat].ships[name] ?? ship;
      const [from, to] = [before, ship].map((each) => spot(seat, name, seen(each)));
      const look = "last_seen" in ship ? "ghost" : ship.hp === 0 ? "out" : name === "mother ship" && ship.hp === 1 ? "hurt" : "";
      const at = to.map((end, axis) => from[axis] + progress * (end - from[axis]));
      if (seen(before) !== seen(ship)) trails.push(trail(seat, from, at));
      return marked(frames[step], seat, name, at, look);
    });
    if (team.mine !== null && (team.mine_seen || peek)) {
      drawn.push(mineToken(seat, mineSpot(seat, team.mine), team.mine_seen ? "" : "ghost"));
    }
    const orders = Object.entries((peek && goals[seat]) || {});
    return [...trails, ...orders.map(([name, goal]) => token(seat, name, spot(seat, name, goal), "ghost order")), ...drawn];
  }

  return {
    resize(room) {
      const scale = (columns) => Math.min(room.width / size(columns)[0], room.height / size(columns)[1]);
      across = [7, 8, 9, 11, 13, 16, 21].reduce((best, each) => (scale(each) > scale(best) ? each : best));
      const [width, height] = size(across);
      svg.setAttribute("viewBox", `-2 -2 ${width} ${height + 2}`);
      svg.setAttribute("width", width * scale(across));
      svg.setAttribute("height", height * scale(across));
    },
    draw(step, progress, peek) {
      const frame = frames[step];
      const track = Array.from({ length: board.colony + 1 }, (_, space) => cell(space, frame)).flat();
      const blasts = Object.entries(frame.blasts).map(([seat, space]) => blast(mineSpot(Number(seat), space)));
      svg.replaceChildren(...track, ...colony(frame), ...blasts, ...[0, 1].flatMap((seat) => pieces(step, seat, progress, peek)));
    },
    legend: () => [
      ...Object.keys(SHIPS).map((name) => [icon(token(0, name, [0, 0])), name[0].toUpperCase() + name.slice(1)]),
      [icon(token(0, "mother ship", [0, 0], "hurt")), "One hit point left"],
      [icon(token(0, "Support", [0, 0], "out")), "Disabled"],
      [icon(token(0, "Scout", [0, 0], "ghost")), "Cloaked, where last seen. With secrets shown: where it is, or an order"],
      [icon(mineToken(0, [0, 0])), "Mine"],
      [icon(blast([0, 0])), "A mine going off"],
      [icon(ring("Scout", [0, 0])), "The ship that this step is about"],
      [icon(trail(0, [-13, 0], [16, 0])), "A move, from the dot"],
    ],
    emblem: (seat) => icon(token(seat - 1, "mother ship", [0, 0])),
  };
}
