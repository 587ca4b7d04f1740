// web_page_test (C++) writes these into the build folder.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const packIn = (path) => JSON.parse(readFileSync(path, "utf8").match(/id="pack">(.*?)<\/script>/s)[1]);

export const pagePath = resolve(process.env.WEB_SAMPLES, "page.html");
export const pack = packIn(pagePath);
export const recordings = JSON.parse(readFileSync(resolve(process.env.WEB_SAMPLES, "recordings.json"), "utf8"));

export const samplesFolder = resolve(process.env.WEB_SAMPLES);
export const sitePack = packIn(resolve(samplesFolder, "site/index.html"));

export const mechanicsPath = resolve(samplesFolder, "mechanics.html");
export const mechanicsPack = packIn(mechanicsPath);

export const giftPath = resolve(samplesFolder, "gift.html");
export const giftPack = packIn(giftPath);

export const releasedPack = (release) => packIn(resolve(samplesFolder, `released-${release}.html`));
export const released = (name) => JSON.parse(readFileSync(new URL(`../../../tests/releases/${name}`, import.meta.url), "utf8"));
