import { EmbeddedActionsParser, type IToken, type ParserMethod, type TokenType } from "chevrotain";
import type { Source, Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { LIMITS } from "../limits";
import { EXPECTATIONS } from "./syntax-errors";
import * as T from "./tokens";
import type { Expression, Name, Operator, Range, Text, Whole } from "./tree";

export type Rule<Result> = ParserMethod<[], Result>;

const { SYMBOLS: S, RESERVED_WORDS: R } = T;

/** The grammar of expressions, from the loosest rule to the tightest. */
export class ExpressionParser extends EmbeddedActionsParser {
  private source: Source = { name: "", text: "" };
  private nesting = 0;

  /** Looking for faults in the grammar would slow every command's start, so only a test asks for it. */
  constructor({ skipValidations = true } = {}) {
    super(T.VOCABULARY, { maxLookahead: 1, errorMessageProvider: EXPECTATIONS, skipValidations });
  }

  load(source: Source, tokens: IToken[]): void {
    this.source = source;
    this.nesting = 0;
    this.input = tokens;
  }

  /** From a token to the last one consumed. */
  protected from(first: IToken): Span {
    return { source: this.source, start: first.startOffset, end: T.endOf(this.LA(0)) };
  }

  /** Every rule that recurses goes through here, so that the stack stays small. */
  private nested(index: number, rule: Rule<Expression>): Expression {
    this.ACTION(() => {
      if (++this.nesting <= LIMITS.nesting) return;
      fail(this.from(this.LA(0)), `this is nested more than ${LIMITS.nesting} deep`);
    });
    const result = this.subrule(index, rule);
    this.ACTION(() => this.nesting--);
    return result;
  }

  /** Operands joined from the left. */
  private chain(operator: TokenType, operand: Rule<Expression>): Expression {
    const first = this.LA(1);
    let left = this.SUBRULE(operand);
    this.MANY(() => {
      const text = this.CONSUME(operator).image as Operator;
      const right = this.SUBRULE2(operand);
      left = { kind: "binary", operator: text, left, right, span: this.from(first) };
    });
    return left;
  }

  /** Items between commas; a last comma is allowed. */
  protected separated<Item>(item: Rule<Item>, items: Item[] = []): Item[] {
    if (items.length === 0) items.push(this.subrule(8, item));
    let more = true;
    this.many(8, {
      GATE: () => more,
      DEF: () => {
        this.consume(8, S.comma);
        more = this.option(8, () => items.push(this.subrule(9, item))) !== undefined;
      },
    });
    return items;
  }

  readonly expression: Rule<Expression> = this.RULE("expression", () =>
    this.nested(0, this.disjunction),
  );

  private disjunction: Rule<Expression> = this.RULE("disjunction", () =>
    this.chain(R.or, this.conjunction),
  );

  private conjunction: Rule<Expression> = this.RULE("conjunction", () =>
    this.chain(R.and, this.negation),
  );

  private negation: Rule<Expression> = this.RULE("negation", () =>
    this.OR({
      ERR_MSG: "a value",
      DEF: [
        {
          ALT: (): Expression => {
            const first = this.CONSUME(R.not);
            const operand = this.nested(0, this.negation);
            return { kind: "unary", operator: "not", operand, span: this.from(first) };
          },
        },
        { ALT: () => this.SUBRULE(this.comparison) },
      ],
    }),
  );

  private comparison: Rule<Expression> = this.RULE("comparison", () =>
    this.chain(T.Comparator, this.sum),
  );

  private sum: Rule<Expression> = this.RULE("sum", () => this.chain(T.Sign, this.product));

  private product: Rule<Expression> = this.RULE("product", () =>
    this.chain(T.Product, this.signed),
  );

  private signed: Rule<Expression> = this.RULE("signed", () =>
    this.OR({
      ERR_MSG: "a value",
      DEF: [
        {
          ALT: (): Expression => {
            const sign = this.CONSUME(T.Sign);
            const operator = sign.image as "+" | "-";
            const operand = this.nested(0, this.signed);
            return { kind: "unary", operator, operand, span: this.from(sign) };
          },
        },
        { ALT: () => this.SUBRULE(this.conditional) },
        { ALT: () => this.SUBRULE(this.power) },
      ],
    }),
  );

  /** The `else` branch runs as far as it can. */
  private conditional = this.RULE("conditional", (): Expression => {
    const first = this.CONSUME(R.if);
    const condition = this.SUBRULE(this.expression);
    this.CONSUME(R.then);
    const whenTrue = this.SUBRULE2(this.expression);
    this.CONSUME(R.else);
    const whenFalse = this.SUBRULE3(this.expression);
    return { kind: "if", condition, whenTrue, whenFalse, span: this.from(first) };
  });

  private power = this.RULE("power", (): Expression => {
    const first = this.LA(1);
    const left = this.SUBRULE(this.postfix);
    const raised = this.OPTION((): Expression => {
      this.CONSUME(S.caret);
      const right = this.nested(0, this.signed);
      return { kind: "binary", operator: "^", left, right, span: this.from(first) };
    });
    return raised ?? left;
  });

  protected postfix = this.RULE("postfix", (): Expression => {
    const first = this.LA(1);
    let target = this.SUBRULE(this.atom);
    const transpose = (): void => {
      this.CONSUME(S.prime);
      target = { kind: "transpose", operand: target, span: this.from(first) };
    };
    const index = (): void => {
      this.CONSUME(S.openSquare);
      const indices = this.separated(this.index);
      this.CONSUME(S.closeSquare);
      target = { kind: "index", target, indices, span: this.from(first) };
    };
    this.MANY(() => this.OR([{ ALT: transpose }, { ALT: index }]));
    return target;
  });

  private index: Rule<Expression | Whole> = this.RULE("index", () =>
    this.OR<Expression | Whole>({
      ERR_MSG: "an index",
      DEF: [
        { ALT: () => ({ kind: "whole", span: this.from(this.CONSUME(S.colon)) }) },
        { ALT: () => this.SUBRULE(this.expression) },
      ],
    }),
  );

  private atom: Rule<Expression> = this.RULE("atom", () =>
    this.OR<Expression>({
      ERR_MSG: "a value",
      DEF: [
        { ALT: () => this.SUBRULE(this.number) },
        { ALT: () => this.SUBRULE(this.maturity) },
        { ALT: () => this.SUBRULE(this.text) },
        { ALT: () => this.SUBRULE(this.nameOrCall) },
        { ALT: () => this.SUBRULE(this.group) },
        { ALT: () => this.SUBRULE(this.brackets) },
      ],
    }),
  );

  private number = this.RULE("number", (): Expression => {
    const token = this.CONSUME(T.Numeral);
    return { kind: "number", value: Number(token.image), span: this.from(token) };
  });

  private maturity = this.RULE("maturity", (): Expression => {
    const token = this.CONSUME(T.Maturity);
    const years = parseFloat(token.image) / (/m$/i.test(token.image) ? 12 : 1);
    return { kind: "maturity", years, span: this.from(token) };
  });

  protected text = this.RULE("text", (): Text => {
    const token = this.CONSUME(T.Quoted);
    return { kind: "text", value: token.image.slice(1, -1), span: this.from(token) };
  });

  protected name = this.RULE("name", (): Name => {
    const token = this.CONSUME(T.Word);
    // Editors differ in how they encode an accented letter.
    return { kind: "name", text: token.image.normalize("NFC"), span: this.from(token) };
  });

  private nameOrCall = this.RULE("nameOrCall", (): Expression => {
    const first = this.LA(1);
    const callee = this.SUBRULE(this.name);
    const args = this.OPTION(() => this.SUBRULE(this.argumentList));
    return args ? { kind: "call", callee, args, span: this.from(first) } : callee;
  });

  protected argumentList: Rule<Expression[]> = this.RULE("argumentList", () => {
    this.CONSUME(S.openRound);
    const args = this.OPTION(() => this.separated(this.expression));
    this.CONSUME(S.closeRound);
    return args ?? [];
  });

  private group = this.RULE("group", (): Expression => {
    const first = this.CONSUME(S.openRound);
    const inner = this.SUBRULE(this.expression);
    this.CONSUME(S.closeRound);
    return { kind: "group", inner, span: this.from(first) };
  });

  private brackets = this.RULE("brackets", (): Expression => {
    const first = this.CONSUME(S.openSquare);
    const items: Expression[] = [];
    const loop = this.OPTION(() => {
      items.push(this.SUBRULE(this.expression));
      return this.OR([
        { ALT: () => this.SUBRULE(this.loop) },
        { ALT: () => void this.separated(this.expression, items) },
      ]);
    });
    this.CONSUME(S.closeSquare);
    const span = this.from(first);
    return loop
      ? { kind: "comprehension", body: items[0], ...loop, span }
      : { kind: "list", items, span };
  });

  private loop: Rule<{ variable: Name; over: Expression | Range }> = this.RULE("loop", () => {
    this.CONSUME(R.for);
    const variable = this.SUBRULE(this.name);
    this.CONSUME(R.in);
    const first = this.LA(1);
    const from = this.SUBRULE(this.expression);
    const range = this.OPTION((): Range => {
      this.CONSUME(S.range);
      return { kind: "range", from, to: this.SUBRULE2(this.expression), span: this.from(first) };
    });
    return { variable, over: range ?? from };
  });
}
