// Making the page like new HTML, without losing the focus, a fold or what is being typed.

// The page's own: an element with data-own, and these attributes of any other.
const OWN = new Set(["open", "aria-current", "aria-invalid", "data-typed", "data-unfound"]);
const isOwn = (node) => node.dataset?.own !== undefined;
const isLike = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

export function patch(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(region, template.content);
}

// One with an id is found wherever it is. Any other must come next, spaces apart.
const isSpace = (node) => node.nodeType === Node.TEXT_NODE && !node.data.trim();

function patchChildren(parent, fresh) {
  const unused = [...parent.childNodes].filter((node) => node.id || !isOwn(node));
  let last = null;
  for (const child of [...fresh.childNodes]) {
    const reach = child.id ? unused : unused.slice(0, unused[0] && isSpace(unused[0]) ? 2 : 1);
    const place = reach.findIndex((old) => isLike(old, child));
    if (place < 0) {
      last ? last.after(child) : parent.prepend(child);
      last = child;
    } else {
      const passed = unused.splice(0, place + 1);
      last = passed.pop();
      passed.forEach((node) => node.remove());
      if (!isOwn(last)) patchNode(last, child);
    }
  }
  unused.forEach((node) => node.remove());
}

function patchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const before = asSaved(old);
  for (const { name } of [...old.attributes]) {
    if (!OWN.has(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (!OWN.has(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  if (asSaved(old) !== before && old.dataset.typed === undefined) showSaved(old);
}

function asSaved(field) {
  if (field.type === "checkbox") return field.defaultChecked;
  if (field.options) return [...field.options].find((option) => option.defaultSelected)?.value;
  return field.defaultValue;
}

export function showSaved(field) {
  delete field.dataset.typed;
  if (field.type === "checkbox") field.checked = asSaved(field);
  else field.value = asSaved(field) ?? field.options?.[0].value ?? "";
}
