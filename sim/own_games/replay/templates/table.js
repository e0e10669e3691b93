// The state of a designer's game as a list: each part's name and value, with what has just changed.

function createTable(scenes, lines, svg) {
  const SVG = "http://www.w3.org/2000/svg";
  const frame = document.createElementNS(SVG, "foreignObject");
  const make = (tag, className, ...children) => {
    const node = Object.assign(document.createElement(tag), { className });
    node.append(...children);
    return node;
  };
  const list = make("dl", "state");
  frame.append(list);
  svg.append(frame);
  svg.setAttribute("role", "group");
  return {
    resize({ width, height }) {
      for (const node of [svg, frame]) {
        node.setAttribute("width", width);
        node.setAttribute("height", height);
      }
    },
    draw(step, progress, peek) {
      list.replaceChildren(...scenes[step].flatMap(([name, value, isSecret], part) => {
        const isHidden = isSecret && !peek;
        const hasChanged = step > 0 && scenes[step - 1][part][1] !== value;
        const look = isHidden ? "unseen" : hasChanged ? "changed" : "";
        return [make("dt", "", name), make("dd", look, isHidden ? "hidden" : value)];
      }));
    },
    legend: () => [[make("span", "changed", "12"), " has just changed"]],
    emblem: () => make("span", ""),
  };
}
