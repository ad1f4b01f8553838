// @ts-check
// Turns a picture into its game, or a pair of pictures into two games with the same input.
"use strict";

/** A random seed is short enough to read from the screen and type again. */
const RANDOM_SEED_LIMIT = 1_000_000;
/** A scenario with no map and no options. */
const DEFAULT_SCENARIO = "seed: 0";

class Game {
  #scenario;
  #screen;
  #views;
  #clock = new Clock((token) => this.#sendInput(token));
  #speaker = new Speaker();
  /** @type {"stopped" | "loading" | "running"} */
  #state = "stopped";
  /** The values of the topics `controls` and `seed` that the keypad and the seed field show. */
  #shown = { controls: "", seed: "" };
  #playLabel = createElement("span");
  #playButton = createButton("play", this.#playLabel, () => {
    return this.#state === "stopped" ? this.#startGame() : this.#screen.focus();
  });
  #keypad = createElement("div", { class: "keypad" });
  #seed = createElement("input", { class: "seed", inputmode: "numeric", size: "8", autocomplete: "off" });
  #sound = createElement("input", { class: "sound", type: "checkbox", checked: "" });
  #soundLabel = createElement("label", {}, this.#sound, " Sound");
  #comparison = createElement("p", { class: "comparison", role: "status" });
  #frames = createElement("div", { class: "panels" });
  #frameDetails = createElement("details", {}, createElement("summary", {}, "The frame as text"), this.#frames);
  #notice = new Notice();
  #controls;

  /**
   * @param {HTMLElement} screen Has one picture for each program.
   * @param {HTMLElement} container Receives the controls.
   * @param {FigureData} figure
   */
  constructor(screen, container, figure) {
    this.#scenario = figure.scenario;
    this.#screen = screen;
    this.#views = figure.programs.map((program) => new GameView(program.module ?? ""));
    this.#mainRuntime.onSound = (samples, sampleRate) => this.#speaker.playSamples(samples, sampleRate);
    const controls = [this.#comparison, this.#keypad, this.#createToolbar(figure), this.#frameDetails];
    this.#controls = createElement("div", { hidden: "" }, ...controls);
    screen.append(this.#playButton);
    container.append(this.#notice.element, this.#controls);
    this.#addListeners();
    this.#updateActivity();
  }

  /** The runtime that supplies the controls, the seed and the sound. */
  get #mainRuntime() {
    return /** @type {GameView} */ (this.#views[0]).runtime;
  }

  /** @param {FigureData} figure */
  #createToolbar(figure) {
    const fullGame = createButton("full-game", "Full game", () => {
      const wasCustom = this.#scenario === figure.scenario;
      this.#scenario = wasCustom ? DEFAULT_SCENARIO : figure.scenario;
      fullGame.textContent = wasCustom ? "Back to the example" : "Full game";
      return this.#startGame();
    });
    const startWithRandomSeed = () => {
      this.#seed.value = String(Math.floor(Math.random() * RANDOM_SEED_LIMIT));
      return this.#startGame();
    };
    const toolbar = createElement(
      "form",
      { class: "toolbar" },
      createElement("label", {}, "Seed ", this.#seed),
      createElement("button", { class: "restart" }, "Restart"),
      createButton("new-seed", "New seed", startWithRandomSeed),
      figure.isCustomStart ? fullGame : "",
      this.#soundLabel,
      createElement("span", { class: "hint" }, "Esc gives the keys back to the page."),
    );
    toolbar.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#startGame();
    });
    return toolbar;
  }

  #addListeners() {
    this.#screen.addEventListener("keydown", (event) => this.#handleKey(event));
    this.#screen.addEventListener("focus", () => this.#updateActivity());
    this.#screen.addEventListener("blur", () => this.#updateActivity());
    this.#frameDetails.addEventListener("toggle", () => this.#updateGames(() => {}));
    addEventListener("resize", () => this.#updateGames((view) => view.fitToElement()));
    new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) this.#screen.blur();
    }).observe(this.#screen);
    for (const { runtime } of this.#views) {
      /** @type {Set<string>} A drag clicks once on each cell that it crosses. */
      const clicked = new Set();
      listenForDrags(runtime.canvas, (points, isStart) => {
        if (this.#state !== "running") return;
        if (isStart) clicked.clear();
        const tokens = [...new Set(points.map((point) => runtime.getClickToken(point)))];
        const newTokens = tokens.filter((token) => token && !clicked.has(token));
        newTokens.forEach((token) => clicked.add(token));
        if (newTokens.length > 0) this.#sendInput(newTokens.join(" "));
      });
    }
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const token = getKeyToken(event);
    if (event.target !== this.#screen || !token) return;
    if (this.#mainRuntime.getTopic("raw-keys") !== "true") {
      if (token === "esc" || token.toLowerCase() === "q") return this.#screen.blur();
      if (token === "tab" && !this.#mainRuntime.hasControl("tab")) return;
    }
    // Otherwise the page would scroll, or open its search.
    event.preventDefault();
    event.stopPropagation();
    this.#sendInput(token);
  }

  /** Always starts from the first frame, so that the seed on screen reproduces the game. */
  async #startGame() {
    const seed = this.#seed.value.trim();
    this.#state = "loading";
    if (!this.#mainRuntime.isLoaded) this.#notice.showLoading();
    // The screen takes the focus now, since the reader may be elsewhere when loading ends.
    Object.assign(this.#screen, { tabIndex: 0, role: "application" });
    this.#screen.ariaLabel = "The game. It takes the keys until you press Escape or Shift+Tab.";
    this.#screen.focus({ preventScroll: true });
    this.#updateActivity();
    try {
      await Promise.all(this.#views.map(({ runtime }) => runtime.startScenario(this.#scenario, seed)));
    } catch (error) {
      return this.#stopWithError(error);
    }
    this.#state = "running";
    this.#notice.clear();
    this.#screen.closest("figure")?.classList.add("has-started");
    this.#screen.querySelectorAll("img").forEach((image, index) => image.after(this.#views[index]?.element ?? ""));
    this.#soundLabel.hidden = this.#mainRuntime.getTopic("sound") !== "true";
    this.#controls.hidden = false;
    this.#shown.seed = "";
    this.#updateGames((view) => {
      view.runtime.showBriefing();
      view.fitToElement();
    });
    this.#updateActivity();
    if (document.activeElement === this.#screen) {
      for (const element of [this.#keypad, this.#screen]) element.scrollIntoView({ block: "nearest" });
    }
  }

  /** Time passes, and sound plays, only in a game that has the focus. */
  #updateActivity() {
    const isActive = this.#state === "running" && this.#screen.matches(":focus");
    const playLabel = !this.#controls.hidden ? "Play again" : this.#views.length > 1 ? "Play both" : "Play";
    this.#playLabel.textContent = { stopped: playLabel, loading: "Loading…", running: "Resume" }[this.#state];
    this.#playButton.hidden = isActive;
    this.#screen.dataset.state = this.#state;
    if (isActive && this.#mainRuntime.getTopic("real-time") === "true") this.#clock.start();
    else this.#clock.stop();
    if (isActive && this.#mainRuntime.getTopic("sound") === "true") this.#speaker.resume();
    else this.#speaker.suspend();
  }

  /** @param {string} script */
  #sendInput(script) {
    this.#updateGames(({ runtime }) => runtime.sendInput(script, this.#sound.checked));
  }

  /** @param {(view: GameView) => void} update Is applied to each running game, before it is rendered. */
  #updateGames(update) {
    if (this.#state !== "running") return;
    try {
      for (const view of this.#views) {
        update(view);
        view.render();
      }
      this.#renderControls();
      if (this.#frameDetails.open || this.#views.length > 1) this.#renderFrames();
    } catch (error) {
      this.#stopWithError(error);
    }
  }

  #renderControls() {
    const [controls, seed] = [this.#mainRuntime.getTopic("controls"), this.#mainRuntime.getTopic("seed")];
    if (controls !== this.#shown.controls) {
      /** @param {string} token */
      const pressKey = (token) => {
        this.#screen.focus({ preventScroll: true });
        this.#sendInput(token);
      };
      this.#keypad.replaceChildren(...createKeypad(this.#mainRuntime.getPairs("controls"), pressKey));
      this.#screen.classList.toggle("accepts-clicks", this.#mainRuntime.hasControl("click"));
    }
    if (seed !== this.#shown.seed) Object.assign(this.#seed, { value: seed, size: Math.max(seed.length, 8) });
    this.#shown = { controls, seed };
  }

  #renderFrames() {
    const frames = this.#views.map(({ runtime }) => runtime.printFrame());
    if (this.#frameDetails.open) {
      const createFrame = () => createElement("pre", { class: "frame", tabindex: "0" });
      if (!this.#frames.hasChildNodes()) this.#frames.append(...frames.map(createFrame));
      this.#frames.querySelectorAll("pre").forEach((element, index) => setFrameText(element, frames[index] ?? ""));
    }
    if (frames.length > 1) {
      setText(this.#comparison, frames[0] === frames[1] ? "The two frames are the same." : "The two frames differ.");
    }
  }

  /** @param {unknown} error */
  #stopWithError(error) {
    this.#state = "stopped";
    this.#notice.showError(error);
    this.#updateActivity();
  }
}
