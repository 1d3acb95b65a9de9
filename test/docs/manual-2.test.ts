import { readPages } from "./reader";
import { MANUAL } from "./snippets";

readPages(MANUAL[1], { briefly: true, folderOf: (page) => page });
