// Maps, by Leaflet. They draw from the app's own data; street tiles load only when asked for.

import * as L from "leaflet/dist/leaflet-src.esm.js";
import { say } from "./messages.js";
import { releaseFile, siteUrl } from "./page.js";
import { setting } from "./settings.js";
import { forget, drawVisibleFirst } from "./view.js";

/**
 * @typedef {{lat: number, lon: number}} Point
 * @typedef {{id: string, at: Point, title: string, label?: string, look: string, size: number, framed: boolean}} Pin
 * @typedef {{points: Point[], look: string}} Line
 * @typedef {object} Scene
 * @property {Pin[]} pins
 * @property {Line[]} lines
 * @property {Point[][]} land
 * @property {boolean} streets
 */

/** @param {Point} point */
const latLng = ({ lat, lon }) => L.latLng(lat, lon);

/**
 * Leaflet takes a string for markup, so text goes to it inside an element.
 * @param {string} text
 */
const plain = (text) => Object.assign(document.createElement("span"), { textContent: text });

const stylesheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: releaseFile("map.css") });
await new Promise((resolve, reject) => {
  document.head.append(Object.assign(stylesheet, { onload: resolve, onerror: reject }));
});

/** @returns {Promise<L.TileLayer>} */
async function streetLayer() {
  const { tiles } = await (await fetch(new URL("config.json", siteUrl))).json();
  const credit = Object.assign(document.createElement("a"), {
    href: tiles.creditUrl,
    textContent: tiles.credit,
    target: "_blank",
  });
  // Tile servers ask for a referrer; the origin alone says nothing of the trip.
  return L.tileLayer(tiles.url, { maxZoom: tiles.maxZoom, attribution: credit.outerHTML, referrerPolicy: "origin" });
}

/** Loading this module is all that there is to prepare. */
export function prepare() {}

/** A map that holds up no frame while it is out of sight. */
export class SceneMap {
  #element;
  #make;
  /** @type {DrawnMap | undefined} */
  #drawn;
  #resizes = new ResizeObserver(() => this.#drawn?.resize());

  /** @param {ConstructorParameters<typeof DrawnMap>} values */
  constructor(...values) {
    [this.#element] = values;
    this.#make = () => new DrawnMap(...values);
    this.#resizes.observe(this.#element);
  }

  /** @param {Scene} scene */
  show(scene) {
    drawVisibleFirst(this.#element, () => (this.#drawn ??= this.#make()).show(scene));
  }

  remove() {
    forget(this.#element);
    this.#resizes.disconnect();
    this.#drawn?.remove();
  }
}

class DrawnMap {
  #map;
  /** @type {Map<string, {contents: string, layer: L.LayerGroup}>} */
  #groups = new Map();
  #onPin;
  #framed = "";
  #wantsStreets = false;
  /** @type {Promise<L.TileLayer> | undefined} */
  #streets;

  /**
   * @param {HTMLElement} element
   * @param {(id: string) => void} onPin
   * @param {(lat: number, lon: number) => void} onTap
   */
  constructor(element, onPin, onTap) {
    const animated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const map = L.map(element, {
      // A map that takes the wheel traps the page's scrolling.
      scrollWheelZoom: false,
      zoomControl: false,
      zoomSnap: 0.5,
      maxZoom: 19,
      zoomAnimation: animated,
      fadeAnimation: animated,
      inertia: animated,
    }).setView([20, 0], 1);
    map.attributionControl.setPrefix(false);
    L.control.zoom({ zoomInTitle: say("map.zoom_in", "", []), zoomOutTitle: say("map.zoom_out", "", []) }).addTo(map);
    const imperial = setting("distance") === "miles";
    L.control.scale({ imperial, metric: !imperial }).addTo(map);
    map.on("focus", () => map.scrollWheelZoom.enable()).on("blur", () => map.scrollWheelZoom.disable());
    map.on("click", ({ latlng }) => onTap(latlng.lat, latlng.wrap().lng));
    // Above the street tiles and below the dots.
    map.createPane("ground").style.zIndex = "300";
    this.#map = map;
    this.#onPin = onPin;
  }

  /** @param {Scene} scene */
  show({ pins, lines, land, streets }) {
    this.#frame(pins);
    const ground = { pane: "ground", interactive: false };
    const relaid = this.#draw("land", land.length ? [land] : [], (rings) =>
      L.polygon(rings.map((ring) => [ring.map(latLng)]), { ...ground, className: "map-land" }),
    );
    if (relaid) this.#groups.get("land")?.layer.invoke("bringToBack");
    this.#draw("lines", lines, ({ points, look }) => L.polyline(points.map(latLng), { ...ground, className: `map-line ${look}` }));
    this.#draw("dots", pins.filter((pin) => !pin.label), (pin) => this.#marker(pin));
    this.#draw("labels", pins.filter((pin) => pin.label), (pin) => this.#marker(pin));
    this.#showStreets(streets);
  }

  resize() {
    this.#map.invalidateSize();
  }

  remove() {
    this.#wantsStreets = false;
    this.#map.remove();
  }

  /**
   * Replaces a group of layers if its items have changed, and says whether they had.
   * @template Item
   * @param {string} group
   * @param {Item[]} items
   * @param {(item: Item) => L.Layer} layerOf
   */
  #draw(group, items, layerOf) {
    const [contents, before] = [JSON.stringify(items), this.#groups.get(group)];
    if (contents === before?.contents) return false;
    before?.layer.remove();
    this.#groups.set(group, { contents, layer: L.layerGroup(items.map(layerOf)).addTo(this.#map) });
    return true;
  }

  /** @param {Pin} pin */
  #marker({ id, at, title, label, look, size }) {
    const className = `map-pin ${look}`;
    const marker = label
      ? L.marker(latLng(at), { icon: L.divIcon({ html: plain(label), className, iconSize: [size, size] }), keyboard: false })
      : L.circleMarker(latLng(at), { radius: size / 2, className, bubblingMouseEvents: false });
    return marker.bindTooltip(plain(title), { direction: "top" }).on("click", () => this.#onPin(id));
  }

  /**
   * Leaves the view as the traveller set it until the framed places change.
   * @param {Pin[]} pins
   */
  #frame(pins) {
    const framed = pins.some((pin) => pin.framed) ? pins.filter((pin) => pin.framed) : pins;
    const key = framed.map((pin) => pin.id).sort().join();
    if (!framed.length || key === this.#framed) return;
    this.#framed = key;
    const bounds = L.latLngBounds(framed.map((pin) => latLng(pin.at)));
    this.#map.fitBounds(bounds, { padding: [32, 32], maxZoom: 16, animate: false });
  }

  /** @param {boolean} wanted */
  async #showStreets(wanted) {
    this.#wantsStreets = wanted;
    if (wanted) this.#streets ??= streetLayer();
    const layer = await this.#streets?.catch(() => (this.#streets = undefined));
    if (this.#wantsStreets) layer?.addTo(this.#map);
    else layer?.remove();
  }
}
