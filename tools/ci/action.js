// The GitHub Action: installs inclint for the rest of the job, and runs it. It
// starts no shell, so that it is the same on Windows, and no input is taken for code.
"use strict";

const { spawnSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

const env = process.env;
const windows = process.platform === "win32";

function input(name) {
  return env[`INPUT_${name.toUpperCase()}`] ?? "";
}

function fail(message) {
  const escaped = message.replace(/[%\r\n]/g, encodeURIComponent);
  fs.writeSync(1, `::error title=inclint::${escaped}\n`);
  process.exit(2);
}

/** The exit status, or 2 if the program did not start or was killed. */
function run(program, args, options = {}) {
  return spawnSync(program, args, { stdio: "inherit", ...options }).status ?? 2;
}

/** Windows has its own curl and tar. The tar of Git, which may be on PATH, reads no zip. */
function tool(name) {
  return windows ? path.join(env.SystemRoot, "System32", `${name}.exe`) : name;
}

function ownRelease() {
  const suffix = {
    "linux x64": "Linux-x86_64.tar.gz",
    "linux arm64": "Linux-aarch64.tar.gz",
    "darwin x64": "Darwin-x86_64.tar.gz",
    "darwin arm64": "Darwin-arm64.tar.gz",
    "win32 x64": "Windows-x86_64.zip",
    "win32 arm64": "Windows-x86_64.zip",
  }[`${process.platform} ${process.arch}`];
  if (!suffix) fail("no release is for this machine; give the input 'package'");
  const project = fs.readFileSync(path.join(__dirname, "../../CMakeLists.txt"), "utf8");
  const version = project.match(/^project\(inclint VERSION (\S+)/m)[1];
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const releases = `${env.GITHUB_SERVER_URL}/${repository}/releases/download`;
  return `${releases}/v${version}/inclint-${version}-${suffix}`;
}

/** Returns the path of the program. */
function install(source) {
  const prefix = fs.mkdtempSync(path.join(env.RUNNER_TEMP, "inclint."));
  let archive = path.resolve(source);
  if (source.includes("://")) {
    archive = path.join(prefix, "package");
    if (run(tool("curl"), ["-fsSL", "--retry", "3", "-o", archive, "--url", source]))
      fail(`cannot get '${source}'`);
  }
  if (!fs.existsSync(archive) || !fs.statSync(archive).isFile()) fail(`cannot get '${source}'`);
  const sum = createHash("sha256").update(fs.readFileSync(archive)).digest("hex");
  if (input("sha256") && sum !== input("sha256").toLowerCase())
    fail(`'${source}' has the checksum ${sum}, not ${input("sha256")}`);
  const program = path.join(prefix, "bin", windows ? "inclint.exe" : "inclint");
  if (
    run(tool("tar"), ["-xf", archive, "-C", prefix, "--strip-components=1"]) ||
    run(program, ["--version"])
  )
    fail(`'${source}' is not an archive of inclint for this machine`);
  fs.appendFileSync(env.GITHUB_PATH, `${path.dirname(program)}\n`);
  return program;
}

/** Quotes group words. A backslash escapes, except on Windows, where paths have it. */
function splitWords(text) {
  const parts = windows ? /"([^"]*)"|'([^']*)'|(.)/gs : /"([^"]*)"|'([^']*)'|\\(.)|(.)/gs;
  const words = [undefined];
  for (const [whole, ...groups] of text.matchAll(parts)) {
    if (/^["']$/.test(whole)) fail("the input 'args' has an open quote");
    if (/^\s$/.test(whole)) words.push(undefined);
    else words.push((words.pop() ?? "") + groups.join(""));
  }
  return words.filter((word) => word !== undefined);
}

function main() {
  const program = install(input("package") || ownRelease());
  const words = splitWords(input("args"));
  const cwd = input("working-directory") || ".";
  if (!fs.existsSync(`${cwd}/`)) fail(`there is no directory '${cwd}'`);
  // Ours go first, since `args` may end in a compiler's flags.
  const inclint = (ours, output = "inherit") =>
    run(program, [...ours, ...words], { cwd, stdio: ["ignore", output, "inherit"] });

  const report = input("sarif") ? ["--output", `sarif=${input("sarif")}`] : [];
  if (!input("since")) return inclint(["--format", "github", ...report]);
  // Code scanning takes a finding that a report lacks for mended.
  if (report.length && inclint(report, "ignore") > 1) return 2;
  return inclint(["--format", "github", `--since=${input("since")}`]);
}

process.exitCode = main();
