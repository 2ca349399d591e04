// The line that is being typed, its suggestions and its files.

import { $, make } from "./dom.js";

const line = $("#line");
const list = $("#offers");
const NOTHING = { offers: [] };

let table;
let found = NOTHING;
let active = -1;
let latest = 0;
let picked = {};
let files = [];

/** `ask` answers a request that changes nothing; `act` one that does, saying if it worked. */
export function setUp(ask, act) {
  table = { ask, act };
  line.oninput = line.onclick = suggest;
  line.onkeydown = onKey;
  line.onblur = () => show(NOTHING);
  list.onmousedown = (event) => event.preventDefault(); // The line keeps the focus.
  $("#composer").onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  $("#attach").onclick = () => $("#files").click();
  $("#files").onchange = ({ target }) => {
    attach([...files, ...target.files]);
    target.value = "";
    line.focus();
  };
}

/** Start a line from an example. An open value, such as `who:…`, is left to the reader. */
export function begin(example) {
  line.value = example.includes("…") ? example.split("…")[0] : example.replace(/([^:])$/, "$1 ");
  line.focus();
  suggest();
}

async function send() {
  const typed = line.value;
  if (!typed.trim()) return;
  show(NOTHING);
  const uploads = await Promise.all(files.map(async (file) => [file.name, await base64(file)]));
  if (!(await table.act({ do: "run", line: typed.trim(), picked, files: uploads }))) return;
  if (line.value === typed) [line.value, picked] = ["", {}];
  attach([]);
}

async function suggest() {
  show(NOTHING, { keepList: true });
  const mine = latest;
  const typed = line.value.trimStart() || "/";
  const answer = typed.startsWith("/") && (await table.ask({ do: "suggest", line: typed }));
  if (mine === latest) show(answer?.offers ? answer : NOTHING);
}

function show(suggestions, { keepList = false } = {}) {
  latest += 1; // Whatever was asked before this is out of date.
  [found, active] = [suggestions, -1];
  highlight();
  list.ariaBusy = keepList;
  if (keepList) return;
  const rows = found.offers.map((offer) => [offer.label, offer.meaning, () => take(offer)]);
  if (found.wants_file) rows.push([$("#attach").ariaLabel, "", () => $("#files").click()]);
  list.replaceChildren(
    ...rows.map(([label, meaning, onclick], place) =>
      make(
        "li",
        { id: `offer-${place}`, role: "option", onclick },
        make("span", {}, label),
        meaning && make("small", {}, meaning),
      ),
    ),
  );
  list.hidden = !rows.length;
  list.scrollTop = 0;
  line.ariaExpanded = rows.length > 0;
}

function take(offer) {
  if (!found.offers.includes(offer)) return;
  let text = offer.label;
  if (found.option) {
    // The line shows the name. The table is told which value it stands for.
    (picked[found.option] ??= {})[offer.label] = offer.text;
    if (text.includes(":")) text = `"${text}"`;
  }
  const kept = line.value.slice(0, Math.max(0, line.value.length - found.typed.length));
  line.value = kept + text + (text.endsWith(":") ? "" : " ");
  suggest();
}

/** Enter sends what is typed. It takes a suggestion only if the arrow keys have gone to one. */
function onKey(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const count = list.children.length;
  if (event.isComposing) return;
  if (step && count) {
    active = active < 0 && step < 0 ? count - 1 : (active + step + count) % count;
    highlight();
  } else if (active >= 0 && (event.key === "Enter" || event.key === "Tab")) {
    list.children[active].click();
  } else if (event.key === "Enter") {
    send();
  } else if (event.key === "Escape") {
    show(NOTHING);
  } else {
    return;
  }
  event.preventDefault();
}

function highlight() {
  [...list.children].forEach((row, place) => (row.ariaSelected = place === active));
  list.children[active]?.scrollIntoView({ block: "nearest" });
  line.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
}

function attach(chosen) {
  files = chosen;
  const chip = (file) =>
    make("button", { onclick: () => attach(files.filter((f) => f !== file)) }, `${file.name} ✕`);
  $("#attached").replaceChildren(...files.map(chip));
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",").at(-1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
