// Reads jobs as JSON, runs each in a page of headless Chromium, and prints what each found.
// A job is {engine, folder, ...}. Its page sees the folder as `level/`, and has no network.
const fs = require("fs");
const path = require("path");
const { chromium } = require("playwright-core");

const ORIGIN = "https://wallsnap.invalid";

/** @type {(url: string, folder: string) => string} */
function fileFor(url, folder) {
  const [, root, ...rest] = decodeURIComponent(new URL(url).pathname).split("/");
  return path.join({ level: folder, modules: process.env.NODE_PATH, pages: __dirname }[root], ...rest);
}

/** @type {(browser: import("playwright-core").Browser, job: {engine: string, folder: string}) => Promise<object>} */
async function run(browser, job) {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const url = route.request().url();
    if (url === `${ORIGIN}/`) return route.fulfill({ contentType: "text/html", body: '<div id="game"></div>' });
    const file = url.startsWith(ORIGIN) && fileFor(url, job.folder);
    return file && fs.existsSync(file) ? route.fulfill({ path: file }) : route.fulfill({ status: 404 });
  });
  const failure = new Promise((_, reject) => {
    page.on("pageerror", reject);
    page.on("response", (response) => response.ok() || reject(new Error(`no file ${response.url()}`)));
    setTimeout(reject, 120000, new Error("no answer")).unref();
  });
  await page.goto(`${ORIGIN}/`);
  const answer = page.evaluate(async (job) => (await import(`/pages/${job.engine}.mjs`)).default(job), job);
  const result = await Promise.race([answer, failure]).catch((error) => ({ error: String(error).slice(0, 600) }));
  await page.close();
  return result;
}

(async () => {
  const browser = await chromium.launch({ executablePath: process.argv[2], args: ["--enable-unsafe-swiftshader"] });
  const results = [];
  for (const job of JSON.parse(fs.readFileSync(0, "utf8"))) results.push(await run(browser, job));
  await browser.close();
  console.log(JSON.stringify(results));
})();
