// `<satrap-movie>`: captioned maps, which can be played, paused and wound either way.

import { make } from "./dom.js";

const FRAME_MS = 150;

customElements.define("satrap-movie", class extends HTMLElement {
  #timer = 0;

  connectedCallback() {
    const oninput = () => (this.#setRunning(false), this.#show());
    this.map = make("satrap-map");
    this.slider = make("input", { type: "range", min: 0, value: 0, ariaLabel: "Frame", oninput });
    this.button = make("button", { type: "button", onclick: () => this.#setRunning(!this.#timer) }, "Play");
    this.caption = make("span");
    this.replaceChildren(this.map, make("div", { className: "toolbar" }, this.button, this.slider, this.caption));
    this.take();
    this.#setRunning(true);
  }

  disconnectedCallback() {
    this.#setRunning(false);
  }

  /** Takes up whatever its `data-frames` now holds. */
  take() {
    /** @type {[string, Record<string, any>][]} */
    this.frames = JSON.parse(this.dataset.frames);
    this.slider.max = this.frames.length - 1;
    this.#show();
  }

  #show() {
    const [caption, map] = this.frames[this.slider.valueAsNumber] ?? [];
    if (!map) return;
    this.caption.textContent = caption;
    this.map.show(map);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    clearInterval(this.#timer);
    if (isRunning && this.slider.value === this.slider.max) this.slider.value = 0;
    this.#timer = isRunning ? setInterval(() => this.#advance(), FRAME_MS) : 0;
    this.button.textContent = isRunning ? "Pause" : "Play";
  }

  #advance() {
    this.slider.stepUp();
    this.#show();
    if (this.slider.value === this.slider.max) this.#setRunning(false);
  }
});
