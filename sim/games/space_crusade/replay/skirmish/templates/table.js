// The table from above. Seat 1 sets up on the left, so the rules' rows run across the page.

const CELL = 20;
const STATES = { dug_in: "dug in", watching: "overwatch", immobilised: "immobilised", hidden: "hidden" };
const PIECES = { wood: "Wood", wall: "Walls and light cover", building: "Building", floor: "Upper floor", bunker: "Bunker" };

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const box = (look, x, y, width, height) => shape("rect", { class: look, x, y, width, height });
const icon = (picture) => shape("svg", { class: "icon", viewBox: "-20 -20 40 40" }, picture);
const harm = ([x, y]) => shape("path", { class: "harm", d: `M${x - 10} ${y - 10}l20 20m0 -20l-20 20` });

function token({ name, seat, vehicle, heavy, chief, officer }, [x, y], look = "") {
  const half = vehicle ? CELL - 2 : CELL / 2 - 1;
  const body = vehicle || (heavy && !chief) ? box("body", -half, -half, 2 * half, 2 * half) : shape("circle", { class: "body", r: half });
  const letter = shape("text", { y: 4 }, chief ? "★" : officer ? "•" : [...name][0]);
  const attributes = { class: `figure seat-${seat + 1} ${look}`, transform: `translate(${x} ${y})` };
  return shape("g", attributes, shape("title", {}, name), body, letter);
}

function createTable({ size, depth, terrain, roster, tags, frames }, lines, svg) {
  const side = size * CELL, scenes = [];
  for (const frame of frames) {
    const last = scenes.at(-1);
    scenes.push({ ...frame, figures: { ...last?.figures, ...frame.figures }, states: { ...last?.states, ...frame.states } });
  }

  const grid = Array.from({ length: size }, (_, n) => `M${n * CELL} 0V${side}M0 ${n * CELL}H${side}`).join("");
  const floorsLast = terrain.toSorted((a, b) => (a.kind === "floor") - (b.kind === "floor"));
  const ground = shape("g", {},
    box("ground", 0, 0, side, side),
    box("zone seat-1", 0, 0, depth * CELL, side),
    box("zone seat-2", side - depth * CELL, 0, depth * CELL, side),
    ...floorsLast.map((p) => box(`piece ${p.kind}`, (p.y - 1) * CELL, (p.x - 1) * CELL, p.depth * CELL, p.width * CELL)),
    shape("path", { class: "lines", d: grid }));

  function centre(step, index) {
    const [column, row] = scenes[step].figures[index], { vehicle, seat } = roster[index];
    const back = vehicle ? seat - 0.5 : 0;
    return column ? [row, column].map((n) => (n - 0.5 + back) * CELL) : null;
  }

  function spot(step, index, progress) {
    const to = centre(step, index), from = centre(Math.max(0, step - 1), index) ?? to;
    return to && to.map((end, axis) => from[axis] + progress * (end - from[axis]));
  }

  function unit(step, number, progress, peek) {
    const { figures, states, unit: acting } = scenes[step], hidden = states[number].includes("hidden");
    const members = [...roster.keys()].filter((n) => roster[n].unit === number && figures[n][2] > 0 && figures[n][0]);
    if (!members.length || (hidden && !peek)) return [];
    const spots = members.map((n) => spot(step, n, progress)), first = roster[members[0]];
    const look = hidden ? "hidden" : acting === number ? "acting" : "";
    const words = [tags[number], ...states[number].map((state) => STATES[state])].join(" ");
    const margin = 5 * words.length, lift = first.vehicle ? 24 : 14;
    const x = Math.min(Math.max(spots.reduce((sum, each) => sum + each[0], 0) / spots.length, margin), side - margin);
    const top = Math.min(...spots.map((each) => each[1])) - lift;
    const y = top > 12 ? top : Math.max(...spots.map((each) => each[1])) + lift + 12;
    return [
      ...members.map((n, place) => token(roster[n], spots[place], look)),
      shape("text", { class: `tag seat-${first.seat + 1}`, x, y }, words),
    ];
  }

  function fire(step, [firer, victim]) {
    const [[x1, y1], [x2, y2]] = [centre(step, firer), centre(step, victim)];
    return shape("line", { class: `fire seat-${roster[firer].seat + 1}`, x1, y1, x2, y2 });
  }

  const sample = (details, look) => icon(token({ name: "Marine", seat: 0, ...details }, [0, 0], look));

  return {
    resize(room) {
      svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
      for (const length of ["width", "height"]) svg.setAttribute(length, Math.min(room.width, room.height));
    },
    draw(step, progress, peek) {
      const { shots, harmed } = scenes[step];
      const units = Object.keys(tags).flatMap((number) => unit(step, Number(number), progress, peek));
      svg.replaceChildren(
        ground,
        ...shots.map((shot) => fire(step, shot)),
        // Tags go on top, where no other unit's figures can cover them.
        ...units.toSorted((a, b) => a.matches(".tag") - b.matches(".tag")),
        ...harmed.map((index) => harm(centre(step, index))));
    },
    legend: () => [
      [sample({}), "Trooper, with the initial of its profile"],
      [sample({ officer: true }), "Officer"],
      [sample({ chief: true }), "Chief"],
      [sample({ name: "Plasma gun", heavy: true }), "Heavy weapon"],
      [sample({ name: "Dreadnought", vehicle: true }), "Vehicle"],
      [sample({ name: "Sniper" }, "hidden"), "Hidden. Drawn only with secrets shown"],
      [icon(harm([0, 0])), "Harmed"],
      ...Object.entries(PIECES).map(([kind, words]) => [icon(box(`piece ${kind}`, -14, -14, 28, 28)), words]),
    ],
    emblem: (seat) => sample({ seat: seat - 1, chief: true }),
  };
}
