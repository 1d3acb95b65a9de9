// Builds the package when it is packed or installed from git.
import { execSync } from "node:child_process";

// pnpm also runs this in the middle of changing dependencies, before it has saved them.
if (!["add", "remove", "update"].includes(process.env.npm_command)) {
  try {
    execSync("npm run --silent build", { stdio: ["ignore", process.stderr, "inherit"] });
  } catch {
    process.exit(1);
  }
}
