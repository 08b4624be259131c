// What installs and starts the server, as far as it can be tried with no network, no root, no
// systemd and no Docker engine. Nothing here writes outside its temporary folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { BlockList } from "node:net";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { load } from "js-yaml";
import { root, temporaryFolder } from "../support/server.js";

const textOf = (file) => readFileSync(join(root, file), "utf8");

function put(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

/** Gives a function that runs a command with these shell scripts in place of the real programs. */
function withStandIns(folder, scripts, env) {
  for (const [name, script] of Object.entries(scripts))
    put(join(folder, "stand-ins", name), `#!/bin/sh\n${script}\n`);
  const PATH = `${join(folder, "stand-ins")}:${process.env.PATH}`;
  return (command, ...args) =>
    execFileSync(command, args, {
      cwd: root,
      env: { PATH, ...env },
      encoding: "utf8",
      stdio: "pipe",
    });
}

describe("the packages that a build needs", () => {
  // Where the releases differ, this is what their indexes say. The real apt resolves against it.
  const releases = {
    "Debian 12": {
      has: {
        "libboost-dev": "Depends: libboost1.74-dev",
        "libboost1.74-dev": "",
        "libboost1.81-dev": "",
        "libboost-url1.81-dev": "Depends: libboost1.81-dev",
        tzdata: "Provides: tzdata-bookworm",
      },
      needs: ["libboost-url1.81-dev", "libboost1.81-dev", "tzdata"],
    },
    "Debian 13": {
      has: {
        "libboost-dev": "Depends: libboost1.83-dev",
        "libboost1.83-dev": "",
        "libboost-url-dev": "Depends: libboost-url1.83-dev",
        "libboost-url1.83-dev": "Depends: libboost1.83-dev",
        tzdata: "",
        "tzdata-legacy": "",
      },
      needs: ["libboost-url1.83-dev", "libboost1.83-dev", "tzdata", "tzdata-legacy"],
    },
  };
  const alike = textOf("scripts/build-packages.txt")
    .split("\n")
    .filter((line) => line && !/^#|boost|tzdata/.test(line));

  for (const [release, { has, needs }] of Object.entries(releases)) {
    it(`resolve among the Boost and time zone packages of ${release}, and are asked for once`, () => {
      const folder = temporaryFolder();
      const [status, asked] = [join(folder, "dpkg/status"), join(folder, "asked")];
      const index = (names, field) =>
        names
          .map((name) =>
            [
              `Package: ${name}`,
              "Version: 1",
              "Architecture: all",
              "Maintainer: -",
              "Description: -",
              has[name],
              field,
            ]
              .filter(Boolean)
              .join("\n"),
          )
          .join("\n\n") + "\n";
      put(status, "");
      put(
        join(folder, "Packages"),
        index([...alike, ...Object.keys(has)], "Filename: x.deb\nSize: 1"),
      );
      put(join(folder, "apt.conf"), `Dir "${folder}"; Dir::State::status "${status}";`);
      const run = withStandIns(
        folder,
        {
          sudo: 'exec "$@"',
          "apt-get": `[ "$1" = update ] || /usr/bin/apt-get --simulate --with-source '${folder}/Packages' "$@" > '${asked}'`,
        },
        { APT_CONFIG: join(folder, "apt.conf"), DPKG_ADMINDIR: dirname(status) },
      );
      const setUp = () =>
        run(
          "bash",
          "-euo",
          "pipefail",
          "-c",
          'source scripts/setup.sh; install_packages "${build_packages[@]}"',
        );

      setUp();
      const chosen = readFileSync(asked, "utf8").match(/(?<=^Inst )\S+/gm);
      for (const name of [...alike, ...needs]) assert.ok(chosen.includes(name), name);
      assert.ok(!chosen.includes("libboost1.74-dev"));

      put(status, index(chosen, "Status: install ok installed"));
      rmSync(asked);
      setUp();
      assert.ok(!existsSync(asked));
    });
  }
});

/** A root folder, in which the package's scripts are called as dpkg calls them. */
class Machine {
  folder = temporaryFolder();
  unit = join(this.folder, "usr/lib/systemd/system/sealed-orders.service");
  link = join(this.folder, "etc/systemd/system/multi-user.target.wants/sealed-orders.service");
  /** It has a line for each start since the service last stopped. */
  process = join(this.folder, "run/sealed-orders");
  /** The version that dpkg remembers until a purge. */
  configured = [];

  constructor() {
    for (const folder of [dirname(this.unit), join(this.folder, "run/systemd/system")])
      mkdirSync(folder, { recursive: true });
    const systemctl = `for word; do case $word in
      enable) mkdir -p '${dirname(this.link)}' && ln -sf '${this.unit}' '${this.link}' ;;
      disable) rm -f '${this.link}' ;;
      start | restart) echo started >> '${this.process}' ;;
      stop) rm -f '${this.process}' ;;
      is-enabled) if [ -L '${this.link}' ]; then echo enabled; else echo disabled; exit 1; fi ;;
      is-active) [ -e '${this.process}' ] || exit 3 ;;
    esac; done`;
    this.run = withStandIns(
      this.folder,
      { systemctl, adduser: "", install: "" },
      { DPKG_ROOT: this.folder, DPKG_MAINTSCRIPT_PACKAGE: "sealed-orders" },
    );
  }

  call(script, ...args) {
    const packaged = new RegExp(`\\b${script}\\b`).test(textOf("cmake/Package.cmake"));
    if (packaged) this.run("sh", `packaging/${script}`, ...args);
  }

  unpack() {
    copyFileSync(join(root, "packaging/sealed-orders.service"), this.unit);
  }

  install() {
    const upgrade = existsSync(this.unit);
    if (upgrade) this.call("prerm", "upgrade", "1");
    this.call("preinst", upgrade ? "upgrade" : "install", ...this.configured);
    this.unpack();
    if (upgrade) this.call("postrm", "upgrade", "1");
    this.call("postinst", "configure", this.configured[0] ?? "");
    this.configured = ["1"];
  }

  /** It enabled the service with systemctl, and left no record for deb-systemd-helper. */
  installFirstRelease() {
    this.unpack();
    this.run("systemctl", "enable", "start");
    this.configured = ["1"];
  }

  removeFirstRelease() {
    this.disable();
    rmSync(this.unit);
  }

  remove() {
    this.call("prerm", "remove");
    rmSync(this.unit);
    this.call("postrm", "remove");
    assert.equal(this.service.starts, 0);
  }

  purge() {
    this.remove();
    this.call("postrm", "purge");
    this.configured = [];
    assert.equal(this.service.enabled, false);
  }

  disable() {
    this.run("systemctl", "disable", "stop");
  }

  start() {
    this.run("systemctl", "start");
  }

  get service() {
    return {
      enabled: Boolean(lstatSync(this.link, { throwIfNoEntry: false })),
      starts: existsSync(this.process) ? readFileSync(this.process, "utf8").match(/\n/g).length : 0,
    };
  }
}

describe("the package's service", () => {
  for (const [steps, enabled, starts] of [
    ["install", true, 1],
    ["install, install", true, 2],
    ["install, remove, install", true, 1],
    ["install, purge, install", true, 1],
    ["install, disable, install", false, 0],
    ["install, disable, start, install", false, 2],
    ["install, disable, remove, install", false, 0],
    ["install, disable, purge, install", true, 1],
    ["installFirstRelease, install", true, 2],
    ["installFirstRelease, install, purge", false, 0],
    ["installFirstRelease, disable, install, install", false, 0],
    ["installFirstRelease, removeFirstRelease, install", true, 1],
  ]) {
    it(`is ${enabled ? "enabled" : "disabled"} and ${starts ? "running" : "stopped"} after ${steps}`, () => {
      const machine = new Machine();
      for (const step of steps.split(", ")) machine[step]();
      assert.deepEqual(machine.service, { enabled, starts });
    });
  }
});

describe("Docker", () => {
  /** A Compose file, with the default of each variable that has one. */
  const composed = (file) => load(textOf(file).replace(/\$\{\w+:-([^}]*)\}/g, "$1"));

  it("gives Caddy an IPv6 address, without which IPv6 visitors all come from the gateway", () => {
    const { services, networks } = composed("docker/compose.yaml");
    assert.equal(networks?.default.enable_ipv6, true);
    assert.deepEqual([services.caddy.networks, services.umpire.ports], [undefined, undefined]);

    const trusted = new BlockList();
    for (const range of services.umpire.environment.SEALED_ORDERS_TRUSTED_PROXY.split(",")) {
      const [address, bits] = range.split("/");
      trusted.addSubnet(address, Number(bits), address.includes(":") ? "ipv6" : "ipv4");
    }
    const [subnet] = networks.default.ipam.config[0].subnet.split("/");
    assert.match(subnet, /^fd/);
    assert.ok(trusted.check(`${subnet}3`, "ipv6") && trusted.check("172.18.0.3"));
    assert.ok(!trusted.check("2001:db8::1", "ipv6"));
  });

  it("leaves the image's port to $PORT, but not where Caddy must find it", () => {
    assert.match(textOf("docker/Dockerfile"), /^ENV .*\bPORT=8080\b/m);
    assert.doesNotMatch(textOf("docker/Dockerfile"), /SEALED_ORDERS_LISTEN|--listen/);
    const { umpire, caddy } = composed("docker/compose.yaml").services;
    const [, port] = caddy.command.match(/--to umpire:(\d+)/);
    assert.equal(umpire.environment.SEALED_ORDERS_LISTEN, `0.0.0.0:${port}`);
  });

  it("runs by the README's command with no settings, on loopback, and keeps its games", () => {
    const [, file] = textOf("README.md").match(/^docker compose -f (\S+) up --build$/m);
    assert.doesNotMatch(textOf(file), /\$|env_file/);
    const { services, volumes } = composed(file);
    assert.deepEqual(
      Object.values(services).map((service) => [service.ports, service.volumes]),
      [[["127.0.0.1:8080:8080"], ["games:/data"]]],
    );
    assert.ok("games" in volumes);
  });

  it("gets its scripts with plain line ends from a checkout made as on Windows", () => {
    const folder = temporaryFolder();
    const git = (...args) =>
      execFileSync("git", ["-c", "core.autocrlf=true", ...args], {
        cwd: folder,
        env: { PATH: process.env.PATH },
        stdio: "pipe",
      });
    for (const file of [".gitattributes", "scripts/setup.sh"])
      put(join(folder, file), textOf(file));
    git("init");
    git("add", ".");
    git("checkout-index", "--all", "--prefix=windows/");
    assert.doesNotMatch(readFileSync(join(folder, "windows/scripts/setup.sh"), "utf8"), /\r/);
  });
});
