import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { TENOR, workspace } from "../support";

/** The path goes as it is written, where `fetch` would tidy it. */
async function statusOf(url, path) {
  const [response] = await once(get(url, { path }), "response");
  return response.resume().statusCode;
}

test("the command serves its own files on the loopback address, and no others", async () => {
  const { folder, tenor } = workspace();
  const server = spawn(process.execPath, [TENOR, "playground", "--port", "0", "--json"], {
    cwd: folder,
  });
  onTestFinished(() => void server.kill());
  const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
  const { hostname, port } = new URL(url);

  expect(hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<title>Tenor playground</title>");
  for (const path of ["/z.csv", "/../tenor.js", "/%2e%2e/tenor.js", "/..%2ftenor.js", "/%"]) {
    expect(await statusOf(url, path), path).toBe(404);
  }

  const second = tenor(`playground --port ${port}`);
  expect(second.stderr).toContain(`port ${port} is in use`);
  expect(second.status).toBe(1);
});

test("--out writes the folder with its licences, and overwrites nothing", () => {
  const { path, tenor } = workspace({ "index.html": "mine" });
  expect(tenor("playground --out site/course").status).toBe(0);
  expect(readdirSync(path("site/course"))).toContain("index.html");
  expect(readFileSync(path("site/course/LICENSES.txt"), "utf8")).toContain("@codemirror/view");

  expect(tenor("playground --out .").stderr).toContain("this folder is not empty");
  expect(readFileSync(path("index.html"), "utf8")).toBe("mine");
});
