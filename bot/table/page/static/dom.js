// Elements are built from text nodes alone, so nothing that anybody typed can become markup.

export const $ = (selector) => document.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const drawnFrom = new WeakMap();

/** Redraw only on a change, which keeps the focus, a selection or an open list as they are. */
export function redraw(element, data, children) {
  const source = JSON.stringify(data);
  if (drawnFrom.get(element) === source) return;
  drawnFrom.set(element, source);
  element.replaceChildren(...children().filter(Boolean));
}

let words = {};
export const word = (id) => words[id] ?? "";

export function speak(language, itsWords) {
  words = itsWords;
  document.documentElement.lang = language;
  const uses = { word: "textContent", label: "ariaLabel", hint: "placeholder" };
  for (const [mark, property] of Object.entries(uses)) {
    for (const each of document.querySelectorAll(`[data-${mark}]`)) {
      each[property] = word(each.dataset[mark]);
    }
  }
}
