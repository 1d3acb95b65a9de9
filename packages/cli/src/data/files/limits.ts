import { InputError } from "@tenor/dsl";

const MOST = { rows: 1_000_000, columns: 5_000, cells: 20_000_000 };
const LARGEST_FILE_MB = 100;
export const WORKBOOK_LIMITS = { heapMb: 1000, seconds: 60, outputBytes: 400e6 };

export function checkBytes(file: string, bytes: number): void {
  if (bytes > LARGEST_FILE_MB * 1e6) {
    throw new InputError(`${file}: this file is larger than the limit of ${LARGEST_FILE_MB} MB`);
  }
}

export function checkSize(file: string, size: Partial<typeof MOST>): void {
  for (const [name, most] of Object.entries(MOST)) {
    if ((size[name as keyof typeof MOST] ?? 0) > most) {
      throw new InputError(`${file}: it has more than the limit of ${most} ${name}`);
    }
  }
}
