// A die's face, centered on the origin and 48 units wide.
import { text } from "../language/language.js";
import { svg } from "../page/dom.js";

/** @import { Schemas } from "../arbitre-sdk.js" */

// Each digit is a cell of a 3 by 3 grid.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** Red pips are diamonds and blue ones are round, so the color is not the only sign.
 * @param {Schemas["Face"] | number} face */
export function dieShape(face) {
  const { color, number } = parts(face);
  const pips = [...(PIPS[number] ?? "")].map(Number).map((cell) => {
    const [x, y] = [((cell % 3) - 1) * 12, (Math.floor(cell / 3) - 1) * 12];
    return color === "red"
      ? svg("path", { class: "pip", d: `M${x} ${y - 7}l7 7l-7 7l-7 -7z` })
      : svg("circle", { class: "pip", cx: x, cy: y, r: color ? 5.5 : 4.5 });
  });
  const body = svg("rect", { x: -23, y: -23, width: 46, height: 46, rx: 9 });
  return svg("g", { class: `die ${color}` }, body, pips);
}

/** @param {Schemas["Face"]} face */
export function dieImage(face) {
  const props = {
    class: "die-image",
    viewBox: "-25 -25 50 50",
    role: "img",
    "aria-label": faceName(face),
  };
  return svg("svg", props, dieShape(face));
}

/** @param {Schemas["Face"]} face */
export function faceName(face) {
  const { color, number } = parts(face);
  return color ? text.coloredFace(color, number) : String(number);
}

/** @param {Schemas["Face"] | number} face */
function parts(face) {
  return { color: String(face).slice(0, -1), number: Number(String(face).slice(-1)) };
}
