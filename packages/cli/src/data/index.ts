export type { LoadedData } from "./assemble";
export { extendDates } from "./calendar/periods";
export { readText, toCsv } from "./csv";
export { describeData, type DataDescription, type Gap } from "./describe";
export { loadDataset, type DataNeed } from "./load";
export { DATA_CHOICES, type DataOptions } from "./options";
export type { ColumnSummary } from "./statistics";
export { datasetToCsv } from "./write";
