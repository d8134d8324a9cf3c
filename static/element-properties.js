// Gives each attribute a property. React and Vue set a property if there is one, and only through
// a property can they turn a switch off.

import { isOff } from "./element-size.js";

const SWITCHES = "wrap blink sound show-best manual autopilot controls wiring stick practice figure game connect";
const OTHERS =
  "edition seed snake heading food replay challenge day display steering speed top-speed speed-up step " +
  "step-every points multiplier score-place score-size margin-top margin-bottom margin-left margin-right " +
  "cell-size food-size max-length walls score-label title-text end-text rules inspector colour site " +
  "board pins marks moves alt words theme group dead-zone";

const ATTRIBUTES = `${SWITCHES} ${OTHERS}`.split(" ");

/** @param {string} attribute */
const propertyFor = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {string} attribute
 * @param {unknown} value
 */
function textOf(attribute, value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(" ");
  if (typeof value !== "object") return String(value);
  const pairs = Object.entries(/** @type {object} */ (value));
  const [within, between] = attribute === "pins" ? [":", " "] : [" = ", " | "];
  return pairs.map((pair) => pair.join(within)).join(between);
}

/** @param {HTMLElement} prototype */
export function addProperties(prototype) {
  for (const attribute of ATTRIBUTES) {
    const isSwitch = SWITCHES.split(" ").includes(attribute);
    // `step` and `connect` are methods too. Reading one gives the method, and setting it the attribute.
    const method = Object.getOwnPropertyDescriptor(prototype, attribute)?.value;
    Object.defineProperty(prototype, propertyFor(attribute), {
      configurable: true,
      /** @this {HTMLElement} */
      get() {
        const text = this.getAttribute(attribute);
        return method ?? (isSwitch && text !== null ? !isOff(text) : text);
      },
      /** @this {HTMLElement} */
      set(value) {
        if (value == null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, textOf(attribute, value));
      },
    });
  }
}

/**
 * A property that was set before the element was defined would hide ours.
 * @param {HTMLElement} element
 */
export function adoptEarlyProperties(element) {
  for (const name of ATTRIBUTES.map(propertyFor).filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
