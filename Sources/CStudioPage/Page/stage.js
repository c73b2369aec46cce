// The large picture: its drawing, its zoom, and the divider between before and after.
/** @import { Viewport } from "./layer.js" */
import { Camera } from "./camera.js";
import { clamp, directionOf, find, follow, penOf } from "./dom.js";
import { Layer } from "./layer.js";

/** It sends `draw` whenever the picture may have moved. */
export class Stage extends EventTarget {
  #camera = new Camera();
  after = new Layer((whole) => this.#camera.viewport(whole));
  #before = new Layer((whole) => this.#viewportOfInput(whole));
  #element = find("stage", HTMLElement);
  #canvas = find("picture", HTMLCanvasElement);
  #divider = find("divider", HTMLElement);
  #compare = find("compare", HTMLButtonElement);
  /** @type {Source | undefined} */
  #input;
  /** The divider's place, as a share of the stage's width. */
  #split = 0.5;
  #isDrawDue = false;

  constructor() {
    super();
    for (const layer of [this.after, this.#before]) {
      layer.addEventListener("change", () => this.#redraw());
      layer.addEventListener("rest", () => this.#showBusy());
    }
    this.after.addEventListener("change", () => this.#before.follow());
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(this.#canvas);
    this.#listenForZoom();
    this.#listenForDivider();
  }

  /**
   * @param {Source} source
   * @param {boolean} isNewInput Whether the picture itself may have changed.
   */
  show(source, isNewInput) {
    this.after.show(source, isNewInput);
    if (isNewInput || this.#input?.frame !== source.frame) {
      this.#input = { text: "", frame: source.frame };
      if (this.#isComparing) this.#before.show(this.#input, isNewInput);
    }
    this.#showBusy();
  }

  fit() {
    this.#camera.fit();
    this.#moved();
  }

  /** @returns {Viewport | undefined} */
  get viewport() {
    return this.after.preview && this.#camera.viewport(this.after.preview.whole);
  }

  /**
   * Where a pointer is, in the screen's pixels from the stage's corner.
   * @param {MouseEvent} event
   * @returns {number[]}
   */
  placeOf(event) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
  }

  get #isComparing() {
    return this.#compare.ariaPressed === "true";
  }

  /**
   * An input of another size is fitted into the result's place.
   * @param {Size} [whole]
   * @returns {Viewport}
   */
  #viewportOfInput(whole) {
    const result = this.after.preview?.whole;
    const viewport = this.#camera.viewport(result ?? whole);
    if (!whole || !result) return viewport;
    const scale = viewport.scale * Math.min(result.width / whole.width, result.height / whole.height);
    const x = viewport.x + Math.round((result.width * viewport.scale - whole.width * scale) / 2);
    const y = viewport.y + Math.round((result.height * viewport.scale - whole.height * scale) / 2);
    return { ...viewport, x, y, scale };
  }

  #measure() {
    const box = this.#canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
    this.#camera.screen = { width, height };
    this.#moved();
  }

  #moved() {
    this.after.follow();
    this.#before.follow();
    this.#showBusy();
    this.#redraw();
  }

  #showBusy() {
    this.#element.ariaBusy = String(this.after.isBusy || this.#before.isBusy || this.#isDrawDue);
  }

  #redraw() {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      this.#draw();
      this.#showBusy();
    });
  }

  #draw() {
    const { screen } = this.#camera;
    if (this.#canvas.width !== screen.width || this.#canvas.height !== screen.height) {
      Object.assign(this.#canvas, screen);
    }
    const pen = penOf(this.#canvas);
    pen.clearRect(0, 0, screen.width, screen.height);
    const whole = this.after.preview?.whole;
    find("chequers", HTMLElement).hidden = !whole;
    if (!whole) return find("size", HTMLElement).replaceChildren();
    this.after.draw(pen);
    if (this.#isComparing) {
      pen.save();
      pen.beginPath();
      pen.rect(0, 0, Math.round(this.#split * screen.width), screen.height);
      pen.clip();
      pen.clearRect(0, 0, screen.width, screen.height);
      this.#before.draw(pen);
      pen.restore();
    }
    const { x, y, scale } = this.#camera.viewport(whole);
    const edges = [y, screen.width - x - whole.width * scale, screen.height - y - whole.height * scale, x];
    const inset = edges.map((edge) => `${Math.max(Math.ceil(edge), 0) / devicePixelRatio}px`);
    find("chequers", HTMLElement).style.inset = inset.join(" ");
    const percent = 100 * scale;
    find("zoom", HTMLElement).textContent = `${percent < 10 ? percent.toPrecision(2) : Math.round(percent)}%`;
    find("size", HTMLElement).textContent = `${whole.width} × ${whole.height}`;
    this.#element.classList.toggle("zoomed", !this.#camera.isFitted);
    this.dispatchEvent(new Event("draw"));
  }

  /**
   * @param {(scale: number) => number} change
   * @param {MouseEvent} [pointer]
   */
  #zoom(change, pointer) {
    const whole = this.after.preview?.whole;
    if (!whole) return;
    this.#camera.zoom(whole, change(this.#camera.viewport(whole).scale), pointer && this.placeOf(pointer));
    this.#moved();
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #pan(right, down) {
    const whole = this.after.preview?.whole;
    if (whole) this.#camera.pan(whole, right * devicePixelRatio, down * devicePixelRatio);
    this.#moved();
  }

  #listenForZoom() {
    /** @type {Record<string, () => void>} */
    const actions = {
      "zoom-in": () => this.#zoom((scale) => 2 ** Math.floor(Math.log2(scale) + 1.2)),
      "zoom-out": () => this.#zoom((scale) => 2 ** Math.ceil(Math.log2(scale) - 1.2)),
      fit: () => this.fit(),
      actual: () => this.#zoom(() => 1),
    };
    for (const [id, action] of Object.entries(actions)) find(id, HTMLElement).onclick = action;
    const canvas = this.#canvas;
    canvas.onwheel = (event) => {
      event.preventDefault();
      // A pinch arrives as small turns of the wheel with Ctrl held.
      const turn = clamp(event.deltaY * (event.ctrlKey ? 4 : 1), -150, 150);
      this.#zoom((scale) => scale * 2 ** (-turn / 300), event);
    };
    canvas.ondblclick = (event) => (this.#camera.isFitted ? this.#zoom(() => 1, event) : this.fit());
    canvas.onpointerdown = (start) => {
      let last = start;
      follow(canvas, start, (event) => {
        this.#pan(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      });
    };
    canvas.onkeydown = (event) => {
      const direction = directionOf(event);
      if (!direction) return;
      event.preventDefault();
      this.#pan(-80 * direction[0], -80 * direction[1]);
    };
  }

  #listenForDivider() {
    /** @param {number} share */
    const split = (share) => {
      this.#split = clamp(share, 0, 1);
      this.#divider.style.left = `${100 * this.#split}%`;
      this.#divider.ariaValueNow = String(Math.round(100 * this.#split));
      this.#redraw();
    };
    this.#compare.onclick = () => {
      this.#compare.ariaPressed = String(!this.#isComparing);
      this.#divider.hidden = !this.#isComparing;
      this.#before.show(this.#isComparing ? this.#input : undefined, false);
      this.#moved();
    };
    this.#divider.onpointerdown = (start) =>
      follow(this.#divider, start, (event) => split(this.placeOf(event)[0] / this.#camera.screen.width));
    this.#divider.onkeydown = (event) => {
      const direction = directionOf(event);
      if (direction) split(this.#split + 0.02 * (direction[0] - direction[1]));
    };
  }
}
