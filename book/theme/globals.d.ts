// The types that the scripts receive. They are classic scripts that share one scope, because a page
// that is opened from a disk cannot load JavaScript modules.

/** The relative URL of the book's root, which mdbook declares. */
declare const path_to_root: string;

/** A position in the viewport, in CSS pixels. */
interface Point {
  x: number;
  y: number;
}

/** One program of a figure. It has a module, or else its recorded frames. */
interface ProgramData {
  label: string;
  module?: string;
  frames?: string[];
}

/** What `support/bookmaker/src/directives/interactive.rs` writes into a figure. */
interface FigureData {
  /** The text of a scenario file. */
  scenario: string;
  /** The scenario's keys, if the figure has a slider. */
  script?: string;
  /** The scenario sets a map or an option, so it is not the lesson's default game. */
  isCustomStart?: boolean;
  programs: ProgramData[];
}

/** The values that the engine's `web.rs` publishes. */
type Topic =
  | "click"
  | "controls"
  | "frame"
  | "goal"
  | "headline"
  | "message"
  | "phase"
  | "prompt"
  | "raw-keys"
  | "real-time"
  | "script"
  | "seed"
  | "sound"
  | "status";

/** What the engine's `web.rs` exports. */
interface EngineExports {
  memory: WebAssembly.Memory;
  main(argumentCount: 0, argumentPointer: 0): number;
  rocks_brief(): void;
  rocks_play(isAudible: boolean): void;
  rocks_input(isAudible: boolean): void;
  rocks_fit(width: number, height: number, hidesText: boolean): void;
  rocks_paint(): void;
  rocks_print(): void;
  rocks_point(left: number, top: number): void;
}
