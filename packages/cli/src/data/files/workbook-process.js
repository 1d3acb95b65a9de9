// Turns a workbook on standard input into JSON. Plain JavaScript, as Node runs it unbundled in tests.
import process from "node:process";
import { buffer } from "node:stream/consumers";
import readWorkbook from "read-excel-file/node";

const textOf = (cell) =>
  cell instanceof Date ? cell.toISOString().split("T")[0] : String(cell ?? "");

try {
  const sheets = (await readWorkbook(await buffer(process.stdin))).map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => (row.some((cell) => cell !== null) ? row.map(textOf) : [])),
  }));
  process.stdout.write(JSON.stringify({ sheets }));
} catch (error) {
  process.stdout.write(JSON.stringify({ fault: error.code ?? error.message }));
}
