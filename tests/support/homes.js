import { call, Seat, succeeds } from "./client.js";

/** One of a player's devices. */
export class Device {
  constructor(server, key) {
    Object.assign(this, { server, key });
  }

  static async ofNewPlayer(server, name, ...seats) {
    const device = new Device(
      server,
      (await succeeds(call(server, "POST", "players", { body: { name } }))).key,
    );
    for (const { token } of seats) await device.send("POST", "/seats", { token });
    return device;
  }

  static async linkedBy(server, code, more = {}) {
    return new Device(
      server,
      (await succeeds(call(server, "POST", "devices", { body: { code, ...more } }))).key,
    );
  }

  try(method, path, body) {
    return call(this.server, method, `me${path}`, { token: this.key, body });
  }

  send(method, path, body) {
    return succeeds(this.try(method, path, body));
  }

  home(query = "") {
    return this.send("GET", query);
  }

  async another(more) {
    return Device.linkedBy(this.server, (await this.send("POST", "/devices", {})).code, more);
  }

  async entryFor({ game }) {
    return (await this.home()).games.find((each) => each.game === game);
  }

  /** The seat in that game, with a token that is this device's own. */
  async open(game) {
    return new Seat(
      this.server,
      await this.send("POST", `/games/${(await this.entryFor(game)).id}`),
    );
  }

  async revoke(other) {
    const { id } = (await other.home()).devices.find(({ you }) => you);
    await this.send("DELETE", `/devices/${id}`);
  }
}
