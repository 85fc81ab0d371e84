// Bundles each client/**/NAME.entry.* as NAME.js and NAME.css, in the folder given or else in the package.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { transform } from "lightningcss";

const CLIENT = dirname(fileURLToPath(import.meta.url));
const OUT = process.argv[2] ?? join(CLIENT, "../src/kayfabe/web/static/bundle");
// Chromium 76 is in televisions from 2021, and Safari 15 in iOS 15.
const BROWSERS = { chrome: 76, safari: 15, firefox: 102 };

/** `url("font.woff2?inline")` puts the font in the style sheet, for a page that is saved as one file. */
const inlineFonts = {
  name: "inline-fonts",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.woff2$/ }, ({ path, suffix }) =>
      suffix === "?inline" ? { contents: readFileSync(path), loader: "dataurl" } : undefined,
    ),
};

function licences(inputs) {
  const folders = new Set(inputs.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(join(folder, file), "utf8"))].join(
      "\n\n",
    );
  });
}

const entries = readdirSync(CLIENT, { recursive: true }).filter((file) => /\.entry\.(tsx?|css)$/.test(file));
const { outputFiles, metafile } = await build({
  entryPoints: entries.map((file) => ({ in: join(CLIENT, file), out: basename(file).split(".")[0] })),
  outdir: OUT,
  chunkNames: "hashed/[hash]",
  assetNames: "hashed/[name]-[hash]",
  loader: { ".woff2": "file" },
  plugins: [inlineFonts],
  target: Object.entries(BROWSERS).map(([name, version]) => name + version),
  format: "esm",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  write: false,
});

const targets = Object.fromEntries(Object.entries(BROWSERS).map(([name, version]) => [name, version << 16]));
rmSync(OUT, { recursive: true, force: true });
for (const { path, contents } of outputFiles) {
  const css = path.endsWith(".css") && transform({ filename: path, code: contents, targets, minify: true }).code;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, css || contents);
}
writeFileSync(join(OUT, "LICENSES.txt"), licences(Object.keys(metafile.inputs)).join(`\n${"-".repeat(80)}\n\n`));
