// The Gamilons' hand at the top and the Star Force's at the bottom, with the encounter and the
// Argo's voyage between them.

function createTable(scenes, lines, svg) {
  const CARD = { width: 116, height: 104, gap: 6 }, LINE = 14, LETTERS = 13, MARGIN = 12;
  const ROWS = { hands: [566, 28], played: [332, 190] }, VOYAGE = 490, HEIGHT = 680;
  const SIDES = ["Star Force", "Gamilons"];
  const SHIP = "M-20 -3H-6L-4 -11H2L4 -3H20L15 6H-16Z";
  let width = 900;

  function shape(tag, attributes, ...children) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
  }
  const text = (x, y, kind, words) => shape("text", { x, y, class: kind }, String(words));
  const icon = (...parts) => shape("svg", { class: "icon", viewBox: "-24 -24 48 48" }, ...parts);

  function wrapped(name) {
    const rows = [];
    for (const word of name.split(" ")) {
      const joined = `${rows.at(-1)} ${word}`;
      if (rows.length && joined.length <= LETTERS) rows[rows.length - 1] = joined;
      else rows.push(word.slice(0, LETTERS));
    }
    return rows.slice(0, 4);
  }

  function card(name, seat, look, bonus = 0) {
    const node = shape("g", { class: `card seat-${seat + 1} ${look}` },
      shape("rect", { width: CARD.width, height: CARD.height, rx: 7 }));
    if (look === "back") return node;
    const printed = scenes.cards[name];
    node.append(
      shape("title", {}, [name, printed.tags, printed.effects].filter(Boolean).join(" · ")),
      text(8, 23, bonus ? "force boosted" : "force", bonus ? Number(printed.force) + bonus : printed.force || "–"),
      ...(bonus ? [text(8, 39, "bonus", `${Number(printed.force)} + ${bonus} bonus`)] : []),
      text(CARD.width - 8, 22, "note end", printed.type),
      ...wrapped(printed.short).map((row, n) => text(8, 55 + n * LINE, "name", row)));
    return node;
  }

  // A long row overlaps, so that it always fits.
  function row(names, seat, y, lookOf, bonuses = []) {
    const room = width - 2 * MARGIN - CARD.width;
    const pitch = Math.min(CARD.width + CARD.gap, room / Math.max(1, names.length - 1));
    return names.map((name, n) =>
      shape("g", { transform: `translate(${MARGIN + n * pitch} ${y})` }, card(name, seat, lookOf(n), bonuses[n])));
  }

  function side(scene, seat, peek) {
    const piles = `hand ${scene.hands[seat].length} · deck ${scene.decks[seat]} · discards ${scene.discards[seat]}`;
    const played = (n) => (scene.live && !scene.live[seat][n] ? "played negated" : "played");
    const parts = [
      text(MARGIN, ROWS.hands[seat] - 9, "note", `${SIDES[seat]}: ${piles}`),
      ...row(scene.hands[seat], seat, ROWS.hands[seat], () => (peek ? "held" : "back")),
      ...row(scene.played[seat], seat, ROWS.played[seat], played, scene.bonuses?.[seat]),
    ];
    if (scene.totals && scene.totals[seat] !== null) {
      const place = scene.place === "space" ? "in space" : "on a planet";
      const words = `${seat ? `Attack ${place}` : "Defence"}: ${scene.totals[seat]}`;
      parts.push(text(MARGIN, ROWS.played[seat] - 9, `total seat-${seat + 1}`, words));
    }
    return parts;
  }

  function voyage(step, progress) {
    const scene = scenes.steps[step], before = scenes.steps[Math.max(0, step - 1)];
    const parsecs = before.parsecs + (scene.parsecs - before.parsecs) * progress;
    const from = MARGIN + 22, to = width - from, x = from + ((to - from) * parsecs) / scenes.distance;
    const state = `${scene.parsecs} of ${scenes.distance} parsecs · turn ${lines[step].round} of ${scenes.turns}`;
    const pips = scenes.conditions.slice(1).map((_, n) =>
      shape("circle", { cx: width - MARGIN - 78 + 18 * n, cy: VOYAGE + 34, r: 6, class: n < scene.damage ? "pip hit" : "pip" }));
    return [
      shape("line", { x1: from, x2: to, y1: VOYAGE, y2: VOYAGE, class: "route" }),
      shape("circle", { cx: from, cy: VOYAGE, r: 10, class: "world" }),
      shape("circle", { cx: to, cy: VOYAGE, r: 10, class: "world" }),
      text(MARGIN, VOYAGE - 20, "note", "Earth"),
      text(width - MARGIN, VOYAGE - 20, "note end", "Iscandar"),
      shape("path", { d: SHIP, id: "argo", class: "ship seat-1", transform: `translate(${x} ${VOYAGE})` }),
      text(MARGIN, VOYAGE + 39, "name", state),
      text(width - MARGIN - 92, VOYAGE + 39, "name end", scenes.conditions[scene.damage]),
      ...pips,
    ];
  }

  const sample = (look) =>
    icon(shape("g", { class: `card seat-1 ${look}` }, shape("rect", { x: -16, y: -16, width: 32, height: 32, rx: 4 })));

  return {
    resize(room) {
      width = Math.min(1240, Math.max(520, (HEIGHT * room.width) / room.height));
      const scale = Math.min(room.width / width, room.height / HEIGHT);
      svg.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
      svg.setAttribute("width", width * scale);
      svg.setAttribute("height", HEIGHT * scale);
    },
    draw(step, progress, peek) {
      const scene = scenes.steps[step];
      svg.replaceChildren(...side(scene, 1, peek), ...side(scene, 0, peek), ...voyage(step, progress));
    },
    legend: () => [
      [icon(shape("path", { d: SHIP, class: "ship seat-1" })), "The Argo. The Star Force's score is its parsecs"],
      [icon(shape("circle", { r: 8, class: "pip hit" })), "A level of damage, which is the Gamilons' score"],
      [sample("back"), "A card in a hand"],
      [sample("played"), "A played card, with its Force and type. Point at it for its effects"],
      [icon(text(-18, 8, "force boosted", "15")), "A card's Force with the bonus that it brings to this encounter"],
      [sample("played negated"), "A negated card, which adds nothing"],
    ],
    emblem: (seat) =>
      icon(shape("path", { d: seat === 1 ? SHIP : "M-16 12L0 -16L16 12L0 4Z", class: `ship seat-${seat}` })),
  };
}
