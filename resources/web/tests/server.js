import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".jpg": "image/jpeg" };

/** Serves a folder on loopback, and lists what was asked for. `interfere` returns true for a request that it has taken. */
export async function serve(folder, interfere = () => false) {
  const asked = [];
  const server = createServer(async (request, response) => {
    if (interfere(request, response)) {
      return;
    }
    const path = decodeURIComponent(new URL(request.url, "http://any").pathname).replace(/\/$/, "/index.html");
    const content = await readFile(join(folder, path)).catch(() => null);
    asked.push(path);
    response.writeHead(content ? 200 : 404, { "content-type": types[extname(path)] ?? "", "cache-control": "no-store" });
    response.end(content);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}`, asked, close };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}
