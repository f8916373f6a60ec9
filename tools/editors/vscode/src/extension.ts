// Starts `inclint --lsp`, and again whenever its settings change.

import * as fs from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const languages = ["c", "cpp", "cuda-cpp", "objective-c", "objective-cpp"];
const patterns = ["**/.inclint.yaml", "**/.inclint-baseline", "**/DEPS", "**/*incl.map"];

let client: LanguageClient | undefined;

// Windows would look in the open folder first, which may not be trusted.
function locate(program: string): string {
  if (process.platform !== "win32" || path.basename(program) !== program) {
    return program;
  }
  const name = /\.exe$/i.test(program) ? program : `${program}.exe`;
  const found = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((directory) => path.join(directory.replaceAll('"', ""), name))
    .find((candidate) => path.isAbsolute(candidate) && fs.existsSync(candidate));
  if (!found) {
    throw new Error(`${name} is not on PATH`);
  }
  return found;
}

async function start(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("inclint");
  const command = settings.get<string>("path", "inclint");
  const args = ["--lsp", ...settings.get<string[]>("arguments", [])];
  const documentSelector = [
    ...languages.map((language) => ({ scheme: "file", language })),
    ...patterns.map((pattern) => ({ scheme: "file", pattern })),
  ];
  try {
    client = new LanguageClient("inclint", { command: locate(command), args }, { documentSelector });
    await client.start();
  } catch {
    void vscode.window.showErrorMessage(
      `Cannot run '${command}'. Install inclint, or set inclint.path.`,
    );
  }
}

async function stop(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}

async function restart(): Promise<void> {
  await stop();
  await start();
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  context.subscriptions.push(
    vscode.commands.registerCommand("inclint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) =>
      change.affectsConfiguration("inclint") ? restart() : undefined,
    ),
  );
  await start();
}

export const deactivate = stop;
