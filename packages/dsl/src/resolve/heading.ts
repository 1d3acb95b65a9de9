import { locate } from "../errors/render";
import type { Inherited } from "./inherit";

/** The title, or else the file's name, and the block of comment lines above the title. */
export function headingOf({ statements, files }: Inherited): {
  title: string;
  description: string;
} {
  const heading = statements.find((statement) => statement.kind === "model");
  if (!heading) return { title: files[0].span.source.name, description: "" };

  const { source, start } = heading.span;
  const above = source.text.slice(0, start).split(/\r\n?|\n/, locate(heading.span).line - 1);
  const lines = above.map((line) => line.trim());
  const end = lines.findLastIndex((line) => line !== "") + 1;
  const first = lines.slice(0, end).findLastIndex((line) => !line.startsWith("#")) + 1;
  const words = lines.slice(first, end).map((line) => line.replace(/^#+\s*/, ""));
  return { title: heading.title.value, description: words.filter(Boolean).join(" ") };
}
