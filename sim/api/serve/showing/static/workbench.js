// What the page does itself: tabs, keys, and turning fields into actions. The server does the rest.

import { showSaved } from "./patching.js";
import { answered, listen, send } from "./server.js";

const PAUSE_MS = 500;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const on = (type, selector, handle) =>
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });

function showTab() {
  const links = all("nav a");
  const chosen = links.find((link) => link.hash === location.hash) ?? links[0];
  links.forEach((link) => link.setAttribute("aria-current", link === chosen ? "page" : "false"));
  all("[data-tab]").forEach((tab) => (tab.hidden = `#${tab.dataset.tab}` !== chosen.hash));
}

// Errors

const errors = new Map();

function explain(element, error) {
  errors.get(element)?.remove();
  errors.delete(element);
  element.removeAttribute("aria-invalid");
  if (!error) return;
  const place = element.closest("[data-blame]") ?? element;
  const note = document.createElement(place.cells ? "tr" : "p");
  const words = place.cells ? note.insertCell() : note;
  if (place.cells) words.colSpan = place.cells.length;
  Object.assign(words.appendChild(document.createElement("span")), { textContent: error });
  note.className = "error";
  note.dataset.own = "";
  note.setAttribute("role", "alert");
  element.setAttribute("aria-invalid", "true");
  place.matches("label, .mix > *") ? place.append(note) : place.after(note);
  errors.set(element, note);
}

function forgetErrors() {
  for (const element of errors.keys()) {
    if (element.matches("input, select")) showSaved(element);
    explain(element, null);
  }
}

async function act(element, more = {}, action = element.dataset.do) {
  const error = await send(action, { ...JSON.parse(element.dataset.with), ...more });
  explain(element, error);
  return !error;
}

// Fields that are saved as they are typed

const pauses = new Map();

function afterAPause(element, work) {
  clearTimeout(pauses.get(element));
  pauses.set(element, setTimeout(work, PAUSE_MS));
}

// The field that was last typed in, until the server takes it. Undo clears that before any edit.
let unsaved = null;

const valueOf = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);

async function save(field, isFinal) {
  clearTimeout(pauses.get(field));
  const value = valueOf(field);
  const isSaved = await act(field, { value });
  if (isSaved && unsaved === field && valueOf(field) === value) unsaved = null;
  const isText = field.type === "text";
  if (isFinal && valueOf(field) === value && (isSaved || !isText)) showSaved(field);
}

on("input", "input[data-do]:not([type])", (field) => {
  field.dataset.typed = "";
  unsaved = field;
  const isWhole = field.value.trim() && field.dataset.patient === undefined;
  afterAPause(field, () => isWhole && save(field, false));
});
on("change", "input[data-do]:not([type=file]), select[data-do]", (field) => save(field, true));

on("change", "input[type=file]", async (field) => {
  const encoded = (file) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
      reader.readAsDataURL(file);
    });
  const files = Object.fromEntries(await Promise.all([...field.files].map(encoded)));
  field.value = "";
  await act(field, { files });
});

// Buttons and forms

function dropUnsaved() {
  const field = unsaved;
  unsaved = null;
  if (field?.dataset.typed === undefined) return false;
  clearTimeout(pauses.get(field));
  showSaved(field);
  explain(field, null);
  return true;
}

on("click", "button[data-do]", async (button) => {
  const part = button.closest("aside, section");
  if (button.id === "undo") {
    await answered();
    if (dropUnsaved()) return;
  }
  if (button.getAttribute("aria-disabled") === "true") return;
  forgetErrors();
  if (button.matches("#undo, #redo")) all("[data-do][data-typed]").forEach(showSaved);
  if ((await act(button)) && button.dataset.then) location.hash = button.dataset.then;
  else if (!button.isConnected && document.activeElement === document.body) part?.focus();
});

function fieldsOf(form) {
  const typed = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);
  return Object.fromEntries(all("[name]", form).map((field) => [field.name, typed(field)]));
}

async function keep(form) {
  const fields = fieldsOf(form);
  await send("keep", { form: form.dataset.keep, fields });
  const isSaved = (field) => fieldsOf(form)[field.name] === fields[field.name];
  all("[name]", form).filter(isSaved).forEach((field) => delete field.dataset.typed);
}

on("input", "form[data-keep]", (form, event) => {
  event.target.dataset.typed = "";
  clearTimeout(pauses.get(form));
  pauses.set(form, setTimeout(keep, PAUSE_MS / 3, form));
});

on("submit", "form", async (form, event) => {
  event.preventDefault();
  clearTimeout(pauses.get(form));
  const isDone = await act(form, { fields: fieldsOf(form) });
  if (isDone && form.dataset.clears !== undefined) all("[name]", form).forEach(showSaved);
});

on("change", "select[data-adds]", (list) => {
  const field = list.parentElement.querySelector("input");
  field.value = [field.value.trim(), list.value].filter(Boolean).join(", ");
  list.value = "";
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

on("input", "#find", (field) => {
  const wanted = field.value.trim().toLowerCase();
  const isFound = (rule) => rule.textContent.toLowerCase().includes(wanted);
  all(".rule").forEach((rule) => rule.toggleAttribute("data-unfound", !isFound(rule)));
  all("details.rules").forEach((group) => (group.open = all(".rule", group).some(isFound)));
});

// The grid, and keys

on("focusin", "#grid input", (cell) => {
  document.getElementById("meaning").textContent = cell.dataset.meaning;
  cell.select();
});

on("paste", "#grid input", (cell, event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!/[\t\n]/.test(text.replace(/\r?\n$/, ""))) return;
  event.preventDefault();
  act(cell, { text }, "paste");
});

on("keydown", "#grid input", (cell, event) => {
  const rows = all("#grid tbody tr:not(.error)").map((row) => all("input", row));
  const row = rows.findIndex((cells) => cells.includes(cell));
  const isAll = cell.selectionEnd - cell.selectionStart === cell.value.length;
  const [down, right] = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    Enter: [1, 0],
    ArrowLeft: isAll && [0, -1],
    ArrowRight: isAll && [0, 1],
  }[event.key] || [0, 0];
  const next = rows[row + down]?.[rows[row].indexOf(cell) + right];
  if (!next || next === cell) return;
  event.preventDefault();
  next.focus();
});

on("keydown", "input[data-step]", (field, event) => {
  const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const moved = Number(field.value) + steps * Number(field.dataset.step);
  if (Number.isNaN(moved)) return;
  event.preventDefault();
  field.value = Number(moved.toFixed(6));
  field.dataset.typed = "";
  save(field, true);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    if (event.target.dataset.typed !== undefined && event.target.dataset.do) {
      clearTimeout(pauses.get(event.target));
      showSaved(event.target);
    } else if (event.target.matches("#grid input") && !errors.size) {
      document.querySelector("#add-unit input").focus();
    }
    forgetErrors();
  }
  // In a form, the keys undo the typing.
  const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (isUndo && !event.target.matches("form input")) {
    event.preventDefault();
    if (event.shiftKey) dropUnsaved();
    document.getElementById(event.shiftKey ? "redo" : "undo").click();
  }
});

addEventListener("hashchange", showTab);
document.addEventListener("shown", showTab);
document.addEventListener("visibilitychange", listen);
showTab();
listen();
