// What the server sends. Offsets into a recipe count UTF-16 units, as JavaScript's do.

interface Stretch {
  start: number;
  end: number;
}

interface Size {
  width: number;
  height: number;
}

interface Box extends Size {
  x: number;
  y: number;
}

interface Edit extends Stretch {
  text: string;
}

interface Token extends Stretch {
  kind: string;
}

interface Problem {
  place?: Stretch;
  isError: boolean;
  message: string;
  hint?: string;
  fixes: { title: string; edits: Edit[] }[];
}

interface Analysis {
  tokens: Token[];
  problems: Problem[];
}

interface Suggestion {
  label: string;
  insertion: string;
  kind: string;
  detail?: string;
  summary?: string;
}

interface Assistance {
  replacing: Stretch;
  suggestions: Suggestion[];
  isFinished: boolean;
  signature?: { label: string; active?: Stretch; summary?: string };
}

interface Slider {
  label: string;
  value: number;
  unit: string;
  minimum: number;
  maximum: number;
  step: number;
}

/** A point's value `v` lies at `origin + v * scale` in the result, along each axis. */
interface Placement {
  origin: number[];
  scale: number[];
}

/** A new value replaces `place`, between `before` and `after`. */
interface Control {
  label: string;
  summary?: string;
  form: "number" | "list" | "color" | "choice" | "flag" | "text";
  place: Stretch;
  before: string;
  after: string;
  sliders: Slider[];
  words: string[];
  value: string;
  placement?: Placement;
}

interface Step {
  place: Stretch;
  title: string;
  text: string;
  summary?: string;
  isStage: boolean;
  isOn: boolean;
  controls: Control[];
}

interface Outline {
  steps: Step[];
  outputs: { name: string; isImage: boolean; format?: string }[];
  frameCount: number;
  duration: number;
  problems: Problem[];
}

interface Picture {
  name: string;
  format?: string;
  facts: string[];
}

interface StoredRecipe {
  name?: string;
  text: string;
  version?: string;
}

interface Format {
  name: string;
  title: string;
  takesQuality: boolean;
  holdsAnimation: boolean;
}

interface Session {
  recipe: StoredRecipe;
  picture?: Picture;
  formats: Format[];
}

interface Look {
  family: string;
  name: string;
  title: string;
  summary: string;
  keywords: string;
}

/** A picture that the server can make. */
interface Source {
  text: string;
  frame: number;
  output?: string;
}

/** Pixels, with the size of the whole picture that they show some or all of. */
interface Pixels {
  bitmap?: ImageBitmap;
  whole: Size;
  isDetail: boolean;
  isLossy: boolean;
}
