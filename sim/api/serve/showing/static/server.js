// Talking to the server: sending it actions, and showing the regions that it sends back.

import { patch } from "./patching.js";

const RETRY_MS = 1000;
let stamps = {};
let stream = null;
let queue = Promise.resolve();

function show({ stamp, html }) {
  for (const [name, text] of Object.entries(html)) {
    if (stamp < stamps[name]) continue;
    stamps[name] = stamp;
    patch(document.querySelector(`[data-region="${name}"]`), text);
  }
  document.dispatchEvent(new Event("shown"));
}

// In the order in which they were made. It resolves to what was wrong, if anything.
export function send(action, sent) {
  const post = async () => {
    try {
      const reply = await fetch(`/do/${action}`, { method: "POST", body: JSON.stringify(sent) });
      const answer = await reply.json();
      return reply.ok ? show(answer) : answer.error;
    } catch {
      return "This was not saved, since the workbench did not answer.";
    }
  };
  return (queue = queue.then(post));
}

// Once every action so far has been answered, and whoever sent it has heard.
export const answered = () => queue.then(() => new Promise((resolve) => setTimeout(resolve)));

function showGone(isGone) {
  document.getElementById("gone").hidden = !isGone;
  document.getElementById("bench").inert = isGone;
}

// A browser allows few connections to one server, so a tab that is out of sight holds none.
export function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource("/events");
  stream.onopen = () => {
    stamps = {}; // a server that was started again counts from nothing
    showGone(false);
  };
  stream.onmessage = (event) => show(JSON.parse(event.data));
  stream.onerror = () => {
    stream.close();
    showGone(true);
    setTimeout(listen, RETRY_MS);
  };
}
