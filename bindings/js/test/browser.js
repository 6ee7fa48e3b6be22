// Headless Chromium, the one on the PATH or the one that CHROMIUM names, and a server for the files of one folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** @param {URL} folder */
export async function openBrowser(folder) {
  const server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, "http://127.0.0.1");
    if (pathname === "/") return response.end('<!doctype html><link rel="icon" href="data:,">');
    readFile(new URL(`.${pathname}`, folder)).then(
      (body) => response.writeHead(200, { "content-type": TYPES[extname(pathname)] ?? "text/plain" }).end(body),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  return {
    /** Runs `body` on a new page, and fails if the page reports an error. */
    async visit(path, body, options = {}) {
      const baseURL = `http://127.0.0.1:${server.address().port}`;
      const [page, errors] = [await browser.newPage({ baseURL, ...options }), []];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => ["error", "assert"].includes(message.type()) && errors.push(message.text()));
      try {
        await page.goto(path);
        await body(page, errors);
      } finally {
        await page.close();
      }
      assert.deepEqual(errors, []);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
