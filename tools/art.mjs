// Writes the twelve courts, the card back and the icons into the folder named on the command line.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const out = process.argv[2];
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

// The deck comes as React components. This stand-in for React turns them into plain trees.
const source = read("node_modules/@letele/playing-cards/dist/index.esm.js")
  .toString()
  .replace(/^import .*$/gm, "")
  .replace(/^export \{.*$/m, "");
const React = { createElement: (tag, props, ...children) => ({ tag, props, children }) };
const component = (name) =>
  new Function("React", "_extends", `${source}; return ${name}({})`)(React, Object.assign);

// The deck's primary colours, toned down to suit ivory and brass.
const INKS = { red: "#b8262f", "#44F": "#24426b", "#FC4": "#e2b84f" };
const KEEP_CASE = new Set(["viewBox", "preserveAspectRatio"]);

function markup({ tag, props, children }) {
  const attributes = Object.entries(props ?? {}).map(([key, value]) => {
    const name = KEEP_CASE.has(key) ? key : key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
    return ` ${name.replace("xlink-", "")}="${INKS[value] ?? value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.filter(Boolean).map(markup).join("")}</${tag}>`;
}

mkdirSync(`${out}/courts`, { recursive: true });
for (const suit of "CDHS") {
  for (const rank of "JQK") {
    // Only the picture: its layers are the elements as large as its frame.
    const parts = component(`Svg${suit}${rank}`).children.filter(
      (part) => part?.tag === "defs" || part?.props?.height === 260.8,
    );
    const props = { xmlns: "http://www.w3.org/2000/svg", viewBox: "-82.4 -130.4 164.8 260.8" };
    const picture = markup({ tag: "svg", props, children: parts });
    writeFileSync(`${out}/courts/${rank}${suit.toLowerCase()}.svg`, picture);
  }
}

await initWasm(read("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
function rasterise(drawing, name, width) {
  const image = new Resvg(read(`static/${drawing}`), { fitTo: { mode: "width", value: width } });
  writeFileSync(`${out}/${name}`, image.render().asPng());
}
for (const size of [180, 192, 512]) rasterise("icon.svg", `icon-${size}.png`, size);
// A browser would redraw the pattern for every card, which delays the first frame of a deal.
rasterise("back.svg", "back.png", 300);
