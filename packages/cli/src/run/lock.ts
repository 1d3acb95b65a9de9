// Each process makes a file of its own and then looks for others', so two cannot both go on. A lock
// that only ages, as the usual libraries' do, would hold up a resume straight after a kill.
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { InputError } from "@tenor/dsl";
import { errorCode } from "../files/failure";

const NAME = /^lock-(?<machine>\w{8})-(?<pid>\d+)-\w{8}$/;
const MACHINE = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
/** In seconds. A process id says nothing on another machine, or once it has been used again. */
const [HEARTBEAT, LONGEST_SILENCE] = [5, 60];

export interface Lock {
  /** Shows that the process lives. Throws if it was silent so long that another took the folder. */
  renew(): void;
  release(): void;
}

/** `path` is where `folder` is. */
export function lockFolder(folder: string, path: string): Lock {
  const own = `lock-${MACHINE}-${process.pid}-${randomUUID().slice(0, 8)}`;
  const file = join(path, own);
  fs.writeFileSync(file, "", { flag: "wx" });
  const others = fs.readdirSync(path).filter((name) => name !== own && NAME.test(name));
  const holder = others.map((name) => holderOf(path, name)).find(Boolean);
  if (holder) {
    fs.rmSync(file, { force: true });
    throw new InputError(`${folder}: another fit is writing this folder: ${holder}`);
  }
  for (const name of others) fs.rmSync(join(path, name), { force: true });

  const touch = (): Promise<void> => fs.promises.utimes(file, new Date(), new Date());
  // A failure here is met again, and reported, before the next write.
  const timer = setInterval(() => touch().catch(() => {}), 1000 * HEARTBEAT).unref();
  return {
    renew() {
      if (!fs.existsSync(file))
        throw new InputError(`${folder}: it was removed, or another fit took it over`);
      fs.utimesSync(file, new Date(), new Date());
    },
    release() {
      clearInterval(timer);
      fs.rmSync(file, { force: true });
    },
  };
}

export function isLocked(path: string): boolean {
  return fs.readdirSync(path).some((name) => NAME.test(name) && holderOf(path, name));
}

/** Who holds a lock, unless they are dead. */
function holderOf(path: string, name: string): string | undefined {
  const { machine, pid } = NAME.exec(name)!.groups!;
  const touched = fs.statSync(join(path, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - touched > 1000 * LONGEST_SILENCE) return undefined;
  if (machine === MACHINE) return isAlive(Number(pid)) ? `process ${pid}` : undefined;
  return `process ${pid} of another machine. If that has died, try again in ${LONGEST_SILENCE} s`;
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A process that was killed keeps its id until its parent asks how it ended.
    const status = `/proc/${pid}/status`;
    return !(fs.existsSync(status) && /^State:\s+Z/m.test(fs.readFileSync(status, "utf8")));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
