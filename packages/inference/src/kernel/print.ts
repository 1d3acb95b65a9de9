import { unique } from "../collections";
import { resultCount, type Routine } from "../graph/library";
import { isNode, type Node, type Scalar } from "../graph/node";
import { CURSORS, type Kernel, type Loop } from "./kernel";
import { inputsOfSettling, type Layout, layOut, sharedArrays } from "./layout";
import { CHOICE_ARRAYS, printNumber, printOperation } from "./print-expression";
import { operandsOf, schedule, type Statement, type Step } from "./schedule";

/** Generated code, with what it needs to run. No name or text of the user's is in it. */
export interface Code {
  source: string;
  layout: Layout;
  /** For each loop that settles, the columns of the table that it reads. */
  settling: number[][];
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const block = (head: string, body: string[]): string[] => [`${head} {`, ...indent(body), "}"];

/** The one place that turns kernels into JavaScript. */
export function printKernels(kernels: Record<string, Kernel>, declared: Layout): Code {
  const scheduled = Object.entries(kernels).map(([name, k]) => ({ name, steps: schedule(k) }));
  const steps = scheduled.flatMap((kernel) => kernel.steps);
  const layout = layOut(steps, declared);
  const settling = steps.filter((step) => step.loop?.settled !== undefined);
  const loops = settling.map((step) => step.loop!);
  const arrays = [...Object.keys(layout.cells), ...Object.keys(layout.series)];
  const lines = [
    '"use strict";',
    `const { ${arrays.join(", ")} } = arrays;`,
    ...loops.map((_, i) => `const repeats${i} = repeats[${i}], rows${i} = sharedRows[${i}];`),
    CHOICE_ARRAYS,
    "let settled = 0;",
    ...scheduled.flatMap(({ name, steps }) => new KernelPrinter(name, layout, loops).print(steps)),
    `return { ${Object.keys(kernels).join(", ")} };`,
  ];
  return { source: lines.join("\n"), layout, settling: settling.map(inputsOfSettling) };
}

/** Values are local to a piece; those that another piece needs pass through the kernel's slots. */
class KernelPrinter {
  private readonly slots = new Map<Node, number>();
  private readonly buffers: string[] = [];
  private readonly functions: string[][] = [];
  /** The arrays that a settling loop of this kernel has filled, with that loop's number. */
  private readonly shared = new Map<string, number>();
  private cursors: Record<string, number> = {};

  constructor(
    private readonly name: string,
    private readonly layout: Layout,
    private readonly settling: Loop[],
  ) {}

  print(steps: Step[]): string[] {
    for (const piece of steps.flatMap((step) => step.pieces)) {
      for (const node of this.importsOf(piece)) this.slotOf(node);
    }
    const calls = steps.flatMap((step) => this.printStep(step));
    return [
      "",
      `const ${this.name}Slots = new Float64Array(${this.slots.size});`,
      ...this.buffers,
      ...this.functions.flat(),
      ...block(`function ${this.name}()`, calls),
    ];
  }

  private printStep({ loop, pieces }: Step): string[] {
    if (!loop) return pieces.map((piece) => this.printFunction("", this.printWhole(piece)));
    this.cursors = loop.cursors ?? {};
    if (loop.settled !== undefined) {
      for (const array of sharedArrays(loop)) this.shared.set(array, this.settling.indexOf(loop));
    }
    const totals = pieces.flat().flatMap((s) => (s.kind === "add" ? [s.total] : []));
    if (pieces.length > 1) {
      const calls = pieces.map((piece) => this.printFunction("t", this.printWhole(piece)));
      const clear = totals.map((total) => `${this.slotOf(total)} = 0;`);
      return [this.printFunction("", [...clear, ...this.printLoop(loop, calls)])];
    }
    const body = this.printPiece(pieces[0], (total) => this.nameOf(total));
    return [
      this.printFunction("", [
        ...this.printImports(pieces[0]),
        ...totals.map((total) => `let ${this.nameOf(total)} = 0;`),
        ...this.printLoop(loop, body),
        ...totals.map((total) => `${this.slotOf(total)} = ${this.nameOf(total)};`),
      ]),
    ];
  }

  private printLoop(loop: Loop, body: string[]): string[] {
    const { from, to } = loop.rows;
    const head = loop.backward
      ? `for (let t = ${to - 1}; t >= ${from}; t--)`
      : `for (let t = ${from}; t < ${to}; t++)`;
    if (loop.follows) {
      return block(head, [`t = rows${this.settling.indexOf(loop.follows)}[t];`, ...body]);
    }
    if (loop.settled === undefined) return block(head, body);
    const i = this.settling.indexOf(loop);
    const skip = block(`if (settled !== 0 && repeats${i}[t] > 0)`, [
      `rows${i}.fill(t - 1, t, t + repeats${i}[t]);`,
      `t += repeats${i}[t] - 1;`,
      "continue;",
    ]);
    return ["settled = 0;", ...block(head, [...skip, `rows${i}[t] = t;`, ...body])];
  }

  /** Declares a function, and returns the statement that calls it. */
  private printFunction(parameter: string, body: string[]): string {
    const name = `${this.name}_${this.functions.length}`;
    this.functions.push([`const ${name} = (${parameter}) => {`, ...indent(body), "};"]);
    return `${name}(${parameter});`;
  }

  private printWhole(piece: Statement[]): string[] {
    return [...this.printImports(piece), ...this.printPiece(piece, (total) => this.slotOf(total))];
  }

  private printImports(piece: Statement[]): string[] {
    return this.importsOf(piece).map(
      (node) => `const ${this.nameOf(node)} = ${this.slotOf(node)};`,
    );
  }

  private printPiece(piece: Statement[], accumulator: (total: Node) => string): string[] {
    const offsets = new Map<string, string>();
    const place = ({ op, symbol, index, lag }: Node): string => {
      if (op === "cell") return `${symbol}[${index}]`;
      const now = symbol in this.cursors ? `(${CURSORS}[${this.cursors[symbol]}] | 0)` : "t";
      const date = lag === 0 ? now : `${now} - ${lag}`;
      const offset = `${symbol}${lag < 0 ? "Ahead" : "At"}${Math.abs(lag)}`;
      const row = this.shared.has(symbol) ? `rows${this.shared.get(symbol)}[${date}]` : `(${date})`;
      offsets.set(offset, `${row} * ${this.layout.series[symbol]}`);
      return `${symbol}[(${offset} + ${index}) | 0]`;
    };
    const lines = piece.flatMap((statement) => {
      const [value] = statement.kind === "define" ? [] : operandsOf(statement).map(this.nameOf);
      switch (statement.kind) {
        case "define":
          return this.printDefinition(statement.node, place);
        case "store":
          return `${place(statement.store.target)} ${statement.store.accumulate ? "+=" : "="} ${value};`;
        case "add":
          return `${accumulator(statement.total)} += ${value};`;
        case "settle":
          return `settled = ${value};`;
      }
    });
    return [...[...offsets].map(([name, offset]) => `const ${name} = (${offset}) | 0;`), ...lines];
  }

  private printDefinition(node: Node, place: (load: Node) => string): string[] {
    const args = node.args.map(this.nameOf);
    const buffer = (whole: Node, end: string): string => `${this.name}${end}${whole.id}`;
    if (node.op === "call") {
      const [input, output] = [buffer(node, "In"), buffer(node, "Out")];
      const results = resultCount(node.symbol as Routine, node.index);
      const declaration = `const ${input} = new Float64Array(${args.length}), ${output} = new Float64Array(${results});`;
      if (!this.buffers.includes(declaration)) this.buffers.push(declaration);
      return [
        ...args.map((arg, i) => `${input}[${i}] = ${arg};`),
        `routines.${node.symbol}(${input}, ${output}, ${node.index});`,
      ];
    }
    let value: string;
    if (node.op === "pick") value = `${buffer(node.args[0] as Node, "Out")}[${node.index}]`;
    else value = args.length === 0 ? place(node) : printOperation(node.op, args);
    const definition = `const ${this.nameOf(node)} = ${value};`;
    if (!this.slots.has(node)) return [definition];
    return [definition, `${this.slotOf(node)} = ${this.nameOf(node)};`];
  }

  private importsOf(piece: Statement[]): Node[] {
    const own = new Set(piece.flatMap((s) => (s.kind === "define" ? [s.node] : [])));
    const used = unique(piece.flatMap(operandsOf).filter(isNode));
    return used.filter((node) => !own.has(node) && node.op !== "call");
  }

  private slotOf(node: Node): string {
    if (!this.slots.has(node)) this.slots.set(node, this.slots.size);
    return `${this.name}Slots[${this.slots.get(node)}]`;
  }

  private readonly nameOf = (scalar: Scalar): string =>
    isNode(scalar) ? `v${scalar.id}` : printNumber(scalar);
}
