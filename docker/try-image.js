// Builds the image, plays a turn against it, restarts it on the same data and finds the game.
// It uses Docker if an engine answers. Otherwise it needs root, buildah and debootstrap.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { join } from "node:path";
import { play, startGame } from "../tests/support/client.js";
import { eventually, freePort, launch, root, temporaryFolder } from "../tests/support/server.js";

const image = "sealed-orders-trial";
const port = await freePort();

const show = (...[command, ...args]) =>
  execFileSync(command, args, { cwd: root, stdio: "inherit" });
const read = (...[command, ...args]) => execFileSync(command, args, { encoding: "utf8" }).trim();

function withDocker() {
  show("docker", "build", "--file", "docker/Dockerfile", "--tag", image, ".");
  const name = `${image}-${port}`;
  return {
    config: JSON.parse(read("docker", "image", "inspect", image))[0].Config,
    size: `${Math.round(read("docker", "image", "inspect", "--format", "{{.Size}}", image) / 1e6)} MB`,
    start: () =>
      launch(
        "docker",
        [
          "run",
          "--rm",
          "--name",
          name,
          "--volume",
          `${name}:/data`,
          "--publish",
          `127.0.0.1:${port}:8080`,
          image,
        ],
        { parting: "SIGTERM" },
      ),
    run: (...command) => read("docker", "exec", name, ...command),
    terminate: () => read("docker", "stop", name),
    clear: () => read("docker", "volume", "rm", name),
  };
}

/** With no registry at hand, the base is made from the mirror that this machine uses. */
function makeBase(folder) {
  const mirror = read(
    "apt-get",
    "indextargets",
    "--format",
    "$(REPO_URI)",
    "Origin: Debian",
    "Label: Debian",
  ).split("\n")[0];
  const files = join(folder, "base");
  show("debootstrap", "--variant=minbase", "trixie", files, mirror);
  show(
    "sh",
    "-c",
    'cd "$0" && rm -rf var/cache/apt/archives/*.deb var/lib/apt/lists/* usr/share/doc/* usr/share/locale/*',
    files,
  );
  const container = read("buildah", "from", "scratch");
  read("buildah", "add", "--quiet", container, files, "/");
  read("buildah", "commit", "--quiet", container, "localhost/base");
}

function withBuildah() {
  const folder = temporaryFolder();
  Object.assign(process.env, { BUILDAH_ISOLATION: "chroot", STORAGE_DRIVER: "vfs" });
  makeBase(folder);
  show(
    "buildah",
    "bud",
    "--format",
    "docker",
    "--pull-never",
    "--build-arg",
    "BASE=localhost/base",
    "--file",
    "docker/Dockerfile",
    "--tag",
    image,
    ".",
  );
  const config = JSON.parse(read("buildah", "inspect", "--type", "image", image)).Docker.config;
  const container = read("buildah", "from", "--pull-never", image);
  const data = temporaryFolder();
  chownSync(data, ...config.User.split(":").map(Number));
  const inside = [
    "run",
    "--volume",
    `${data}:/data`,
    "--env",
    `SEALED_ORDERS_LISTEN=127.0.0.1:${port}`,
    container,
    "--",
  ];
  /** buildah's own helpers stand between it and the server. */
  const innermost = (pid) => {
    const [child] = spawnSync("pgrep", ["--parent", String(pid)], {
      encoding: "utf8",
    }).stdout.split("\n");
    return child ? innermost(child) : Number(pid);
  };
  return {
    config,
    size: read("buildah", "images", "--format", "{{.Size}}", image),
    start: () =>
      launch("buildah", [...inside, ...config.Entrypoint, ...config.Cmd], { parting: "SIGTERM" }),
    run: (...command) => read("buildah", ...inside, ...command),
    terminate: (child) => process.kill(innermost(child.pid), "SIGTERM"),
    clear: () => read("buildah", "rm", container),
  };
}

const engine = spawnSync("docker", ["info"]).status === 0 ? withDocker() : withBuildah();
const server = { url: `http://127.0.0.1:${port}` };

/** Runs the image for as long as `work` takes, and requires that it then stops cleanly. */
async function whileRunning(work) {
  const child = engine.start();
  child.stderr.pipe(process.stderr);
  const exited = once(child, "exit");
  await eventually(
    () =>
      fetch(`${server.url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    "the container",
  );
  const result = await work();
  engine.terminate(child);
  assert.deepEqual(await exited, [0, null]);
  return result;
}

const seats = await whileRunning(async () => {
  assert.notEqual(engine.run("id", "-u"), "0");
  engine.run(...engine.config.Healthcheck.Test.slice(1));
  const started = await startGame(server);
  await play(started, "french: hold", "french: hold", "american: land flat-point");
  engine.run("sealed-orders", "backup", "copy.db");
  await started.american.order("move all to green-hill");
  return started;
});
await whileRunning(async () => {
  const { board, sealed } = await seats.american.view();
  assert.deepEqual([board.turn, sealed], [2, "move all from flat-point to green-hill"]);
  assert.ok(engine.run("sealed-orders", "list").includes(seats.american.game));
});
engine.clear();
console.log(`The image ${image} kept its game through a restart. Its size is ${engine.size}.`);
