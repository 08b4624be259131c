// Stand-ins on loopback for a chat program and for a browser's push service.

import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import ece from "http_ece";
import { eventually } from "./server.js";

/** It keeps each call, and answers with `answer`, or never. */
export async function listener(t, answer) {
  const calls = [];
  const http = createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray());
    const { url: path, headers } = request;
    const body = headers["content-encoding"] ? bytes : JSON.parse(bytes);
    calls.push({ path, headers, body, at: Date.now() });
    answer?.(response, path, calls.at(-1));
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  t.after(() => http.close().closeAllConnections());
  return { http, calls, host: `127.0.0.1:${http.address().port}` };
}

/** A browser's subscription at a listener. What comes for it is decrypted by the http_ece package. */
export class Subscription {
  #keys = createECDH("prime256v1");
  #auth = randomBytes(16);
  #read = 0;
  path = `/push/${randomUUID()}`;

  constructor(service) {
    this.service = service;
    this.#keys.generateKeys();
  }

  toJSON() {
    return {
      endpoint: `http://${this.service.host}${this.path}`,
      keys: {
        p256dh: this.#keys.getPublicKey("base64url"),
        auth: this.#auth.toString("base64url"),
      },
    };
  }

  get calls() {
    return this.service.calls.filter(({ path }) => path === this.path);
  }

  async next() {
    const { body } = await eventually(() => this.calls[this.#read], "a push");
    this.#read++;
    return this.decrypt(body);
  }

  decrypt(body) {
    return JSON.parse(
      ece.decrypt(body, { version: "aes128gcm", privateKey: this.#keys, authSecret: this.#auth }),
    );
  }
}

/** The claims in a push's Authorization header, which must be signed with the server's `pushKey`. */
export function signedClaims({ headers }, pushKey) {
  const [, head, claims, signature, key] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(headers.authorization);
  assert.equal(key, pushKey);
  assert.equal(JSON.parse(Buffer.from(head, "base64url")).alg, "ES256");
  const point = Buffer.from(key, "base64url");
  const [x, y] = [1, 33].map((from) => point.subarray(from, from + 32).toString("base64url"));
  const signer = {
    key: createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } }),
    dsaEncoding: "ieee-p1363",
  };
  assert.ok(
    verify("sha256", Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature, "base64url")),
  );
  return JSON.parse(Buffer.from(claims, "base64url"));
}
