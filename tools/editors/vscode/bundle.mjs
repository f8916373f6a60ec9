// Bundles the extension, and gathers the licences of the modules that went into it.

import { buildSync } from "esbuild";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";

const { metafile } = buildSync({
  entryPoints: ["src/extension.ts"],
  outfile: "out/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
  metafile: true,
});

const modules = Object.keys(metafile.inputs).flatMap(
  (input) => input.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
let notices = "The extension contains the modules below. These are their licences.\n";
for (const module of new Set(modules)) {
  const { name, version } = JSON.parse(readFileSync(`${module}/package.json`, "utf8"));
  const files = readdirSync(module).filter((file) => /^(licen[cs]e|thirdpartynotices)/i.test(file));
  if (files.length === 0) throw new Error(`no licence was found for ${name}`);
  for (const file of files)
    notices += `\n==== ${name} ${version}: ${file}\n\n${readFileSync(`${module}/${file}`, "utf8")}`;
}
writeFileSync("out/ThirdPartyNotices.txt", notices);
