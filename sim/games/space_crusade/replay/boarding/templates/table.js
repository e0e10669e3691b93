// The ship under a strip with the clock. It is turned on its side if it then fits better, and a
// click on it follows the action from close by.

const STRIP = 26, MARGIN = 8, CLOSE_UP = 32 / SQUARE, CHECKPOINT = 100, LETTER_WIDTH = 7.5, HINT_WIDTH = 120;
const KINDS = [
  ["commander", "Commander, with lives left"], ["axe commander", "Commander with an axe"],
  ["glove commander", "Commander with glove and sword"], ["tarantula", "Tarantula"], ["marine dreadnought", "Marine dreadnought"],
];
const GUNS = { bolter: "Bolter", cannon: "Assault cannon", missile: "Missile launcher", plasma: "Plasma gun" };

function changed(state, { set = {} }) {
  for (const [key, value] of Object.entries(set)) {
    if (value === null) delete state[key];
    else state[key] = value;
  }
  return state;
}

function legendOf({ cast, isDungeon, steps }) {
  const met = (like) => cast.some((part) => part.like === like);
  const small = (picture, scale = 0.7) => icon(shape("g", { transform: `scale(${scale})` }, picture));
  const tile = (look) => icon(path(`floor ${look}`, squaresPath([[-0.5, -0.5]])));
  const marine = (like, gun = "bolter") => token({ like, seat: 0, guns: [gun] }, like.endsWith("commander") ? 6 : 1);
  const aliens = Object.keys(HEADS).filter(met);
  const hasCards = steps.some(({ set = {} }) => "c0" in set);
  return [
    ...KINDS.filter(([like]) => met(like)).map(([like, words]) => [icon(marine(like)), words]),
    ...Object.entries(GUNS).map(([gun, words]) => [icon(marine("marine", gun)), words]),
    [small(shape("g", {}, marine("marine"), watchMark(0, 5)), 0.85), "On overwatch, facing the point"],
    ...aliens.map((like) => [icon(token({ like })), like[0].toUpperCase() + like.slice(1)]),
    ...(met("blip") ? [[icon(token({ like: "blip" })), "Blip"]] : []),
    ...(hasCards ? [[small(cardToken(4), 0.8), "Blip card, with the size of its group"]] : []),
    [small(doorPicture("shut")), "Shut door"],
    [small(doorPicture("open")), "Open door"],
    [tile("room"), isDungeon ? "Tile, numbered as it is laid" : "Room"],
    ...(isDungeon ? [[tile("quest"), "Quest room"]] : [[tile("corridor"), "Corridor, with its board's number"], [tile("room dim"), "Not yet scanned"], [tile("dock seat-1"), "A squad's dock"]]),
    [icon(stroke("trail", [[-11, 6], [0, 6], [11, -5]])), "Move"],
    [icon(stroke("shot", [[-11, 6], [11, -6]])), "Shot"],
    [icon(stroke("shot plasma", [[-9, 5], [9, -5]])), "Line of plasma"],
    [icon(path("splash", squaresPath([[-0.5, -0.5]]))), "Squares in a blast"],
    [small(path("burst", BURST)), "Melee"],
    [icon(path("hurt", BURST)), "Wounded"],
    [icon(path("cross", CROSS)), "Killed or lost"],
  ];
}

function createTable(scenes, lines, svg) {
  const { cast, steps, squads, isDungeon } = scenes, ship = createShip(scenes), { bounds } = ship;
  const checkpoints = [];
  steps.reduce((state, step, n) => {
    if (n % CHECKPOINT === 0) checkpoints.push({ ...state });
    return changed(state, step);
  }, {});
  let room, fitted, isTurned, isClose = false, shown, floorPlan = {};

  function stateAt(step) {
    const first = step - (step % CHECKPOINT);
    return steps.slice(first, step + 1).reduce(changed, { ...checkpoints[first / CHECKPOINT] });
  }

  const stand = (spot, ...parts) => put(spot, shape("g", { transform: isTurned ? "rotate(90)" : "" }, ...parts));
  const entries = (state, letter) => Object.entries(state).filter(([key]) => key[0] === letter && /\d/.test(key[1]));

  function finder(step) {
    const [before, now] = [stateAt(Math.max(0, step - 1)), stateAt(step)];
    return (key) => {
      const figure = now[key] ?? before[key];
      return figure && { spot: middleOf(figure.slice(1), cast[figure[0]].width), width: cast[figure[0]].width };
    };
  }

  function figures(state, { who, path: way }, progress, peek) {
    return entries(state, "f").map(([key, [number, x, y, life, watching]]) => {
      const part = cast[number], route = key === who && way ? way : [[x, y], [x, y]];
      const spot = along(route.map((square) => middleOf(square, part.width)), progress);
      const title = shape("title", {}, `${part.name}${part.seat === null ? "" : ` of the ${squads[part.seat]}`}, at ${x}, ${y}`);
      return put(spot, title, ...(watching === undefined ? [] : [watchMark(part.seat, watching)]), stand([0, 0], token(part, life, peek)));
    });
  }

  function cards(state, peek) {
    const laid = entries(state, "c").map(([, card]) => card);
    return laid.map((card) => {
      const [area, blips, isKnown, name, contents] = card, stack = laid.filter((other) => other[0] === area);
      const picture = cardToken(blips, (peek || isKnown) && contents);
      picture.setAttribute("transform", `translate(${24 * (stack.indexOf(card) - (stack.length - 1) / 2)} 0)`);
      return stand(ship.plans[area].heart, shape("title", {}, name), picture);
    });
  }

  // The plan is redrawn only when it changes, so that a move is smooth on a phone.
  function plan(state) {
    const key = JSON.stringify([isTurned, state.quest, ...["b", "d", "t"].map((letter) => entries(state, letter))]);
    if (key !== floorPlan.key) floorPlan = { key, picture: shape("g", {}, ...ship.draw(state, stand)) };
    return floorPlan.picture;
  }

  function focus(step) {
    const last = steps.findLastIndex(({ who, at }, n) => n <= step && (who || at));
    const { who, at, aim } = steps[last] ?? {}, find = finder(Math.max(last, 0));
    const spots = [find(who)?.spot, find(at)?.spot, aim && middleOf(aim)].filter(Boolean);
    return spots.length ? between(spots[0], spots.at(-1), 0.5) : ship.plans.find((each) => each.dock === 0).heart;
  }

  function viewBox(step) {
    const scale = isClose ? Math.max(CLOSE_UP, 1.6 * fitted) : fitted;
    const size = [room.width / scale, (room.height - STRIP) / scale], span = isTurned ? [size[1], size[0]] : size;
    const aim = isClose ? focus(step) : [0, 0];
    const [x, y] = [[bounds.x, bounds.width], [bounds.y, bounds.height]].map(([from, length], axis) => {
      const play = Math.max(0, (length - span[axis]) / 2 + MARGIN), middle = from + length / 2;
      return Math.min(Math.max(aim[axis], middle - play), middle + play);
    });
    return [...(isTurned ? [y, -x] : [x, y]).map((middle, axis) => middle - size[axis] / 2), ...size].join(" ");
  }

  function strip({ deck, left, drawn }) {
    const isWide = room.width > 560, count = isDungeon ? "" : `${left} event${left === 1 ? "" : "s"} left`;
    const withCard = [count, drawn && (isWide ? `Last drawn: ${drawn}` : drawn)].filter(Boolean).join(" · ");
    const fits = LETTER_WIDTH * withCard.length < room.width - HINT_WIDTH;
    const bar = (look, share) => shape("rect", { class: look, y: STRIP - 7, width: room.width * share, height: 3, rx: 1.5 });
    return [
      text("clock", 0, 13, fits ? withCard : count),
      text("hint", room.width, 13, `North ${isTurned ? "←" : "↑"} · ${isWide ? "click to " : ""}zoom ${isClose ? "out" : "in"}`),
      ...(isDungeon ? [] : [bar("spent", 1), bar("left", left / deck)]),
    ];
  }

  function draw(step, progress, peek) {
    shown = [step, 1, peek];
    const state = stateAt(step), scene = steps[step], find = finder(step);
    const lit = (scene.areas ?? []).map((area) => path("noted", ship.plans[area].floor));
    const world = shape("g", { transform: isTurned ? "rotate(-90)" : "" }, plan(state), ...lit, ...marksUnder(scene, find),
      ...cards(state, peek), ...figures(state, scene, progress, peek), ...marksOver(scene, find, progress));
    const view = shape("svg", { class: "view", y: STRIP, width: room.width, height: room.height - STRIP, viewBox: viewBox(step) }, world);
    svg.classList.toggle("close", isClose);
    svg.replaceChildren(view, ...strip(state));
  }

  svg.addEventListener("click", () => {
    isClose = !isClose;
    draw(...shown);
  });

  return {
    resize(size) {
      room = size;
      const scale = (width, height) => Math.min(room.width / (width + 2 * MARGIN), (room.height - STRIP) / (height + 2 * MARGIN));
      const [upright, turned] = [scale(bounds.width, bounds.height), scale(bounds.height, bounds.width)];
      isTurned = turned > 1.1 * upright;
      fitted = isTurned ? turned : upright;
      svg.setAttribute("width", room.width);
      svg.setAttribute("height", room.height);
    },
    draw,
    legend: () => legendOf(scenes),
    emblem: (seat) => icon(token(seat > squads.length ? { like: "genestealer" } : { like: "commander", seat: seat - 1 })),
    dice(faces, before) {
      const reds = Number(before.match(/(\d+)R(\+\d+W)? $/)?.[1] ?? 0);
      return faces.map((face, n) => element("span", n < reds ? "die red" : "die", face));
    },
  };
}
