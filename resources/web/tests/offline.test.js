import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./chromium.js";
import { samplesFolder, sitePack } from "./samples.js";
import { serve } from "./server.js";

test("a site opens from its copy if the host redirects index.html, and then fails, hangs or is gone", async (t) => {
  let behave = (request, response) => request.url.endsWith("/index.html") && response.writeHead(301, { location: "./" }).end();
  const server = await serve(samplesFolder, (...both) => behave(...both));
  t.after(server.close);
  const hand = await open(t, "desktop", { address: `${server.address}/site/` });
  const { page } = hand;
  const night = sitePack.levels[2];
  await hand.start(2);
  const needed = ["index.html", night.file, sitePack.pictures[night.picture]].filter(Boolean);
  await hand.until(async (names) => (await Promise.all(names.map((name) => caches.match(name)))).every(Boolean), needed);
  await hand.until(() => navigator.serviceWorker.controller !== null);
  assert.ok(await page.evaluate(async () => (await caches.match("index.html")).redirected));
  const reopen = () => page.reload().then(hand.settle);

  behave = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("A newer export");
  await page.reload();
  await page.getByText("A newer export").waitFor();
  behave = (_, response) => response.writeHead(503).end("Busy");
  await reopen();
  behave = (_, response) => response.writeHead(200, { "content-type": "text/html" }).write("<p>The rest never comes") || true;
  await reopen();
  server.close();
  await reopen();
});
