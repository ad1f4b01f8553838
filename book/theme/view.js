// @ts-check
// Shows one running game: its canvas, and its text as HTML.
"use strict";

/** Below this width in CSS pixels, text on the canvas would be too small to read. */
const MIN_WIDTH_FOR_CANVAS_TEXT = 600;
/** A hidden element has no size, as in print, and the engine needs some pixels to paint. */
const MIN_VIEW_SIZE = 100;
/** The most pixels for the map in a new window. */
const WINDOW_MAP_SIZE = { width: 1200, height: 560 };
/** The viewports on which `interactive.css` puts the keypad beside the game. */
const SHORT_VIEWPORT = matchMedia("(max-height: 500px)");

class GameView {
  runtime;
  #headline = createElement("strong");
  #summary = createElement("span");
  #prompt = createElement("em");
  #banner = createElement("div", { class: "banner", role: "status" }, this.#headline, this.#summary, this.#prompt);
  #values = createElement("p", { class: "values" });
  #message = createElement("p", { class: "message", role: "status" });
  /** The topic `controls` at the last fit. It changes when a game switches its view. */
  #fittedControls = "";
  element;

  /** @param {string} moduleName */
  constructor(moduleName) {
    this.runtime = new GameRuntime(moduleName);
    this.runtime.canvas.ariaLabel = "The game's window. Its frame follows as text.";
    const statusBar = createElement("div", { class: "status-bar" }, this.#values, this.#message);
    this.element = createElement("div", { class: "view" }, this.runtime.canvas, this.#banner, statusBar);
  }

  fitToElement() {
    const width = Math.max(this.element.clientWidth, MIN_VIEW_SIZE);
    const usesHtmlText = width < MIN_WIDTH_FOR_CANVAS_TEXT || SHORT_VIEWPORT.matches;
    // A window's canvas, scaled down, fills the element best. Scaling would blur the digits in a
    // search view, which is the one that takes clicks.
    const isScaled = !usesHtmlText && !this.runtime.hasControl("click");
    const unscaledWidth = Math.min(width * devicePixelRatio, Math.max(width, MIN_WIDTH_FOR_CANVAS_TEXT));
    const pixelWidth = isScaled ? WINDOW_MAP_SIZE.width : unscaledWidth;
    const maxHeight = Math.max(parseFloat(getComputedStyle(this.runtime.canvas).maxHeight) || Infinity, MIN_VIEW_SIZE);
    const pixelHeight = Math.min((maxHeight * pixelWidth) / width, WINDOW_MAP_SIZE.height);
    this.runtime.fitCanvas(pixelWidth, pixelHeight, usesHtmlText);
    this.element.classList.toggle("uses-html-text", usesHtmlText);
    this.#fittedControls = this.runtime.getTopic("controls");
  }

  render() {
    const { runtime } = this;
    if (runtime.getTopic("controls") !== this.#fittedControls) this.fitToElement();
    runtime.paintFrame();
    const [phase, message] = [runtime.getTopic("phase"), runtime.getTopic("message")];
    this.element.dataset.phase = phase;
    setText(this.#headline, runtime.getTopic("headline"));
    setText(this.#summary, phase === "playing" ? "" : phase === "over" ? message : runtime.getTopic("goal"));
    setText(this.#prompt, runtime.getTopic("prompt"));
    setText(this.#message, phase === "over" ? "" : message);
    // No-break spaces keep each name beside its value.
    setText(this.#values, runtime.getPairs("status").map((pair) => pair.join(":\u00a0")).join("   "));
  }
}
