// The pieces, each drawn about the origin for a square of 20. Marines are discs in their seat's
// colour that show their weapon. Aliens are heads, in the colours of the miniatures.

const SQUARE = 20;
const WEAPONS = {
  bolter: "M-5.5-2.5H5.5V.5H2V3H0V.5H-2L-3 4.5H-5.5L-4.5 .5H-5.5Z",
  heavy: "M-6-3.5H2V-2H7V.5H2V2.5H-1V5H-4V2.5H-6Z",
  cannon: "M-6-4.5H6V-2.5H-2V-1H6V1H-2V2.5H6V4.5H-6Z",
  missile: "M0-7L2.5-3V2L5 6L0 4.5L-5 6L-2.5 2V-3Z",
  plasma: "M2.5-7L-5 1.2H-.8L-2.5 7L5-1.2H.8Z",
  commander: "M0-7L1.9-2.4L6.7-2.2L3 1L4.1 5.7L0 3.1L-4.1 5.7L-3 1L-6.7-2.2L-1.9-2.4Z",
  "axe commander": "M-1.8-6.5H0V-4.5L5-6.5Q7.5-2.5 5 1.5L0-.5V7H-1.8V-.8L-5 0V-5L-1.8-4.2Z",
  "glove commander": "M0-7.5L1.6-5V2H4.5V3.7H1V7H-1V3.7H-4.5V2H-1.6V-5Z",
};
const HELMET = "M-5.5-2Q-10-4-8-9.5Q-7-5.5-3.5-5.5Q0-7.5 3.5-5.5Q7-5.5 8-9.5Q10-4 5.5-2L6.5 4L3 9H-3L-6.5 4Z";
const VISOR = "M-4.5-1.5L-1 .2V1.8L-4.5 .8ZM4.5-1.5L1 .2V1.8L4.5 .8ZM-1.5 4H1.5V7.5H-1.5Z";
// The outline, and what is cut out of it.
const HEADS = {
  gretchin: ["M-9.5-5L-4-3.2Q0-7 4-3.2L9.5-5L4.7 1.5Q3 6 0 6.5Q-3 6-4.7 1.5Z", "M-3.5-1.5L-.8-.3L-2.8 1ZM3.5-1.5L.8-.3L2.8 1ZM-1.8 3H1.8L0 4.4Z"],
  ork: ["M-6-5Q0-11.5 6-5L9-5.5L6.8-.5L8.5 2V6L5 9H-5L-8.5 6V2L-6.8-.5L-9-5.5Z", "M-5-4.2L-1-2.3L-4.2-1ZM5-4.2L1-2.3L4.2-1ZM-6 2H-4.8L-3.5 4.5L-2.5 2H2.5L3.5 4.5L4.8 2H6V6.2H-6Z"],
  "chaos marine": [HELMET, VISOR],
  "chaos heavy": [HELMET, VISOR],
  "chaos commander": [HELMET, VISOR],
  android: ["M-7.5-2Q-7.5-9 0-9Q7.5-9 7.5-2L6.5 2.5L4 4V9H-4V4L-6.5 2.5Z", "M-5.2-3H-1.3V.8H-4.5ZM5.2-3H1.3V.8H4.5ZM-2.2 4.5H-1V9H-2.2ZM2.2 4.5H1V9H2.2Z"],
  genestealer: ["M0-9.5Q4.5-9 4-2.5L7-4L7.5-9L10-2.5L4.5 1L9.5 3.5L7.5 9.5L6.5 5L3 4L0 9L-3 4L-6.5 5L-7.5 9.5L-9.5 3.5L-4.5 1L-10-2.5L-7.5-9L-7-4L-4-2.5Q-4.5-9 0-9.5Z", "M-3.2-1.5L-.6 .3L-2.4 1.5ZM3.2-1.5L.6 .3L2.4 1.5Z"],
  dreadnought: ["M-3.5-9H3.5L5.5-6H9.5V4H8.5V7H7V4H6V-1H5V3L4.5 6L6 9.5H1.5V4.5H-1.5V9.5H-6L-4.5 6L-5 3V-1H-6V4H-7V7H-8.5V4H-9.5V-6H-5.5Z", "M-3.2-5H3.2L2.2-3H-2.2ZM-2.5-1H2.5V0H-2.5ZM-2.5 1H2.5V2H-2.5Z"],
};

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const path = (className, d) => shape("path", { class: className, d });
const text = (className, x, y, words) => shape("text", { class: className, x, y }, words);
const icon = (...parts) => shape("svg", { class: "icon", viewBox: "-14 -14 28 28" }, ...parts);

function body({ like, seat = null, guns = [], is_known: isKnown }) {
  if (like === "blip") {
    return [shape("circle", { class: `blip ${isKnown ? "known" : ""}`, r: 7.5 }), shape("circle", { class: "ping", r: 2.5 })];
  }
  const head = HEADS[like === "marine dreadnought" ? "dreadnought" : like];
  if (head) {
    const launcher = shape("path", { class: "launcher", d: WEAPONS.missile, transform: "translate(-6.5 3) scale(.85)" });
    return [path("head", head[0]), path("cut", head[1]), ...(like === "chaos heavy" ? [launcher] : [])];
  }
  const base = like === "tarantula" ? shape("rect", { x: -9, y: -9, width: 18, height: 18, rx: 3 }) : shape("circle", { r: 9 });
  base.setAttribute("class", `base ${like.endsWith("commander") && seat !== null ? "leader" : ""}`);
  return [base, path("cut", WEAPONS[like] ?? WEAPONS[guns[0]] ?? WEAPONS["glove commander"])];
}

function token(part, life = 1, peek = false) {
  const { like, seat = null, width = 1, number, hides } = part, edge = (SQUARE * width) / 2;
  const side = seat === null ? "alien" : `marine seat-${seat + 1}`;
  const parts = [shape("g", { transform: `scale(${width})` }, ...body(part))];
  if (number) parts.push(text("tag", edge - 2.5, edge, number));
  if (life > 1 || width > 1 || part.number === 0) {
    parts.push(shape("circle", { class: "life", cx: edge - 2.5, cy: 2.5 - edge, r: 4.4 }), text("lives", edge - 2.5, 5.1 - edge, life));
  }
  if (hides && (peek || part.is_known)) parts.push(text("secret", 0, -9, hides));
  return shape("g", { class: `figure ${side}`, "data-like": like }, ...parts);
}

function cardToken(blips, contents) {
  const card = shape("rect", { x: -11, y: -15, width: 22, height: 30, rx: 3 });
  const lines = contents ? contents.split(/, | and /).map((line, n) => text("secret", 0, 24 + 9 * n, line)) : [];
  return shape("g", { class: "card" }, card, shape("circle", { r: 8.5 }), text("size", 0, 4.6, blips), ...lines);
}

function watchMark(seat, heading) {
  const degrees = (Math.atan2(Math.floor(heading / 3) - 1, (heading % 3) - 1) * 180) / Math.PI;
  return shape("path", { class: `watch seat-${seat + 1}`, d: "M6-10.4A12 12 0 0 1 11.5-3.4L16 0L11.5 3.4A12 12 0 0 1 6 10.4", transform: `rotate(${degrees})` });
}
