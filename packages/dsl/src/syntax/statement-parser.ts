import type { IOrAlt, TokenType } from "chevrotain";
import { ExpressionParser, type Rule } from "./expression-parser";
import * as T from "./tokens";
import type { Bounds, Clause, ClauseWord, Distribution, Expression, Head } from "./tree";
import type { Labels, Start, Statement } from "./tree";

const { SYMBOLS: S, STATEMENT_WORDS: K } = T;

/** A statement without its span. */
type Body<Each = Statement> = Each extends unknown ? Omit<Each, "span"> : never;

/** The grammar of one statement. */
export class StatementParser extends ExpressionParser {
  private readonly alternatives: IOrAlt<Body>[] = [];

  constructor(config?: { skipValidations: boolean }) {
    super(config);
    this.form(K.model, () => ({ kind: "model", title: this.SUBRULE(this.text) }));
    this.form(K.extends, () => ({ kind: "extends", path: this.SUBRULE(this.text) }));
    this.form(K.drop, () => ({ kind: "drop", names: this.separated(this.name) }));
    this.form(K.require, () => ({ kind: "require", condition: this.SUBRULE(this.expression) }));
    this.form(K.dim, () => this.dim());
    this.form(K.data, () => this.data());
    this.form(K.param, () => this.param());
    this.form(K.fn, () => this.fn());
    this.form(K.observe, () => this.observe());
    this.form(K.curve, () => this.curve());
    for (const kind of ["const", "let", "output"] as const) {
      this.form(K[kind], () => ({ kind, ...this.SUBRULE(this.head), value: this.equalsValue() }));
    }
    for (const kind of ["state", "regime"] as const) {
      this.form(K[kind], () => ({
        kind,
        ...this.SUBRULE(this.head),
        distribution: this.tildeDistribution(),
        start: this.OPTION(() => this.SUBRULE(this.start)),
      }));
    }
    this.performSelfAnalysis();
  }

  /** Adds the statement that a keyword starts. */
  private form(keyword: TokenType, body: () => Body): void {
    const rule = this.RULE(`${keyword.name}Statement`, () => {
      this.CONSUME(keyword);
      return body();
    });
    this.alternatives.push({ ALT: () => this.SUBRULE(rule) });
  }

  readonly statement: Rule<Statement> = this.RULE("statement", () => {
    const first = this.LA(1);
    const body = this.OR({ ERR_MSG: "a statement", DEF: this.alternatives });
    return { ...body, span: this.from(first) };
  });

  private equalsValue(): Expression {
    this.CONSUME(S.equals);
    return this.SUBRULE(this.expression);
  }

  private tildeDistribution(): Distribution {
    this.CONSUME(S.tilde);
    return this.SUBRULE(this.distribution);
  }

  private dim(): Body {
    const name = this.SUBRULE(this.name);
    this.CONSUME(S.equals);
    const value = this.OR<Labels | Expression>({
      ERR_MSG: "labels in `{}`, a size, or dims to join",
      DEF: [{ ALT: () => this.SUBRULE(this.labels) }, { ALT: () => this.SUBRULE(this.expression) }],
    });
    return { kind: "dim", name, value };
  }

  private data(): Body {
    const head = this.SUBRULE(this.head);
    this.CONSUME(S.colon);
    return { kind: "data", ...head, type: this.SUBRULE(this.name) };
  }

  private param(): Body {
    const head = this.SUBRULE(this.head);
    const prior = this.tildeDistribution();
    const mask = this.OPTION(() => {
      this.CONSUME(T.SOFT_WORDS.where);
      return this.SUBRULE(this.expression);
    });
    return { kind: "param", ...head, prior, mask };
  }

  private fn(): Body {
    const name = this.SUBRULE(this.name);
    this.CONSUME(S.openRound);
    const parameters = this.OPTION(() => this.separated(this.name)) ?? [];
    this.CONSUME(S.closeRound);
    return { kind: "fn", name, parameters, body: this.equalsValue() };
  }

  private observe(): Body {
    const target = this.SUBRULE(this.postfix);
    return this.OR<Body>({
      ERR_MSG: "`~` or `=`",
      DEF: [
        { ALT: () => ({ kind: "observe", target, distribution: this.tildeDistribution() }) },
        { ALT: () => ({ kind: "observeExactly", target, value: this.equalsValue() }) },
      ],
    });
  }

  private curve(): Body {
    const name = this.SUBRULE(this.name);
    this.CONSUME(S.openRound);
    const factors = this.SUBRULE2(this.name);
    this.CONSUME(S.openSquare);
    const factorDim = this.SUBRULE(this.expression);
    this.CONSUME(S.closeSquare);
    const switching = this.OPTION(() => {
      this.CONSUME(S.comma);
      const regime = this.SUBRULE3(this.name);
      this.CONSUME(S.colon);
      return { regime, regimeDim: this.SUBRULE2(this.expression) };
    });
    this.CONSUME(S.closeRound);
    const clauses: Clause[] = [];
    this.MANY(() => {
      const first = this.CONSUME(T.ClauseStart);
      const word = first.image as ClauseWord;
      const value = this.SUBRULE3(this.expression);
      clauses.push({ kind: "clause", word, value, span: this.from(first) });
    });
    return { kind: "curve", name, factors, factorDim, ...switching, clauses };
  }

  private head: Rule<Head> = this.RULE("head", () => {
    const name = this.SUBRULE(this.name);
    const dims = this.OPTION(() => {
      this.CONSUME(S.openSquare);
      const written = this.separated(this.expression);
      this.CONSUME(S.closeSquare);
      return written;
    });
    return { name, dims: dims ?? [] };
  });

  private labels = this.RULE("labels", (): Labels => {
    const first = this.CONSUME(S.openCurly);
    const labels = this.OPTION(() => this.separated(this.name)) ?? [];
    this.CONSUME(S.closeCurly);
    return { kind: "labels", labels, span: this.from(first) };
  });

  private distribution = this.RULE("distribution", (): Distribution => {
    const first = this.LA(1);
    const family = this.OR({
      ERR_MSG: "a distribution, such as `normal(0, 1)`",
      DEF: [{ ALT: () => this.SUBRULE(this.name) }],
    });
    const args = this.SUBRULE(this.argumentList);
    const bounds = this.OPTION(() => this.SUBRULE(this.bounds));
    return { kind: "distribution", family, args, bounds, span: this.from(first) };
  });

  private bounds = this.RULE("bounds", (): Bounds => {
    const first = this.CONSUME(T.RESERVED_WORDS.in);
    this.CONSUME(S.openRound);
    const lower = this.SUBRULE(this.expression);
    this.CONSUME(S.comma);
    const upper = this.SUBRULE2(this.expression);
    this.CONSUME(S.closeRound);
    return { kind: "bounds", lower, upper, span: this.from(first) };
  });

  private start = this.RULE("startClause", (): Start => {
    const first = this.CONSUME(T.SOFT_WORDS.start);
    const distribution = this.OR({
      ERR_MSG: "`stationary` or a distribution",
      // `stationary` is also a name; the first alternative wins.
      IGNORE_AMBIGUITIES: true,
      DEF: [
        { ALT: () => void this.CONSUME(T.SOFT_WORDS.stationary) },
        { ALT: () => this.SUBRULE(this.distribution) },
      ],
    });
    return { kind: "start", distribution, span: this.from(first) };
  });
}
