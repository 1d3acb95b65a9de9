// Installs the workspace with pnpm, which the user need not have. Does nothing if it is up to date.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

// Scripts are off because `prepare` calls this file. Progress goes to standard error, since
// `npm pack` and `npm start` print their results on standard output.
const INSTALL =
  "npx --yes --prefer-offline pnpm@10 install --frozen-lockfile --ignore-scripts --prod=false " +
  "--config.confirm-modules-purge=false --config.update-notifier=false";
const INSTALLED_LOCKFILE = "node_modules/.pnpm/lock.yaml";

const upToDate =
  existsSync(INSTALLED_LOCKFILE) &&
  readFileSync(INSTALLED_LOCKFILE).equals(readFileSync("pnpm-lock.yaml"));

if (!upToDate) {
  // `npm install --global .` hands its flag down, but the workspace is always installed in place.
  const env = { ...process.env, npm_config_global: "false" };
  try {
    execSync(INSTALL, { env, stdio: ["ignore", process.stderr, "inherit"] });
  } catch {
    console.error("The dependencies could not be installed; the cause is above.");
    process.exit(1);
  }
}
