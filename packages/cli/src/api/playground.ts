import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@tenor/dsl";
import sirv from "sirv";
import { errorCode, onFile } from "../files/failure";
import { makeFolders } from "../files/folders";
import { DEFAULT_PORT } from "../playground/port";
import { validate } from "./options";

const LOOPBACK = "127.0.0.1";

export interface PlaygroundOptions {
  /** 0 takes any that is free. A browser keeps the user's edits apart for each port. */
  port?: number;
}

export interface Playground {
  url: string;
  close(): Promise<void>;
}

/** The build puts this folder beside every other file. */
const builtFolder = (): string => fileURLToPath(new URL("./playground", import.meta.url));

/** Serves the playground's own files, and nothing else, to this machine alone. */
export async function playground(options: PlaygroundOptions = {}): Promise<Playground> {
  const { port = DEFAULT_PORT } = validate("playground", options);
  // sirv lists the folder once, and looks requests up in that list.
  const server = createServer(sirv(builtFolder(), { etag: true }));
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    const cause = errorCode(error) === "EADDRINUSE" ? "is in use" : "cannot be opened";
    throw new InputError(`port ${port} ${cause} (${errorCode(error)}); choose another with --port`);
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Writes the playground for any web host to serve. The folder must be new or empty. */
export async function writePlayground(folder: string): Promise<void> {
  validate("writePlayground", { folder }, ["folder"]);
  const files = readdirSync(builtFolder());
  onFile(folder, "written", () => {
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new InputError(`${folder}: this folder is not empty; choose a new one`);
    }
    makeFolders(folder);
    for (const file of files) copyFileSync(join(builtFolder(), file), join(folder, file));
  });
}
