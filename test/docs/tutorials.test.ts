import { dirname } from "node:path";
import { readPages } from "./reader";
import { TUTORIALS } from "./snippets";

readPages(TUTORIALS, { briefly: false, folderOf: (page) => `in-${dirname(page)}` });
