import { InputError } from "@tenor/dsl";
import type { Unpacked } from "../../data/files/disk";
import { checkBytes, WORKBOOK_LIMITS } from "../../data/files/limits";
import { isWorkbook } from "../../data/files/workbook";
import type { DroppedFile } from "../protocol";
import { element, part } from "./dom";
import { Service, Stopped } from "./service";

async function unpack(name: string, bytes: Uint8Array): Promise<Unpacked> {
  const { seconds } = WORKBOOK_LIMITS;
  const reader = new Service<{ unpack(bytes: Uint8Array): Unpacked }>("workbook.js");
  const timer = setTimeout(() => reader.stop(), 1000 * seconds);
  try {
    return await reader.call("unpack", [bytes]);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    throw new InputError(
      `${name}: this workbook takes more than the limit of ${seconds} s to unpack; save the sheet as CSV`,
    );
  } finally {
    clearTimeout(timer);
    reader.stop();
  }
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkBytes(file.name, file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError(`${file.name}: this is a folder, or a file that cannot be read`);
  });
  return new Uint8Array(buffer);
}

/** The user's data files. They are held in memory alone, and go when the page does. */
export class DataFiles {
  private readonly held = new Map<string, { file: DroppedFile; binding: HTMLInputElement }>();

  constructor(private readonly onChange: () => void) {}

  get files(): DroppedFile[] {
    return [...this.held.values()].map(({ file }) => file);
  }

  /** As `--data` takes them. */
  get arguments(): string[] {
    return [...this.held].map(([name, { binding }]) =>
      binding.value.trim() ? `${binding.value.trim()}=${name}` : name,
    );
  }

  /** A file replaces an earlier one of its name. */
  async add(dropped: File): Promise<void> {
    const { name } = dropped;
    const bytes = await bytesOf(dropped);
    const workbook = isWorkbook(name) ? await unpack(name, bytes) : undefined;
    const binding = element("input", { placeholder: "any", onchange: this.onChange });
    this.held.set(name, { file: { name, bytes, workbook }, binding });
    this.list();
  }

  private list(): void {
    const rows = [...this.held].map(([name, { binding }]) => {
      const onclick = (): void => {
        this.held.delete(name);
        this.list();
      };
      return element(
        "li",
        {},
        element("b", {}, name),
        element("label", {}, "for ", element("code", {}, "data"), " ", binding),
        element("button", { onclick, ariaLabel: `Remove ${name}` }, "Remove"),
      );
    });
    part("files").replaceChildren(...rows);
    this.onChange();
  }
}

/** Hears of files that are dropped anywhere on the page, or chosen. */
export function onFiles(take: (files: File[]) => void): void {
  const chooser = part<HTMLInputElement>("chooser");
  part("choose").onclick = () => chooser.click();
  chooser.onchange = () => {
    take([...chooser.files!]);
    chooser.value = "";
  };
  for (const type of ["dragover", "drop"] as const) {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // The editor would paste the file into the model, and from there into links.
      event.stopPropagation();
      event.preventDefault();
      if (type === "drop") take([...event.dataTransfer.files]);
    };
    addEventListener(type, listener, { capture: true });
  }
}
