// Starts `inclint --lsp`, and again whenever its settings change.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const languages = ["c", "cpp", "cuda-cpp", "objective-c", "objective-cpp"];
const patterns = ["**/.inclint.yaml", "**/.inclint-baseline", "**/DEPS", "**/*incl.map"];

let client: LanguageClient | undefined;

async function start(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("inclint");
  const command = settings.get<string>("path", "inclint");
  const args = ["--lsp", ...settings.get<string[]>("arguments", [])];
  const documentSelector = [
    ...languages.map((language) => ({ scheme: "file", language })),
    ...patterns.map((pattern) => ({ scheme: "file", pattern })),
  ];
  client = new LanguageClient("inclint", { command, args }, { documentSelector });
  try {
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
