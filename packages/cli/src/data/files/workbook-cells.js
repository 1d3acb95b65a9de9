const textOf = (cell) =>
  cell instanceof Date ? cell.toISOString().split("T")[0] : String(cell ?? "");

/** What `read-excel-file` is reading, in whichever of its builds, as an `Unpacked`. */
export async function asText(reading) {
  try {
    const sheets = (await reading).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => (row.some((cell) => cell !== null) ? row.map(textOf) : [])),
    }));
    return { sheets };
  } catch (error) {
    return { fault: error.code ?? error.message };
  }
}
