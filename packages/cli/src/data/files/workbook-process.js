// Turns a workbook on standard input into JSON. Plain JavaScript, as Node runs it unbundled in tests.
import process from "node:process";
import { buffer } from "node:stream/consumers";
import readWorkbook from "read-excel-file/node";
import { asText } from "./workbook-cells.js";

process.stdout.write(JSON.stringify(await asText(buffer(process.stdin).then(readWorkbook))));
