// How each thing on the table looks. Sizes are in pixels, around the origin.

const ENEMY_SHAPES = { mines: "star", hazard: "star", comet: "star", probe: "star", derelict: "hulk", feature: "circle" };
const SEAT_SHAPES = ["circle", "square", "hexagon", "shield"];
const BLIP_SIGNS = { emissary: "Em", salvage: "$", survivor: "Su", exit: "Exit" };
const TRAPS = ["black-hole", "raystorm"];
const MOST_PIPS = 6;

function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

function polygon(corners, radiusAt, turn = 0) {
  const points = Array.from({ length: corners }, (_, n) => {
    const angle = (2 * Math.PI * (n + turn)) / corners;
    return [radiusAt(n) * Math.sin(angle), -radiusAt(n) * Math.cos(angle)];
  });
  return svg("polygon", { points: points.join(" ") });
}

function outline(shape, r) {
  const node = {
    circle: () => svg("circle", { r }),
    square: () => svg("rect", { x: -0.92 * r, y: -0.92 * r, width: 1.84 * r, height: 1.84 * r, rx: 3 }),
    hexagon: () => polygon(6, () => 1.1 * r, 0.5),
    shield: () => polygon(5, () => 1.15 * r, 0.5),
    diamond: () => polygon(4, () => 1.3 * r),
    hulk: () => polygon(8, () => 1.08 * r, 0.5),
    star: () => polygon(18, (n) => (n % 2 ? 0.9 : 1.25) * r),
  }[shape]();
  node.setAttribute("class", "body");
  return node;
}

function label(text, size, attributes = {}) {
  return svg("text", { "font-size": size, dy: "0.35em", ...attributes }, text);
}

// "Fighter 3" is Fi3, and "Command ship 1" is CS1.
function initials(name) {
  const [, kind, number] = name.match(/^(.*?)(?: (\d+))?$/s);
  const words = kind.split(" ").filter(Boolean);
  const letters = words.length > 1 ? words.map((word) => [...word][0].toUpperCase()) : [...kind];
  return letters.slice(0, number ? 2 : 3).join("") + (number ?? "");
}

function damagePips(piece, r) {
  if (!piece.damage) return null;
  if (piece.hull > MOST_PIPS) return label(`−${piece.damage}`, 11, { class: "hurt", y: -r - 5 });
  const pips = Array.from({ length: piece.hull }, (_, n) =>
    svg("circle", { class: n < piece.damage ? "pip hit" : "pip", r: 3, cx: 7 * (n - (piece.hull - 1) / 2), cy: -r - 2 }));
  return svg("g", {}, ...pips);
}

function cargoChips(cargo, r) {
  const chips = cargo.map((ship, n) => svg("rect", {
    class: `chip seat-${ship.seat + 1}${ship.damage ? " hit" : ""}`,
    x: 8 * (n - cargo.length / 2) + 0.5, y: r - 3, width: 7, height: 7, rx: 1.5,
  }));
  return svg("g", {}, ...chips);
}

function badge(kind, text, x, y) {
  return svg("g", { class: `tag ${kind}`, transform: `translate(${x} ${y})` }, svg("circle", { r: 6 }), label(text, 9));
}

// `extras` holds the ships that it carries and the number of Emissaries aboard.
function pieceToken(piece, r, { cargo = [], emissaries = 0 } = {}) {
  const owned = ["fleet", "taken", "wreck"].includes(piece.role) && piece.seat !== null;
  const shape = owned ? SEAT_SHAPES[piece.seat] : piece.role === "wreck" ? "hulk" : ENEMY_SHAPES[piece.role] ?? "diamond";
  const classes = ["piece", piece.role, owned ? `seat-${piece.seat + 1}` : "unowned", piece.damage >= piece.hull ? "crippled" : ""];
  const text = initials(piece.name);
  return svg("g", { class: classes.join(" ") },
    piece.trap !== null && svg("circle", { class: "caught", r: r + 4 }),
    outline(shape, r),
    label(text, r * (text.length > 3 ? 0.72 : 0.86)),
    damagePips(piece, r),
    cargoChips(cargo, r),
    emissaries > 0 && badge("envoy", emissaries > 1 ? `${emissaries}` : "E", r, -0.55 * r),
    piece.loot > 0 && badge("loot", `${piece.loot}`, r, 0.6 * r));
}

// A trap has room to grow into when it is revealed.
const blipRadius = (blip, r) => (TRAPS.includes(blip.encounter) ? 1.25 : 0.8) * r;

function captionOf(blip, peek) {
  if (blip.status !== "face-down") return `${blip.title} ${blip.id + 1}`;
  return peek || blip.scanned ? `${blip.title}?` : "";
}

function blipToken(blip, r) {
  const hidden = blip.status === "face-down";
  const sign = hidden ? `${blip.id + 1}` : BLIP_SIGNS[blip.encounter] ?? "";
  const size = hidden ? 0.8 * r : blipRadius(blip, r);
  return svg("g", { class: `blip ${hidden ? "face-down" : blip.encounter}` },
    svg("circle", { class: "body", r: size }),
    label(sign, r * (sign.length > 3 ? 0.62 : 0.78)),
    blip.markers > 0 && badge("loot", `+${blip.markers}`, size, -size));
}

function legendEntries(r) {
  const ship = { name: "Fighter 1", role: "fleet", seat: 0, damage: 0, hull: 1, trap: null, loot: 0 };
  const piece = (changes, extras) => pieceToken({ ...ship, ...changes }, r, extras);
  const blip = (changes) => blipToken({ id: 6, status: "open", markers: 0, ...changes }, r);
  const line = (kind) => svg("line", { class: kind, x1: -14, x2: 14 });
  return [
    [piece({}), "A ship (Fighter 1), in its seat's colour and shape"],
    [piece({ name: "Cruiser 1", hull: 2, damage: 1 }), "Damaged: a red dot a hit"],
    [piece({ damage: 1 }), "Crippled, or a wreck"],
    [piece({ name: "Carrier 1" }, { cargo: [ship, ship], emissaries: 1 }), "Carrying two ships and an Emissary"],
    [piece({ trap: 0 }), "Trapped"],
    [piece({ role: "taken" }), "Taken by prisoners"],
    [piece({ name: "Pirate 1", role: "pirate", loot: 2 }), "Pirate with its loot, or Leviathan"],
    [piece({ name: "Mines 1", role: "mines" }), "Mines, meteors, comet or probe"],
    [piece({ name: "Derelict 1", role: "derelict" }), "Derelict"],
    [piece({ name: "Wormhole 1", role: "feature" }), "A blip of the designer's own"],
    [blip({ status: "face-down", markers: 1 }), "Face-down blip 7, with a Survivor's marker"],
    [blip({ encounter: "salvage" }), "Revealed blip"],
    [blip({ encounter: "black-hole" }), "Black hole"],
    [blip({ encounter: "raystorm" }), "Raystorm"],
    [svg("circle", { class: "scenery", r }), "Scenery: blocks moves and shots"],
    [line("path seat-1"), "A move in this turn"],
    [line("attack won"), "An attack that wins"],
    [line("attack"), "An attack that fails"],
    [svg("circle", { class: "reach", r: r + 2 }), "One stick from the ship that acts"],
    [svg("g", {}, line("leader"), svg("circle", { class: "true-spot", cx: -14, r: 2 })), "Where a crowded ship really is"],
  ];
}
