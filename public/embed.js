// <sojourn-guide>: the guide in a frame of its own, so that neither page can restyle the other.

const SETTINGS = ["destination", "pack", "region", "countries", "month", "lang", "units", "parts", "theme", "photos"];
const LOOKS = ["accent", "on-accent", "background", "surface", "text", "muted", "font", "radius"];
const FRAME_URL = new URL("embed.html", import.meta.url);

class SojournGuide extends HTMLElement {
  static observedAttributes = SETTINGS;

  #frame = document.createElement("iframe");
  #box = document.createElement("div");
  #nearViewport = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    this.#box.style.cssText = "min-height:480px;background:transparent";
    this.attachShadow({ mode: "open" }).append(this.#box);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":host{display:block}:host([hidden]){display:none}");
    this.shadowRoot?.adoptedStyleSheets.push(sheet);
  }

  connectedCallback() {
    addEventListener("message", this);
    this.#nearViewport.observe(this);
  }

  disconnectedCallback() {
    removeEventListener("message", this);
    this.#nearViewport.disconnect();
    this.#frame.remove();
  }

  attributeChangedCallback() {
    if (this.#frame.isConnected) this.#nearViewport.observe(this);
  }

  #load() {
    this.#nearViewport.disconnect();
    const url = new URL(FRAME_URL);
    const pack = this.getAttribute("pack");
    const style = getComputedStyle(this);
    const settings = [
      ["host", origin],
      ["lang", this.closest("[lang]")?.getAttribute("lang")],
      ...SETTINGS.map((name) => [name, this.getAttribute(name)]),
      ["pack", pack && new URL(pack, document.baseURI).href],
      ...LOOKS.map((name) => [name, style.getPropertyValue(`--sojourn-${name}`).trim()]),
    ];
    for (const [name, value] of settings) if (name && value) url.searchParams.set(name, value);

    // Pointing a loaded frame elsewhere would add to the host's history.
    this.#frame = document.createElement("iframe");
    this.#frame.title = this.title || "Sojourn";
    this.#frame.allow = "geolocation; clipboard-write";
    this.#frame.style.cssText = "display:block;width:100%;height:480px;border:0";
    this.#frame.src = url.href;
    this.#box.replaceChildren(this.#frame);
  }

  /** @param {MessageEvent} message */
  handleEvent({ source, origin, data, ports }) {
    if (source !== this.#frame.contentWindow || origin !== FRAME_URL.origin || !data?.sojourn) return;
    if (data.height) {
      this.#box.style.minHeight = "0";
      this.#frame.style.height = `${Number(data.height)}px`;
    }
    if (data.event) this.dispatchEvent(new CustomEvent(`sojourn-${data.event}`, { detail: data.detail, bubbles: true }));
    if (data.wants === "pack") this.#sendPack(ports[0]);
  }

  /** @param {MessagePort} port */
  async #sendPack(port) {
    try {
      const response = await fetch(this.getAttribute("pack") ?? "");
      port.postMessage(response.ok && (await response.arrayBuffer()));
    } catch {
      port.postMessage(false);
    }
  }
}

if (!customElements.get("sojourn-guide")) customElements.define("sojourn-guide", SojournGuide);
