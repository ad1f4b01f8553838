// @ts-check
// A text area with line numbers, for a scenario file.
"use strict";

class ScenarioEditor {
  #lineNumbers = createElement("div", { class: "line-numbers", "aria-hidden": "true" });
  #textArea = createElement("textarea", {
    "aria-label": "The scenario file",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    wrap: "off",
  });
  #copyStatus = createElement("span", { class: "hint", role: "status" });
  element;

  /**
   * @param {string} initialText
   * @param {(text: string) => void} onRun
   */
  constructor(initialText, onRun) {
    const runText = () => {
      this.#copyStatus.textContent = "";
      onRun(this.#textArea.value);
    };
    const resetText = () => {
      this.#textArea.value = initialText;
      this.#renderLineNumbers();
    };
    const toolbar = createElement(
      "div",
      { class: "toolbar" },
      createButton("run", "Run", runText),
      createButton("copy", "Copy as a scenario file", () => this.#copyText()),
      createButton("reset", "Reset", () => (resetText(), runText())),
      this.#copyStatus,
    );
    const input = createElement("div", { class: "editor-input" }, this.#lineNumbers, this.#textArea);
    this.element = createElement("div", { class: "editor", hidden: "" }, input, toolbar);
    this.#textArea.addEventListener("input", () => this.#renderLineNumbers());
    this.#textArea.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) runText();
    });
    resetText();
  }

  /** @param {string} message Marks the line that this error names, and no other. */
  markErrorLine(message) {
    const lineNumber = /\bline (\d+)/.exec(message)?.[1];
    for (const element of this.#lineNumbers.children) {
      element.classList.toggle("has-error", element.textContent === lineNumber);
    }
  }

  /** The text area is as tall as its text, so the numbers never need to scroll. */
  #renderLineNumbers() {
    const lines = this.#textArea.value.split("\n");
    this.#lineNumbers.replaceChildren(...lines.map((_, index) => createElement("div", {}, String(index + 1))));
    this.#textArea.rows = lines.length + 1;
  }

  async #copyText() {
    try {
      await navigator.clipboard.writeText(this.#textArea.value.replace(/\n?$/, "\n"));
      this.#copyStatus.textContent = "Copied. Save it in your crate as tests/scenarios/NAME.txt.";
    } catch {
      this.#textArea.select();
      this.#copyStatus.textContent = "This browser denies access to the clipboard. Copy the selected text.";
    }
  }
}
