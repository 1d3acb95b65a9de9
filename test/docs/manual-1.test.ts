import { readPages } from "./reader";
import { MANUAL } from "./snippets";

readPages(MANUAL[0], { briefly: true, folderOf: (page) => page });
