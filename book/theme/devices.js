// @ts-check
// A page's keyboard, keypad, pointer, clock and speaker. Input leaves here as the tokens of a script.
"use strict";

/** @type {Record<string, string>} */
const TOKENS_BY_KEY = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  " ": "wait",
  ",": "comma",
  ";": "semicolon",
  Backspace: "backspace",
  Enter: "enter",
  Escape: "esc",
  Tab: "tab",
};
const ARROW_SYMBOLS = { left: "←", up: "↑", down: "↓", right: "→" };
const KEY_REPEAT_MS = { delay: 350, interval: 110 };
/** The same limits on one time step as in the window. */
const TIME_STEP_MS = { min: 16, max: 250 };

/**
 * The token for a key, unless the key belongs to the browser.
 * @param {KeyboardEvent} event
 */
function getKeyToken(event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || (event.key === "Tab" && event.shiftKey)) return undefined;
  return TOKENS_BY_KEY[event.key] ?? (/^\S$/u.test(event.key) ? event.key : undefined);
}

/**
 * A button for each control that a game declares.
 * @param {[string, string][]} controls Each is the names of some keys, separated by `/`, and their action.
 * @param {(token: string) => void} onPress
 */
function createKeypad(controls, onPress) {
  const arrows = createElement("div", { class: "arrows" });
  const actions = createElement("div", { class: "actions" });
  for (const [keys, action] of controls) {
    const key = keys.split(/(?<=.)\//)[0] ?? "";
    if (key === "arrows") {
      for (const [token, symbol] of Object.entries(ARROW_SYMBOLS)) {
        const button = createKeypadButton(token, onPress, symbol);
        button.ariaLabel = token;
        arrows.append(button);
      }
    } else if (action !== "quit" && /^(.|space|enter|tab|backspace|esc)$/u.test(key)) {
      const token = key === "space" ? "wait" : (TOKENS_BY_KEY[key] ?? key);
      actions.append(createKeypadButton(token, onPress, createElement("kbd", {}, key), ` ${action}`));
    }
  }
  return [arrows, actions].filter((group) => group.hasChildNodes());
}

/**
 * @param {string} token
 * @param {(token: string) => void} onPress
 * @param {(Node | string)[]} label
 */
function createKeypadButton(token, onPress, ...label) {
  const button = createElement("button", { type: "button", "data-key": token }, ...label);
  let timer = 0;
  /** @param {number} delay */
  const pressAndRepeat = (delay) => {
    // A button that has been replaced gets no `pointerup`.
    if (!button.isConnected) return;
    onPress(token);
    if (token in ARROW_SYMBOLS) timer = setTimeout(() => pressAndRepeat(KEY_REPEAT_MS.interval), delay);
  };
  button.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    if (event.button === 0) pressAndRepeat(KEY_REPEAT_MS.delay);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    button.addEventListener(type, () => clearTimeout(timer));
  }
  // The game keeps the focus, and a long press opens no menu.
  for (const type of ["mousedown", "contextmenu"]) {
    button.addEventListener(type, (event) => event.preventDefault());
  }
  // `detail` is 0 for a click from a keyboard or a screen reader.
  button.addEventListener("click", (event) => event.detail === 0 && onPress(token));
  return button;
}

/**
 * Reports a press, and then every pixel of a drag, however far apart the pointer's events are.
 * @param {HTMLElement} element
 * @param {(points: Point[], isStart: boolean) => void} onDrag
 */
function listenForDrags(element, onDrag) {
  /** @type {Point | undefined} */
  let previous;
  element.addEventListener("pointerdown", (event) => {
    previous = event.button === 0 ? { x: event.clientX, y: event.clientY } : undefined;
    if (previous) onDrag([previous], true);
  });
  element.addEventListener("pointermove", (event) => {
    const start = event.buttons === 1 ? previous : undefined;
    previous = start && { x: event.clientX, y: event.clientY };
    if (!start) return;
    const [dx, dy] = [event.clientX - start.x, event.clientY - start.y];
    const length = Math.ceil(Math.hypot(dx, dy));
    const fractions = Array.from({ length }, (_, index) => (index + 1) / length);
    onDrag(fractions.map((fraction) => ({ x: start.x + dx * fraction, y: start.y + dy * fraction })), false);
  });
  addEventListener("pointerup", () => (previous = undefined));
}

/** Reports elapsed time in whole milliseconds. While it is stopped, no script runs. */
class Clock {
  #requestId = 0;
  #onTick;

  /** @param {(token: string) => void} onTick */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  start() {
    /** @type {number | undefined} The timestamp up to which time has been reported. */
    let reportedUntil;
    /** @param {number} now */
    const handleFrame = (now) => {
      this.#requestId = requestAnimationFrame(handleFrame);
      reportedUntil ??= now;
      const elapsed = Math.floor(now - reportedUntil);
      if (elapsed < TIME_STEP_MS.min) return;
      reportedUntil += elapsed;
      this.#onTick(`${Math.min(elapsed, TIME_STEP_MS.max)}ms`);
    };
    this.#requestId ||= requestAnimationFrame(handleFrame);
  }

  stop() {
    cancelAnimationFrame(this.#requestId);
    this.#requestId = 0;
  }
}

class Speaker {
  /** @type {AudioContext | undefined} */
  #context;

  /** A browser allows this only after the reader has interacted with the page. */
  resume() {
    this.#context ??= new AudioContext();
    void this.#context.resume();
  }

  /** A running context keeps the sound device busy, even in silence. */
  suspend() {
    void this.#context?.suspend();
  }

  /**
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  playSamples(samples, sampleRate) {
    if (!this.#context || samples.length === 0) return;
    const buffer = this.#context.createBuffer(1, samples.length, sampleRate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start();
  }
}
