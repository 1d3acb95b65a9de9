import { createReadStream, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse";
import { onFile } from "../files/failure";
import { readJson } from "../files/json";
import { startDigest } from "./digest";
import { readFloats } from "./float-file";
import { MANIFEST_FILE } from "./manifest";
import { damaged } from "./open-manifest";

const DISAGREES = `its size is not what ${MANIFEST_FILE} says`;

/** Reads a run's files, each only if it is as `fit` wrote it. */
export class StoredFiles {
  constructor(
    private readonly folder: string,
    private readonly sha256: Record<string, string>,
  ) {}

  async json(file: string): Promise<unknown> {
    return readJson(await this.verified(file));
  }

  async floats(file: string, length: number): Promise<Float64Array> {
    const path = await this.verified(file);
    if (statSync(path).size !== length * Float64Array.BYTES_PER_ELEMENT)
      throw damaged(path, DISAGREES);
    return readFloats(createReadStream(path), length);
  }

  /** A CSV file's numbers, row-major, without its header and its first `skip` columns. */
  async table(file: string, rows: number, skip: number, width: number): Promise<Float64Array> {
    const path = await this.verified(file);
    if (rows * width > statSync(path).size) throw damaged(path, DISAGREES);
    const values = new Float64Array(rows * width);
    let row = 0;
    for await (const cells of createReadStream(path).pipe(parse({ from: 2 }))) {
      if (cells.length !== skip + width) throw damaged(path, DISAGREES);
      for (let i = 0; i < width; i++) {
        values[row * width + i] = cells[skip + i] === "" ? NaN : Number(cells[skip + i]);
      }
      row++;
    }
    if (row !== rows) throw damaged(path, DISAGREES);
    return values;
  }

  /** The columns of a CSV file that has a row for each date. */
  async columns(file: string, dates: number, width: number): Promise<Float64Array[]> {
    const values = await this.table(file, dates, 1, width);
    return Array.from({ length: width }, (_, column) =>
      Float64Array.from({ length: dates }, (_, row) => values[row * width + column]),
    );
  }

  private async verified(file: string): Promise<string> {
    const path = join(this.folder, file);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile())
      throw damaged(path, "this file is missing");
    const fd = onFile(path, "read", () => openSync(path, "r"));
    const digest = startDigest(file);
    for await (const piece of createReadStream(path, { fd })) digest.add(piece);
    if (digest.hex() !== this.sha256[file])
      throw damaged(path, "this file has changed since the fit");
    return path;
  }
}
