// @ts-check
// Creates and updates elements. Strings are inserted as text, never as HTML.
"use strict";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function createElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {Node | string} label
 * @param {(event: MouseEvent) => unknown} onClick
 */
function createButton(className, label, onClick) {
  const button = createElement("button", { type: "button", class: className }, label);
  button.addEventListener("click", onClick);
  return button;
}

/**
 * Leaves an element with the same text untouched, so that a screen reader does not repeat it.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows a printed frame, with its status lines in an element of their own.
 * @param {HTMLElement} element
 * @param {string} frame
 */
function setFrameText(element, frame) {
  const statusOffset = frame.lastIndexOf("\n\n") + 1;
  element.replaceChildren(frame.slice(0, statusOffset), createElement("span", {}, frame.slice(statusOffset)));
}

/** Shows that a figure is loading, or the error that stopped it. */
class Notice {
  #loading = createElement("p", { class: "loading", role: "status" });
  #error = createElement("p", { class: "error", role: "alert" });
  element = createElement("div", {}, this.#loading, this.#error);

  showLoading() {
    // This is the address of `rocks book`, which compiles each game when it is first requested.
    const isCompiled = location.hostname === "127.0.0.1";
    const detail = isCompiled ? " It is compiled on first use, which can take a minute." : "";
    this.clear();
    setText(this.#loading, `Loading the game…${detail}`);
  }

  /** @param {unknown} error */
  showError(error) {
    this.clear();
    setText(this.#error, `error: ${error instanceof Error ? error.message : error}`);
    if (this.element.closest("figure")?.matches(":focus-within")) {
      this.#error.scrollIntoView({ block: "nearest" });
    }
  }

  clear() {
    this.#loading.textContent = this.#error.textContent = "";
  }
}
