// Installs the last commit outside the checkout, from a tarball and from a git URL, and uses it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL, URL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "tenor install "));
const TSC = join(root, "node_modules/typescript/bin/tsc");
const PRETTIER = join(root, "node_modules/prettier/bin/prettier.cjs");

function run(command, cwd) {
  return execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function pack(clone) {
  run("npm pack --loglevel=warn", clone);
  const tarball = readdirSync(clone).find((file) => file.endsWith(".tgz"));
  return join(clone, tarball);
}

function check(route, spec) {
  const project = join(scratch, route);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(`npm install --no-audit --no-fund "${spec}"`, project);

  const summary = JSON.parse(run("npx --no -- tenor fit dns --json", project));
  assert.equal(summary.converged, true);

  // No other package is installed, so the declarations must stand alone.
  copyFileSync(join(root, "scripts/consumer.mts"), join(project, "consumer.mts"));
  run(`node "${TSC}" --strict --target es2022 --module nodenext consumer.mts 1>&2`, project);
  assert.deepEqual(JSON.parse(run("node consumer.mjs", project)), Object.keys(summary.parameters));

  writeFileSync(join(project, "model.tenor"), "param m~normal(0,1)");
  assert.equal(
    run(`node "${PRETTIER}" --plugin tenor-lang/prettier-plugin model.tenor`, project),
    "param m ~ normal(0, 1)\n",
  );

  run("npx --no -- tenor playground --out site", project);
  const site = readdirSync(join(project, "site"));
  for (const file of ["index.html", "page.js", "chain.js"]) assert.ok(site.includes(file), file);
  console.log(`Installed from ${route}: the command, the API, the plugin and the playground work.`);
}

try {
  const clone = join(scratch, "clone");
  run(`git clone --quiet . "${clone}"`, root);
  check("git", `git+${pathToFileURL(clone)}`);
  check("tarball", pack(clone));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
