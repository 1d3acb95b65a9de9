import fc from "fast-check";

/** Stands between two tokens that must be on different lines. */
const NEW_LINE = "\n";

/** Harmless names, except at the start of a line outside brackets. */
const KEYWORDS = ["regime", "state", "data", "drift", "covariance"];

/** The tokens of the parts, in order; a string is tokens between spaces. */
const sequence = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part.split(" ")) : part)))
    .map((lists) => lists.flat());
const anyOf = (...tokens) => fc.constantFrom(...tokens).map((token) => [token]);
const maybe = (...parts) => fc.oneof(fc.constant([]), sequence(...parts));
const repeated = (part, maxLength) => fc.array(part, { maxLength }).map((lists) => lists.flat());
const commas = (item, most = 2) => sequence(item, repeated(sequence(",", item), most), maybe(","));

const name = anyOf("t", "x", "λ", "start", "a_rather_long_name_for_one_thing", ...KEYWORDS);
const literal = anyOf("1", "2.", ".50", "1e-3", "007", "10Y", '"a # b"');
const operator = anyOf("+", "-", "*", "/", ".*", "^", "<=", "==", "and", "or");

function expressionOf(depth) {
  if (depth === 0) return fc.oneof(name, literal);
  const inner = expressionOf(depth - 1);
  const operand = fc.oneof(
    name,
    literal,
    sequence("(", maybe("not"), inner, ")", maybe("'")),
    sequence(name, "(", maybe(commas(inner)), ")"),
    sequence(name, "[", commas(fc.oneof(inner, anyOf(":"), sequence("t - 1"))), "]"),
    sequence("[", maybe(commas(inner)), "]"),
    sequence("[", commas(sequence("[", commas(literal, 6), "]")), "]"),
    sequence("[", inner, "for", name, "in", inner, maybe("..", inner), "]"),
    sequence("if", inner, "then", inner, "else", inner),
  );
  return sequence(maybe("-"), operand, repeated(sequence(operator, operand), 2));
}

const expression = fc.oneof(expressionOf(0), expressionOf(1), expressionOf(2));
const head = sequence(name, maybe("[", commas(name), "]"));
const distribution = sequence(
  "normal (",
  commas(expression, 1),
  ")",
  maybe("in (", expression, ",", literal, ")"),
);
const clause = sequence(NEW_LINE, anyOf("short_rate", "drift", "covariance"), expression);

const statement = fc.oneof(
  sequence(anyOf("model", "extends"), anyOf('"A # title"')),
  sequence("drop", commas(name, 12)),
  sequence("require", expression),
  sequence("dim", name, "=", fc.oneof(expression, sequence("{", maybe(commas(name, 8)), "}"))),
  sequence("data", head, ": series"),
  sequence("param", head, "~", distribution, maybe("where", expression)),
  sequence(anyOf("const", "let", "output"), head, "=", expression),
  sequence("fn", name, "(", maybe(commas(name)), ") =", expression),
  sequence(
    anyOf("state", "regime"),
    head,
    "~",
    distribution,
    maybe("start", fc.oneof(anyOf("stationary"), distribution)),
  ),
  sequence("observe", head, fc.oneof(sequence("~", distribution), sequence("=", expression))),
  sequence("curve", name, "( x [ factor ]", maybe(", k :", name), ")", repeated(clause, 3)),
);

const gap = fc.oneof(
  { weight: 20, arbitrary: fc.constant(" ") },
  fc.constantFrom("\t ", "\n", "\n\n\n   "),
  fc.constantFrom(" # note \n", "\n  # let x = [\n", '#"\n\n\n## more\n\n'),
);

function write(tokens, gaps) {
  let depth = 0;
  const pieces = tokens.map((token, i) => {
    // Numbering the comments shows if two change places.
    const before = gaps[i % gaps.length].replaceAll("#", `#${i}`);
    if (token === NEW_LINE) return `${before}\n`;
    const mustStay = depth === 0 && KEYWORDS.includes(token);
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    return (mustStay ? " " : before) + token;
  });
  return pieces.join("");
}

/** Texts that parse, with comments and line breaks wherever the grammar allows them. */
export const modelTexts = fc
  .tuple(
    repeated(sequence(statement, NEW_LINE), 4),
    fc.array(gap, { minLength: 1, maxLength: 60, size: "max" }),
  )
  .map(([tokens, gaps]) => write(tokens, gaps));
