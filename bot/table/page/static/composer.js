// The line that is being typed, its suggestions, its files, and the lines that went before.

import { $, make, word } from "./dom.js";

const line = $("#line");
const list = $("#offers");
const NOTHING = { offers: [] };
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];
// A line that starts with an option is the rest of a command that was wrapped.
const WRAP = /\s*\n\s*(?=[\w-]+:)/g;

let table;
let found = NOTHING;
let active = -1;
let latest = 0;
let picked = {};
let files = [];
const waiting = [];
const history = [];
let recalled = 0;
let draft = null;

/** `ask` answers a request that changes nothing, and `act` one that does; `seat` says who types. */
export function setUp(ask, act, seat) {
  table = { ask, act, seat };
  line.oninput = line.onclick = suggest;
  line.onkeydown = onKey;
  line.onkeyup = ({ key }) => CARET_KEYS.includes(key) && suggest();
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

/** Sends each line in turn, after any that are still on their way. */
async function send() {
  const lines = line.value.replace(WRAP, " ").split("\n").map((text) => text.trim()).filter(Boolean);
  if (!lines.length) return;
  const isSending = waiting.length > 0;
  const sent = lines.map((text, n) => ({ text, picked, files: n ? [] : files, seat: table.seat() }));
  waiting.push(...sent);
  recalled = history.push(...sent);
  fill({ text: "", picked: {} });
  attach([]);
  while (!isSending && waiting.length) {
    const answer = await run(waiting[0]);
    const worked = answer && !answer.problem && !answer.refused;
    if (worked) waiting.shift();
    if (!worked || answer.form) giveBack(waiting.splice(0), { isFirstRefused: !worked });
  }
}

function run({ text, picked, files, seat }) {
  const uploads = Promise.all(files.map(async (file) => [file.name, await base64(file)]));
  return table.act(uploads.then((files) => ({ ...seat, do: "run", line: text, picked, files })));
}

/** Puts lines back into the box, since later ones may build on one that was refused. */
function giveBack(lines, { isFirstRefused }) {
  if (lines.length > Number(isFirstRefused)) $("#problem").append(` ${word("web-page.left-over")}`);
  line.value = [...lines.map(({ text }) => text), line.value].filter(Boolean).join("\n");
  for (const [option, values] of lines.flatMap((each) => Object.entries(each.picked))) {
    picked[option] = { ...values, ...picked[option] };
  }
  attach([...lines.flatMap((each) => each.files), ...files]);
}

function recall(step) {
  if (recalled === history.length) draft = { text: line.value, picked };
  recalled = Math.max(0, Math.min(history.length, recalled + step));
  fill(history[recalled] ?? draft);
}

function fill(entry) {
  [line.value, picked] = [entry.text, structuredClone(entry.picked)];
  show(NOTHING);
}

/** The text of the caret's own line, before and after it. */
function aroundCaret() {
  const { value, selectionStart: caret } = line;
  return [value.slice(0, caret).split("\n").at(-1), value.slice(caret).split("\n")[0]];
}

async function suggest() {
  show(NOTHING, { keepList: true });
  const [mine, [before, after]] = [latest, aroundCaret()];
  const typed = before.trimStart() || "/";
  const answer = typed.startsWith("/") && (await table.ask({ do: "suggest", line: typed }));
  if (mine !== latest) return;
  const isGivenLater = ({ label }) => label.endsWith(":") && after.includes(` ${label}`);
  show(answer?.offers ? { ...answer, offers: answer.offers.filter((o) => !isGivenLater(o)) } : NOTHING);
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
  // It replaces the whole value or word that the caret is in.
  const [before, after] = aroundCaret();
  const [rest] = after.match(found.option ? /^.*?(?:\s+(?=[\w-]+:)|$)/ : /^[\w/-]*:?\s*/);
  const start = line.selectionStart - Math.min(before.length, found.typed.length);
  const end = line.selectionStart + rest.length;
  line.setRangeText(text + (text.endsWith(":") ? "" : " "), start, end, "end");
  suggest();
}

/** Enter sends what is typed. It takes a suggestion only if the arrow keys have gone to one. */
function onKey(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const count = list.children.length;
  if (event.isComposing) return;
  const beyondCaret = step < 0 ? line.value.slice(0, line.selectionStart) : line.value.slice(line.selectionEnd);
  const isRecalling = step < 0 ? history.length > 0 : !count && recalled < history.length;
  if (step && active < 0 && isRecalling) {
    if (beyondCaret.includes("\n")) return;
    recall(step);
  } else if (step && count) {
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
