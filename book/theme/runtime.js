// @ts-check
// One lesson, running as WebAssembly. The engine's `web.rs` is the other side of this interface.
"use strict";

class GameRuntime {
  /** @type {Map<string, string>} Each module by name, gzipped and in Base64. */
  static #encodedModules = new Map();
  /** @type {Map<string, Promise<WebAssembly.Module>>} */
  static #modules = new Map();

  canvas = createElement("canvas", { role: "img" });
  /** @type {((samples: Float32Array, sampleRate: number) => void) | undefined} */
  onSound;
  #moduleName;
  /** @type {EngineExports | undefined} */
  #exports;
  /** @type {Map<string, string>} The values that the page and the engine exchange. */
  #topics = new Map();

  /** @param {string} moduleName The module is loaded by the first call of `startScenario`. */
  constructor(moduleName) {
    this.#moduleName = moduleName;
  }

  /**
   * Each script in `play/` calls this.
   * @param {string} name
   * @param {string} encodedModule
   */
  static register(name, encodedModule) {
    GameRuntime.#encodedModules.set(name, encodedModule);
  }

  get isLoaded() {
    return this.#exports !== undefined;
  }

  /**
   * Starts `scenario` without playing its keys. Like the other methods, it throws the engine's error.
   * @param {string} scenario
   * @param {string} seed Replaces the scenario's seed, unless it is empty.
   */
  async startScenario(scenario, seed = "") {
    this.#exports ??= await this.#instantiate();
    this.#topics.set("scenario", scenario).set("seed", seed);
    this.#callEngine((engine) => engine.main(0, 0));
  }

  /** Makes the game show its goal, and wait for the first key. */
  showBriefing() {
    this.#callEngine((engine) => engine.rocks_brief());
  }

  /** @param {Topic} topic */
  getTopic(topic) {
    return this.#topics.get(topic) ?? "";
  }

  /** @param {"controls" | "status"} topic Each of its lines is a name, a tab and a value. */
  getPairs(topic) {
    const lines = this.getTopic(topic).split("\n").filter(Boolean);
    return lines.map((line) => /** @type {[string, string]} */ (line.split("\t")));
  }

  /** @param {string} key */
  hasControl(key) {
    return this.getPairs("controls").some(([keys]) => keys.split("/").includes(key));
  }

  /** @param {string} script Is played as by `--keys`. */
  playScript(script) {
    this.#topics.set("keys", script);
    this.#callEngine((engine) => engine.rocks_play(false));
  }

  /**
   * @param {string} script Live input, which can end a briefing or pause the game.
   * @param {boolean} isAudible
   */
  sendInput(script, isAudible) {
    this.#topics.set("keys", script);
    this.#callEngine((engine) => engine.rocks_input(isAudible));
  }

  /**
   * Sizes the canvas to the frame, with at most `width` by `height` pixels for the map.
   * @param {number} width
   * @param {number} height
   * @param {boolean} hidesText
   */
  fitCanvas(width, height, hidesText) {
    this.#callEngine((engine) => engine.rocks_fit(width, height, hidesText));
  }

  paintFrame() {
    this.#callEngine((engine) => engine.rocks_paint());
  }

  /** The frame, as the lesson prints it. */
  printFrame() {
    this.#callEngine((engine) => engine.rocks_print());
    return this.getTopic("frame");
  }

  /**
   * The script token for a click at `point` in the viewport, or "" if the map is not there.
   * @param {Point} point
   */
  getClickToken(point) {
    const bounds = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / bounds.width;
    const [left, top] = [(point.x - bounds.left) * scale, (point.y - bounds.top) * scale];
    this.#callEngine((engine) => engine.rocks_point(left, top));
    return this.getTopic("click");
  }

  /** @param {(engine: EngineExports) => unknown} call */
  #callEngine(call) {
    if (!this.#exports) throw new Error("the game has stopped; start it again");
    this.#topics.delete("error");
    try {
      call(this.#exports);
    } catch (trap) {
      // After a panic, the instance's memory is inconsistent.
      this.#exports = undefined;
      throw new Error(this.#topics.get("error") ?? `the game crashed (${trap})`);
    }
    const error = this.#topics.get("error");
    if (error) throw new Error(error);
  }

  async #instantiate() {
    /** @type {(pointer: number, length: number) => Uint8ClampedArray<ArrayBuffer>} */
    const getBytes = (pointer, length) => new Uint8ClampedArray(engine.memory.buffer, pointer >>> 0, length);
    /** @type {(pointer: number, length: number) => string} */
    const getText = (pointer, length) => new TextDecoder().decode(getBytes(pointer, length));
    /** @type {Record<string, (a: number, b: number, c: number, d: number) => unknown>} */
    const page = {
      ask: (topic, topicLength, buffer, capacity) => {
        const value = new TextEncoder().encode(this.#topics.get(getText(topic, topicLength)));
        if (value.length <= capacity) getBytes(buffer, capacity).set(value);
        return value.length;
      },
      tell: (topic, topicLength, value, length) => {
        this.#topics.set(getText(topic, topicLength), getText(value, length));
      },
      show: (pixels, width, height) => {
        this.#drawImage(new ImageData(getBytes(pixels, width * height * 4), width));
      },
      sound: (samples, count, sampleRate) => {
        this.onSound?.(new Float32Array(engine.memory.buffer, samples >>> 0, count), sampleRate);
      },
    };
    const instance = await WebAssembly.instantiate(await GameRuntime.#getModule(this.#moduleName), { page });
    const engine = /** @type {EngineExports} */ (/** @type {unknown} */ (instance.exports));
    return engine;
  }

  /** @param {ImageData} image */
  #drawImage(image) {
    const { width, height } = image;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  }

  /** @param {string} name */
  static #getModule(name) {
    const module = GameRuntime.#modules.get(name) ?? GameRuntime.#loadModule(name);
    GameRuntime.#modules.set(name, module);
    module.catch(() => GameRuntime.#modules.delete(name));
    return module;
  }

  /** @param {string} name */
  static async #loadModule(name) {
    const script = createElement("script", { src: `${path_to_root}play/${encodeURIComponent(name)}.js` });
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => {
        reject(new Error(`cannot load ${script.src}. If you run \`rocks book\`, see its terminal.`));
      };
      document.head.append(script);
    });
    const binary = atob(GameRuntime.#encodedModules.get(name) ?? "");
    const gzipped = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(stream).arrayBuffer());
  }
}
