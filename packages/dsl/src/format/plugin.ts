import type { Plugin } from "prettier";
import { ModelError } from "../errors/input-error";
import { parse } from "../syntax/parse";
import type { File } from "../syntax/tree";
import { printFile } from "./statements";

/**
 * Prettier is shown one node and no comments. It would tie each comment to a node and move it
 * with that node, which in a language where line starts matter can change what a file means.
 */
interface Root {
  file: File;
}

export const plugin: Plugin<Root> = {
  languages: [{ name: "Tenor", parsers: ["tenor"], extensions: [".tenor"] }],
  // An equation reads best on one line.
  defaultOptions: { printWidth: 120 },
  parsers: {
    tenor: {
      astFormat: "tenor",
      parse(text, options) {
        const { file, diagnostics } = parse({ name: options.filepath ?? "model", text });
        if (diagnostics.length > 0) throw new ModelError(diagnostics);
        return { file };
      },
      locStart: ({ file }) => file.span.start,
      locEnd: ({ file }) => file.span.end,
    },
  },
  printers: {
    tenor: { print: (path) => printFile(path.node.file), getVisitorKeys: () => [] },
  },
};
