// A small workbook can unpack to any size, so it gets a worker that the page can end.
import readWorkbook from "read-excel-file/universal";
import workerpool from "workerpool";
import { asText } from "../../data/files/workbook-cells.js";

workerpool.worker({ unpack: (bytes) => asText(readWorkbook(bytes.buffer)) });
