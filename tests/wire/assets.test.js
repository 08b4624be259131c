import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import { startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("the client's files", () => {
  const server = serverForSuite();

  async function fetchRaw(path, headers = {}) {
    const [response] = await once(get(`${server.url}/${path}`, { headers }), "response");
    const body = Buffer.concat(await response.toArray());
    return { status: response.statusCode, headers: response.headers, body };
  }

  it("are compressed only for a browser that asks", async () => {
    for (const path of ["", "shell/kit/dom.js", "api/v1/scenarios/louisbourg"]) {
      const plain = await fetchRaw(path);
      const packed = await fetchRaw(path, { "Accept-Encoding": "br, GZIP; q=0.5" });
      assert.deepEqual(gunzipSync(packed.body), plain.body);
      assert.equal(packed.headers.vary, "Accept-Encoding");
      const declined = await fetchRaw(path, { "Accept-Encoding": "gzip;q=0.0, br" });
      assert.deepEqual(
        [declined.headers["content-encoding"], declined.body],
        [undefined, plain.body],
      );
    }
  });

  it("are kept for good under this edition's name, and asked for again under any other", async () => {
    const page = await fetchRaw("");
    assert.equal(page.headers["cache-control"], "no-cache");
    const [, script] = / src="(v\/\w+\/[^"]+)"/.exec(page.body);
    const current = await fetchRaw(script);
    assert.match(current.headers["cache-control"], /immutable/);
    const older = await fetchRaw(script.replace(/^v\/\w+/, "v/0123"));
    assert.deepEqual([older.headers["cache-control"], older.body], ["no-cache", current.body]);
    const again = await fetchRaw("", { "If-None-Match": page.headers.etag });
    assert.deepEqual([again.status, again.body.length], [304, 0]);
    assert.equal((await fetchRaw("", { "If-None-Match": current.headers.etag })).status, 200);
  });

  it("are unlike a view, which is never compressed or kept", async () => {
    const { american } = await startGame(server);
    const { headers } = await fetchRaw("api/v1/seat", {
      "Accept-Encoding": "gzip",
      Authorization: `Bearer ${american.token}`,
    });
    assert.deepEqual(
      [headers["content-encoding"], headers["cache-control"]],
      [undefined, "no-store"],
    );
  });
});
