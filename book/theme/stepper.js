// @ts-check
// The slider that steps through a scenario, with a preview of each step.
"use strict";

/** The most pixels for the map in a preview. */
const PREVIEW_SIZE = { width: 480, height: 340 };

class Stepper {
  #scenario;
  /** @type {string[]} The tokens of the scenario's script. */
  #tokens = [];
  /** @type {{ runtime?: GameRuntime, frames?: string[], frame: HTMLElement, message: HTMLElement }[]} */
  #programs;
  /** A render may wait for a module, and the next one must wait for it. */
  #renderQueue = Promise.resolve();
  #slider = createElement("input", { type: "range", min: "0", value: "0", "aria-label": "Step" });
  #caption = createElement("output");
  #stepControls;
  #preview = createElement("div", { class: "preview", hidden: "" });
  #notice = new Notice();
  /** @type {ScenarioEditor | undefined} */
  #editor;

  /**
   * @param {HTMLElement} container
   * @param {FigureData} figure
   */
  constructor(container, figure) {
    this.#scenario = figure.scenario;
    this.#programs = figure.programs.map(({ label, module, frames }) => {
      const runtime = module ? new GameRuntime(module) : undefined;
      const frame = createElement("pre", { class: "frame", tabindex: "0" });
      const message = createElement("p", { class: "message" });
      if (runtime) runtime.canvas.ariaLabel = "The window at this step. Its frame follows as text.";
      const children = [label ? createElement("span", {}, label) : "", runtime?.canvas ?? "", frame, message];
      this.#preview.append(createElement("div", {}, ...children));
      return { runtime, frames, frame, message };
    });
    const previous = createButton("previous-step", "‹", () => this.#moveSlider(-1));
    const next = createButton("next-step", "›", () => this.#moveSlider(1));
    [previous.ariaLabel, next.ariaLabel] = ["Previous step", "Next step"];
    this.#stepControls = [previous, this.#slider, next, this.#caption];
    const toolbar = createElement("div", { class: "toolbar" }, ...this.#stepControls);
    container.append(toolbar, this.#notice.element, this.#preview);
    if (this.#programs.every(({ runtime }) => runtime)) this.#addEditor(toolbar);
    this.#slider.addEventListener("input", () => this.#moveSlider(0));
    this.#setScript(figure.script ?? "");
    this.#renderCaption();
  }

  /** @param {HTMLElement} toolbar */
  #addEditor(toolbar) {
    const editor = new ScenarioEditor(this.#scenario, (text) => this.#runScenario(text));
    const toggle = createButton("edit", "Edit", () => {
      editor.element.hidden = !editor.element.hidden;
      toggle.ariaExpanded = String(!editor.element.hidden);
      this.#moveSlider(0);
    });
    toggle.ariaExpanded = "false";
    toolbar.append(toggle);
    toolbar.after(editor.element);
    this.#editor = editor;
  }

  /** @param {string} script */
  #setScript(script) {
    this.#tokens = script.split(" ").filter(Boolean);
    this.#slider.max = String(this.#tokens.length);
    for (const control of this.#stepControls) control.hidden = this.#tokens.length === 0;
  }

  #renderCaption() {
    const step = this.#slider.valueAsNumber;
    const description = step === 0 ? "at the start" : `after ${this.#tokens[step - 1]}`;
    this.#caption.value = `${step} of ${this.#tokens.length}, ${description}`;
    this.#slider.ariaValueText = this.#caption.value;
  }

  /** @param {number} stepCount */
  #moveSlider(stepCount) {
    this.#slider.valueAsNumber += stepCount;
    this.#renderCaption();
    this.#enqueueRender(() => this.#renderStep());
  }

  /** @param {string} scenario Replaces the current one, and is played to its end. */
  #runScenario(scenario) {
    this.#enqueueRender(async () => {
      this.#scenario = scenario;
      const runtime = this.#programs[0]?.runtime;
      await runtime?.startScenario(scenario);
      this.#setScript(runtime?.getTopic("script") ?? "");
      this.#slider.value = this.#slider.max;
      this.#renderCaption();
      await this.#renderStep();
    });
  }

  async #renderStep() {
    const step = this.#slider.valueAsNumber;
    for (const { runtime, frames, frame, message } of this.#programs) {
      await runtime?.startScenario(this.#scenario);
      runtime?.playScript(this.#tokens.slice(0, step).join(" "));
      runtime?.fitCanvas(PREVIEW_SIZE.width, PREVIEW_SIZE.height, true);
      runtime?.paintFrame();
      setFrameText(frame, runtime?.printFrame() ?? frames?.[step] ?? "");
      message.textContent = [runtime?.getTopic("headline"), runtime?.getTopic("message")].filter(Boolean).join(". ");
    }
  }

  /** @param {() => Promise<void>} render */
  #enqueueRender(render) {
    this.#renderQueue = this.#renderQueue.then(async () => {
      if (this.#programs.some(({ runtime }) => runtime?.isLoaded === false)) this.#notice.showLoading();
      try {
        await render();
        this.#preview.hidden = false;
        this.#editor?.markErrorLine("");
        this.#notice.clear();
      } catch (error) {
        this.#preview.hidden = true;
        this.#editor?.markErrorLine(String(error));
        this.#notice.showError(error);
      }
    });
  }
}
