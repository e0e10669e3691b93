// The floor plan: areas, walls and doors. Its geometry is worked out once.

const SIDES = [[0, -1, 0, 0, "h"], [0, 1, 0, 1, "h"], [-1, 0, 0, 0, "v"], [1, 0, 1, 0, "v"]];

const middleOf = ([x, y], width = 1) => [(x + width / 2) * SQUARE, (y + width / 2) * SQUARE];
const squaresPath = (squares) => squares.map(([x, y]) => `M${x * SQUARE} ${y * SQUARE}h${SQUARE}v${SQUARE}h${-SQUARE}z`).join("");

function boundsOf(squares) {
  const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis] * SQUARE));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + SQUARE - x, height: Math.max(...ys) + SQUARE - y };
}

// The square deepest inside an area, which may be a ring or a dogleg.
function heartOf(squares) {
  const { x, y, width, height } = boundsOf(squares), middle = [x + width / 2, y + height / 2];
  if (squares.length * SQUARE * SQUARE === width * height) return middle;
  const inside = new Set(squares.map(String));
  const corners = squares.filter(([u, v]) => [[u + 1, v], [u, v + 1], [u + 1, v + 1]].every((s) => inside.has(String(s))));
  const off = (square) => Math.hypot(...middleOf(square, 2).map((at, axis) => at - middle[axis]));
  return middleOf(corners.reduce((best, each) => (off(each) < off(best) ? each : best)), 2);
}

function doorPicture(look) {
  const leaves = look === "open" ? "M-19-2.5h6v5h-6zM19-2.5h-6v5h6z" : "M-19-2.5h18.4v5h-18.4zM19-2.5h-18.4v5h18.4z";
  return shape("g", { class: `door ${look}` }, path("sill", "M-19 0H19"), path("leaves", leaves));
}

function createShip({ areas, doors, isDungeon, squads }) {
  const areaAt = new Map(areas.flatMap((area) => area.squares.map((square) => [String(square), area])));
  const doorways = new Set(doors.flat().flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
  const docks = areas.filter((area) => area.kind === "dock");

  function wallsOf(area) {
    return area.squares.flatMap(([x, y]) => SIDES.map(([across, down, right, below, way]) => {
      const beyond = [x + across, y + down];
      const runsOn = [area, areaAt.get(String(beyond))].every((each) => each?.kind === "corridor");
      const isOpen = runsOn || areaAt.get(String(beyond)) === area || doorways.has(`${[x, y]} ${beyond}`);
      return isOpen ? "" : `M${(x + right) * SQUARE} ${(y + below) * SQUARE}${way}${SQUARE}`;
    })).join("");
  }

  const plans = areas.map((area) => ({ ...area, floor: squaresPath(area.squares), walls: wallsOf(area), heart: heartOf(area.squares), dock: docks.indexOf(area) }));

  function isLit(number, state) {
    const { board, dock } = plans[number];
    return isDungeon ? `t${number}` in state : dock >= 0 ? dock < squads.length : `b${board}` in state;
  }

  function floor({ kind, dock, floor: d }, number, state) {
    const seat = dock >= 0 && !isDungeon ? `seat-${dock + 1}` : "";
    return path(`floor ${state.quest === number ? "quest" : kind} ${seat} ${isLit(number, state) ? "" : isDungeon ? "unlaid" : "dim"}`, d);
  }

  function label({ label: room, dock, board }, number, state) {
    if (isDungeon) return state.quest === number ? "Quest" : dock >= 0 ? "Start" : `${state[`t${number}`] ?? ""}`;
    return dock >= 0 ? `Dock ${dock + 1}` : room || `${board + 1}`;
  }

  function door(edges, number, state) {
    const lit = edges[0].some((square) => isLit(areas.indexOf(areaAt.get(String(square))), state));
    if (isDungeon && !lit) return [];
    const { x, y } = boundsOf(edges.flat()), look = state[`d${number}`] ?? "shut";
    const transform = `translate(${x + SQUARE} ${y + SQUARE}) rotate(${edges[0][0][1] === edges[0][1][1] ? 90 : 0})`;
    return [shape("g", { class: lit ? "" : "dim", transform }, look === "wall" ? path("walls", "M-20 0H20") : doorPicture(look))];
  }

  return {
    bounds: boundsOf(areas.flatMap((area) => area.squares)),
    plans,
    draw(state, stand) {
      const walls = (lit) => path(`walls ${lit ? "" : "dim"}`, plans.filter((_, n) => isLit(n, state) === lit).map((plan) => plan.walls).join(""));
      return [
        ...plans.map((plan, number) => floor(plan, number, state)),
        ...plans.map((plan, number) => stand(plan.heart, text(`label ${plan.kind}`, 0, 5, label(plan, number, state)))),
        ...(isDungeon ? [] : [walls(false)]),
        walls(true),
        ...doors.flatMap((edges, number) => door(edges, number, state)),
      ];
    },
  };
}
