// Who sits where, and the round trip to the table: each answer brings the whole scene.

import * as composer from "./composer.js";
import { $, make, redraw, speak, word } from "./dom.js";
import { drawMessages } from "./feed.js";
import { guardTaps } from "./taps.js";

const LOOK_EVERY_MS = 2000;
const PATIENCE_MS = 90_000;
const FIRST_SEAT = { member: "GM", channel: "general", parent: null };

// Kept for each tab, so that two tabs can be two players.
const kept = JSON.parse(sessionStorage.getItem("mettle")) ?? {
  seat: { ...FIRST_SEAT },
  opened: null,
  taken: [],
  hasPlayed: false,
  read: {},
};
const keep = () => sessionStorage.setItem("mettle", JSON.stringify(kept));

const feed = $("#feed");
let language = null;
let underWay = 0;
let lastAct = Promise.resolve();
let asked = 0;

async function ask(request) {
  try {
    const response = await fetch("table", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...kept.seat, ...request }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === 413) return { problem: word("web-page.too-large") };
    const answer = response.status > 400 ? { problem: await response.text() } : await response.json();
    if (answer.language && answer.language !== language) {
      speak(answer.language, await (await fetch("words")).json());
      $("#language").value = language = answer.language;
    }
    $("#offline").hidden = true;
    return answer;
  } catch {
    $("#offline").hidden = false;
    return null;
  }
}

async function look({ toEnd = false } = {}) {
  const mine = ++asked;
  const scene = await ask({ do: "look" });
  if (mine !== asked || !scene?.messages) return;
  const wasAtEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 8;
  draw(scene);
  if (toEnd || wasAtEnd) feed.scrollTop = feed.scrollHeight;
  document.body.ariaBusy = underWay > 0;
}

/** Plays a request, or the promise of one, after all that came before. Gives the answer, if any. */
function act(request, problem = $("#problem")) {
  const seat = { ...kept.seat };
  underWay += 1;
  document.body.ariaBusy = true;
  lastAct = lastAct
    .then(async () => play({ ...seat, ...(await request) }, problem))
    .catch((error) => void (problem.textContent = error.message)) // A file could not be read.
    .finally(() => (document.body.ariaBusy = --underWay > 0));
  return lastAct;
}

async function play(request, problem) {
  asked += 1;
  problem.textContent = "";
  const answer = await ask(request);
  problem.textContent = answer ? (answer.problem ?? "") : word("web-page.not-sent");
  const isHere = request.member === kept.seat.member && request.channel === kept.seat.channel;
  if (answer?.messages && isHere) {
    kept.hasPlayed ||= Boolean(answer.reply?.length);
    draw(answer);
    reveal(answer.reply ?? [], answer.asking);
    if (answer.form) openForm(answer.form);
  }
  return answer;
}

const pressing = new Set();

/** A message takes no second press until its first is answered, as in Discord. */
async function press(message, control, values) {
  if (pressing.has(message)) return;
  pressing.add(message);
  await act({ do: "press", message, control, values });
  pressing.delete(message);
}

/** Shows the whole reply if it fits; else the controls that come next, or its beginning. */
function reveal(ids, askingId) {
  const find = (id) => document.getElementById(`m${id}`);
  const [shown, asking] = [ids.map(find).filter(Boolean), find(askingId)];
  if (!shown.length) return;
  const isAbove = (element) => element.getBoundingClientRect().top < feed.getBoundingClientRect().top;
  if (shown.at(-1) === $("#messages").lastChild) feed.scrollTop = feed.scrollHeight;
  else shown.at(-1).scrollIntoView({ block: "nearest" });
  if (isAbove(shown[0])) shown[0].scrollIntoView();
  if (asking) {
    const question = [...asking.querySelectorAll(".card")].at(-1);
    if (isAbove(question)) question.scrollIntoView();
    asking.querySelector(".controls").scrollIntoView({ block: "nearest" });
  }
  // The button that was pressed may be gone, and the keyboard goes on from the reply.
  if (document.activeElement !== $("#line")) (asking ?? shown[0]).focus({ preventScroll: true });
}

function draw(scene) {
  if (scene.opened !== kept.opened) {
    Object.assign(kept, { opened: scene.opened, taken: [], hasPlayed: false, read: {} });
  }
  const times = { dateStyle: "medium", timeStyle: "short" };
  $("#clock").dateTime = scene.now;
  $("#clock").textContent = new Date(scene.now).toLocaleString(language, times);
  drawSeat(scene);
  drawMessages(scene.messages, { press, command: composer.begin });
  drawSteps(scene.steps);
  keep();
}

/** Offers all first steps at the start, and then only the next. */
function drawSteps(all) {
  const left = all.filter((step) => !kept.taken.includes(step));
  const steps = kept.hasPlayed ? left.slice(0, 1) : left;
  $("#steps").hidden = !steps.length;
  redraw($("#steps div"), steps, () =>
    steps.map((line) => make("button", { onclick: () => takeStep(line) }, line)),
  );
  $("#close-steps").onclick = () => {
    kept.taken = all;
    drawSteps(all);
    keep();
  };
}

function drawSeat({ members, channels }) {
  const same = (one, other) => one.toLowerCase() === other.toLowerCase();
  const { member, channel } = kept.seat;
  redraw($("#member"), [members, member], () =>
    members.map((name) => make("option", { selected: same(name, member) }, name)),
  );
  const places = channels.map(({ newest, ...place }) => {
    const [selected, key] = [same(place.channel, channel), `${member} ${place.channel}`];
    if (selected) kept.read[key] = newest;
    const name = place.parent ? `↳ ${place.channel}` : `#${place.channel}`;
    const unread = newest && newest !== kept.read[key] ? " •" : "";
    const text = (place.channel === "dm" ? word("web-page.dm") : name) + unread;
    return { text, selected, value: JSON.stringify(place) };
  });
  redraw($("#channel"), places, () => places.map((place) => make("option", place)));
}

function takeStep(line) {
  if (kept.taken.includes(line)) return;
  kept.taken.push(line);
  act({ do: "run", line });
}

function sit(change) {
  Object.assign(kept.seat, change);
  keep();
  document.body.ariaBusy = true;
  $("#problem").textContent = "";
  look({ toEnd: true });
}

function openForm({ interaction_id: form, title, fields }) {
  const inputs = fields.map(({ custom_id: name, multiline, required, placeholder, ...field }) =>
    make(multiline ? "textarea" : "input", { name, required, placeholder, value: field.default }),
  );
  $("#form-title").textContent = title;
  $("#form-problem").textContent = "";
  $("#fields").replaceChildren(
    ...inputs.map((input, n) => make("label", {}, make("span", {}, fields[n].label), input)),
  );
  $("#form form").onsubmit = async (event) => {
    event.preventDefault();
    const values = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    if (underWay) return; // The form stays open, and is on its way already.
    const answer = await act({ do: "submit", form, values }, $("#form-problem"));
    if (answer && !answer.problem) $("#form").close();
  };
  $("#form").showModal();
}

function fromSettings(request) {
  $("#settings").close();
  act(request);
}

$("#member").onchange = ({ target }) => sit({ member: target.value });
$("#channel").onchange = ({ target }) => sit(JSON.parse(target.value));
$("#more").onclick = () => $("#settings").showModal();
$("#restart").onclick = () => fromSettings({ do: "restart" });
$("#afresh").onclick = () => {
  $("#settings").close();
  $("#afresh-question").showModal();
};
$("#afresh-confirm").onclick = async () => {
  $("#afresh-question").close();
  Object.assign(kept.seat, FIRST_SEAT);
  await act({ do: "afresh" });
  look({ toEnd: true });
};
$("#language").onchange = ({ target }) => act({ do: "speak", language: target.value });
for (const button of document.querySelectorAll("[data-hours]")) {
  button.onclick = () => fromSettings({ do: "wait", hours: Number(button.dataset.hours) });
}
for (const button of document.querySelectorAll("[data-close]")) {
  button.onclick = () => button.closest("dialog").close();
}
$("#new").onsubmit = (event) => {
  event.preventDefault();
  const name = event.target.elements.title.value.replace(/^[#@\s]+/, "").trim();
  const { channel, parent } = kept.seat;
  const home = parent ?? (channel === "dm" ? "general" : channel);
  const seats = {
    member: { member: name },
    channel: { channel: name, parent: null },
    thread: { channel: name, parent: home },
  };
  event.target.reset();
  $("#settings").close();
  sit(seats[event.submitter.value]);
};

guardTaps();
composer.setUp(ask, act, () => ({ ...kept.seat }));
await look({ toEnd: true });
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  if (!underWay && !document.hidden) await look();
}
