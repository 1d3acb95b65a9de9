// What a page takes its reader to have, and the shell line that makes it from the bundled data.
const rows = (file, years = "199[7-9]") =>
  `grep -E '^(date|${years}|2000)' "$TENOR_ROOT/packages/models/data/${file}"`;
const YIELDS = rows("us-treasury.csv");

const data = (command) => (name) => `${command} > ${name}`;
const model = (name) => `tenor new dns-independent ${name}`;
/** One fit serves every page. */
const run = (name) => `
  [[ -e "$TENOR_PIPES/run" ]] || { ${YIELDS} > own.csv; tenor fit dns --data own.csv --out "$TENOR_PIPES/run"; }
  mkdir -p runs; cp -R "$TENOR_PIPES/run" ${name}`;

const STAND_INS = {
  "yields.csv": data(YIELDS),
  "y.csv": data(YIELDS),
  "losses.csv": data(YIELDS),
  "macro.csv": data(`${rows("us-macro.csv")} | sed 1s/activity/cu/`),
  "fama-bliss.csv": data(rows("us-treasury.csv", "199")),
  "gsw.csv": data(`${YIELDS} | sed '1s/.*/date,1Y,2Y,3Y,5Y,7Y,10Y,12Y,15Y/'`),
  "values.json": (name) =>
    `tenor simulate mine.tenor --dates 2 --out a.csv; mv a.params.json ${name}`,
  "my.tenor": model,
  "a.tenor": model,
  "b.tenor": model,
  "runs/dns": run,
  "runs/old": run,
  "runs/november": run,
  examples: (name) => `ln -s "$TENOR_ROOT/${name}"`,
};

/** Shell lines that make what `code` reads, unless it or an earlier snippet writes that. */
export function standInsFor(code) {
  const isRead = (name) => {
    const place = code.search(new RegExp(`(?<![\\w./-])${name}(?![\\w.-])`));
    return place >= 0 && !/(--out|out:|>) "?$/.test(code.slice(0, place));
  };
  return Object.entries(STAND_INS)
    .filter(([name]) => isRead(name))
    .map(([name, make]) => `[[ -e ${name} ]] || { ${make(name)}; }`)
    .join("\n");
}
