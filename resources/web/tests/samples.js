// web_page_test (C++) writes these into the build folder.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export const pagePath = resolve(process.env.WEB_SAMPLES, "page.html");
export const pack = JSON.parse(readFileSync(pagePath, "utf8").match(/id="pack">(.*?)<\/script>/s)[1]);
export const recordings = JSON.parse(readFileSync(resolve(process.env.WEB_SAMPLES, "recordings.json"), "utf8"));
