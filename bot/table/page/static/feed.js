// The channel's messages, with their buttons, lists and files.

import { $, make, redraw, word } from "./dom.js";
import { survey } from "./taps.js";

const BUTTON_STYLES = { 1: "primary", 4: "danger" };

/** `on.press(message, control, values)` and `on.command(line)` are what a reader can do. */
export function drawMessages(messages, on) {
  const list = $("#messages");
  const ids = new Set(messages.map((message) => `m${message.id}`));
  for (const old of [...list.children]) if (!ids.has(old.id)) old.remove();
  messages.forEach((message, place) => {
    const id = `m${message.id}`;
    const article = document.getElementById(id) ?? make("article", { id, tabIndex: -1 });
    if (list.children[place] !== article) list.insertBefore(article, list.children[place] ?? null);
    article.classList.toggle("private", message.private);
    redraw(article, [message, word("web-page.private")], () => parts(message, on));
  });
}

function parts(message, on) {
  const press = (control, values) => on.press(message.id, control.custom_id, values);
  const text = (tag, spans) => spans.length && make(tag, {}, ...spans.map((s) => span(s, on)));
  const rows = message.rows.map((row) => make("div", { className: "row" }, ...controls(row, press)));
  return [
    message.cause && make("small", {}, message.cause),
    text("p", message.content),
    ...message.cards.map(({ colour, title, body, picture }) => {
      const card = make("div", { className: "card" }, text("h2", title), text("p", body));
      if (picture) card.append(make("a", { href: picture.src, target: "_blank" }, make("img", picture)));
      card.style.borderColor = colour;
      return card;
    }),
    ...Object.entries(message.files).map(([name, href]) =>
      make("a", { href, download: name }, `↓ ${name}`),
    ),
    rows.length && make("div", { className: "controls" }, ...rows),
    message.private && make("small", {}, word("web-page.private")),
  ];
}

function span({ text, styles }, on) {
  const className = styles.join(" ");
  const isCommand = text.startsWith("/") && /code|mention/.test(className);
  if (!isCommand) return make("span", { className }, text);
  const onclick = (event) => {
    event.preventDefault();
    on.command(text);
  };
  return make("a", { className, href: "#line", onclick }, text);
}

function controls(row, press) {
  if (row[0].value !== null) return [row[0].most > 1 ? checklist(row, press) : menu(row, press)];
  return row.map((control) => {
    const className = BUTTON_STYLES[control.style] ?? "";
    const onclick = () => press(control, []);
    return make("button", { className, onclick, disabled: control.disabled }, control.label);
  });
}

function menu(options, press) {
  const [{ placeholder }] = options;
  const select = make(
    "select",
    { ariaLabel: placeholder },
    make("option", { value: "", disabled: true, selected: true }, placeholder),
    ...options.map(({ value, label, chosen }) => make("option", { value, selected: chosen }, label)),
  );
  // Arrow keys change a closed list at each step, so the keyboard picks with Enter.
  let browsing = false;
  const pick = () => {
    if (select.value) press(options[0], [select.value]);
    select.value = options.find((option) => option.chosen)?.value ?? "";
  };
  select.onkeydown = ({ key }) => {
    browsing = key !== "Enter";
    if (key === "Enter") pick();
  };
  select.onkeyup = select.onpointerdown = () => (browsing = false);
  select.onchange = () => browsing || pick();
  return select;
}

function checklist(options, press) {
  const boxes = options.map(({ value, chosen }) =>
    make("input", { type: "checkbox", value, checked: chosen }),
  );
  const onclick = () => press(options[0], boxes.filter((b) => b.checked).map((b) => b.value));
  const list = make("div", {}, ...boxes.map((box, n) => make("label", {}, box, options[n].label)));
  const done = make("button", { className: "primary", onclick }, word("web-page.pick"));
  const ontoggle = ({ target }) => {
    if (target.open) target.scrollIntoView({ block: "nearest" });
    survey();
  };
  return make("details", { ontoggle }, make("summary", {}, options[0].placeholder), list, done);
}
