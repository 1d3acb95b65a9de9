import { InputError } from "@tenor/dsl";

const MOST = { rows: 1_000_000, columns: 5_000, cells: 20_000_000 };

export function checkSize(file: string, size: Partial<typeof MOST>): void {
  for (const [name, most] of Object.entries(MOST)) {
    if ((size[name as keyof typeof MOST] ?? 0) > most) {
      throw new InputError(`${file}: it has more than the limit of ${most} ${name}`);
    }
  }
}
