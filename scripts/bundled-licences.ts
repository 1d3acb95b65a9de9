import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The notices that must travel with the packages that these bundled files come from. */
export function bundledLicences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const packagesByNotice = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const notice = noticeOf(folder);
    const others = packagesByNotice.get(notice) ?? [];
    packagesByNotice.set(notice, [...others, `${name} ${version} (${license})`]);
  }
  return [...packagesByNotice]
    .map(([notice, packages]) => `${packages.join("\n")}\n\n${notice}`)
    .join(`\n${"-".repeat(80)}\n\n`);
}

function noticeOf(folder: string): string {
  const files = readdirSync(folder);
  const notices = files.filter((file) => /^(licen[cs]e|notice)/i.test(file));
  // A package without a licence file has the text in its README.
  const texts = notices.length > 0 ? notices : files.filter((file) => /^readme/i.test(file));
  return texts.map((file) => readFileSync(join(folder, file), "utf8")).join("\n\n");
}
