// The command `host`, and nginx in front of it as docs/parties.md sets it up. Both listen on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./server.js";

const samples = resolve(process.env.WEB_SAMPLES);

/** Lets a test read what the host has told a page, by a socket or by the plain requests that may follow a break. */
export const eavesdrop = `window.heard = {}; JSON.parse = new Proxy(JSON.parse, { apply(parse, _, given) {
  const message = parse(...given);
  if (typeof message?.type === "string") heard[message.type] = structuredClone(message);
  return message; } });`;

async function end(child, signal) {
  if (child.kill(signal)) {
    await once(child, "exit");
  }
}

async function startNginx(folder, port, hostPort) {
  const manual = readFileSync(new URL("../../../docs/parties.md", import.meta.url), "utf8");
  const location = manual.match(/```nginx\n(.*?)```/s)[1].replace("7777", hostPort);
  const paths = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"].map((kind) => `${kind}_temp_path ${folder};`);
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port}; ${location} } }`);
  const nginx = spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "errors.log"], { stdio: "inherit" });
  for (let left = 100; left > 0 && !(await fetch(`http://127.0.0.1:${port}/party/`).catch(() => null)); left -= 1) {
    await sleep(100);
  }
  return nginx;
}

/** Its links name party.test, which is no secure context, as no address in a room is. */
export async function hostParty(test, { isBehindNginx = false, flags = [], pack = "party.pwpack" } = {}) {
  const [folder, port, outerPort] = [mkdtempSync(join(tmpdir(), "party-")), await freePort(), await freePort()];
  const url = isBehindNginx ? `http://party.test:${outerPort}/party/` : `http://party.test:${port}/`;
  let child;
  async function start() {
    child = spawn(join(samples, "../../bin/puzzlewright-cli"), ["host", join(samples, pack), "--json", ...flags,
      "--listen", "127.0.0.1", "--port", port, "--public-url", url, "--data", folder], { stdio: ["ignore", "pipe", "ignore"] });
    return JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
  }
  const links = await start();
  const nginx = isBehindNginx && await startNginx(folder, outerPort, port);
  test.after(async () => {
    await Promise.all([end(child), nginx && end(nginx)]);
    rmSync(folder, { recursive: true });
  });
  return { ...links, folder, start, signal: (name) => child.kill(name), kill: () => end(child, "SIGKILL") };
}
