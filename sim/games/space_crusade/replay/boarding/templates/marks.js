// What is pointed out for one step: a path, a shot, a blast or a blow.

const BURST = "M0-12L3-5L10-8L6-1L12 3L5 4L6 11L0 6L-6 11L-5 4L-12 3L-6-1L-10-8L-3-5Z";
const CROSS = "M-7-7L7 7M7-7L-7 7";

const between = (from, to, share) => from.map((start, axis) => start + share * (to[axis] - start));
const stroke = (className, points) => shape("polyline", { class: className, points: points.join(" ") });
const put = ([x, y], ...parts) => shape("g", { transform: `translate(${x} ${y})` }, ...parts);

function along(points, progress) {
  const reached = progress * (points.length - 1), leg = Math.min(Math.floor(reached), points.length - 2);
  return between(points[leg], points[leg + 1], reached - leg);
}

// `find(key)` gives the place and width of a figure, even of one that this step took off.
function marksUnder({ path: way, splash, who }, find) {
  const marks = splash ? [path("splash", squaresPath(splash))] : [];
  if (!way) return marks;
  const points = way.map((square) => middleOf(square, find(who).width));
  return [stroke("trail", points), put(points[0], shape("circle", { class: "start", r: 3 }))];
}

function marksOver({ who, at, aim, gun, line, blow, path: way }, find, progress) {
  const [actor, target] = [who, at].map(find);
  const ring = (look, { spot, width }) => put(spot, shape("circle", { class: `ring ${look}`, r: (SQUARE * width) / 2 + 3 }));
  const marks = actor && !way ? [ring("actor", actor)] : [];
  if (gun) {
    const [from, to] = line ? line.map((square) => middleOf(square)) : [actor.spot, middleOf(aim)];
    const muzzle = between(from, to, Math.min(0.5, 11 / Math.hypot(to[0] - from[0], to[1] - from[1])));
    marks.push(stroke(`shot ${gun}`, [muzzle, between(muzzle, to, progress)]));
  }
  if (!target) return marks;
  if (blow === "melee") return [...marks, put(between(actor.spot, target.spot, 0.5), shape("path", { class: "burst", d: BURST, transform: "scale(.6)" }))];
  if (blow === "wound") return [put(target.spot, shape("path", { class: "hurt", d: BURST, transform: `scale(${1.3 * target.width})` }))];
  return [...marks, blow ? put(target.spot, path("cross", CROSS)) : ring("target", target)];
}
