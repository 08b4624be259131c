// Stand-ins on loopback that answer as Discord, Slack and the browsers' push services say that they do.
// Each is a `listener`, and keeps in `delivered` the calls that a person would have seen.

import { randomBytes } from "node:crypto";
import { listener } from "./listener.js";

function json(response, status, body, headers = {}) {
  response.writeHead(status, { "Content-Type": "application/json", ...headers });
  response.end(JSON.stringify(body));
}

/** `answer` is given each call, and returns true if it was taken. */
async function service(t, answer) {
  const delivered = [];
  const own = await listener(t, (response, _, call) => {
    if (answer(response, call)) delivered.push(call);
  });
  return Object.assign(own, { delivered });
}

/** A hook can be `deleted`, be given a new token (`reset`), be a `forum`'s, or be `limited` for so many ms. */
function answerAsDiscord(hooks, response, { path, headers, body }) {
  const url = new URL(path, "http://discord.test");
  const [, version = 6, id, token] =
    /^\/api(?:\/v(\d+))?\/webhooks\/(\d+)\/([\w-]+)$/.exec(url.pathname) ?? [];
  const hook = hooks.get(id);
  const refuse = (status, code, message) => json(response, status, { message, code });
  if (!/^DiscordBot \(http\S+, \S+\)/.test(headers["user-agent"]))
    return void response.writeHead(403).end("<html>Blocked</html>");
  if (!hook || hook.deleted) return refuse(404, 10015, "Unknown Webhook");
  if (hook.reset || token !== hook.token) return refuse(401, 50027, "Invalid Webhook Token");
  if (hook.limited) {
    const wait = version < 8 ? hook.limited : hook.limited / 1000;
    const more = {
      "Retry-After": Math.ceil(wait),
      ...(hook.global && { "X-RateLimit-Global": true }),
    };
    hook.limited = 0;
    return json(response, 429, { message: "You are being rate limited.", retry_after: wait }, more);
  }
  const hasThread = url.searchParams.has("thread_id");
  if (hook.forum && !body.thread_name && !hasThread)
    return refuse(
      400,
      220001,
      "Webhooks posted to forum channels must have a thread_name or thread_id",
    );
  if (body.thread_name && (!hook.forum || hasThread))
    return refuse(400, 220003, "Webhooks can only create threads in forum channels");
  if (
    !body.content ||
    [...body.content].length > 2000 ||
    [...(body.thread_name ?? "")].length > 100
  )
    return refuse(400, 50035, "Invalid Form Body");
  const waits = url.searchParams.get("wait") === "true";
  if (hook.moderated)
    return waits
      ? refuse(400, 200000, "Message was blocked by automatic moderation")
      : void response.writeHead(204).end();
  const bucket = hook.spent && {
    "X-RateLimit-Remaining": 0,
    "X-RateLimit-Reset-After": hook.spent,
  };
  if (waits) json(response, 200, { id: "1", content: body.content }, bucket);
  else response.writeHead(204).end();
  return true;
}

export async function discord(t) {
  const hooks = new Map();
  const own = await service(t, (response, call) => answerAsDiscord(hooks, response, call));
  /** Its `url` is as Discord's settings give it. */
  own.addHook = (facts = {}, token = randomBytes(51).toString("base64url")) => {
    const id = String(1_200_000_000_000_000_000n + BigInt(hooks.size));
    const url = `http://${own.host}/api/webhooks/${id}/${token}`;
    hooks.set(id, { ...facts, id, token, url });
    return hooks.get(id);
  };
  return own;
}

const slacksStatuses = {
  action_prohibited: 403,
  invalid_token: 403,
  no_service: 404,
  channel_is_archived: 410,
  rollup_error: 500,
};

/** It has one webhook, at `url`, which gives `error` while that is set. */
export async function slack(t) {
  const own = await service(t, (response, { body }) => {
    const error = body.text ? own.error : "no_text";
    response.writeHead(error ? (slacksStatuses[error] ?? 400) : 200).end(error ?? "ok");
    return !error;
  });
  own.url = `http://${own.host}/services/T0000000/B0000000/${randomBytes(12).toString("hex")}`;
  return own;
}

/** What the strictest of them, which is mostly Apple's, would refuse a push for. */
function faultIn({ headers, body }, now) {
  const { sub, exp } = JSON.parse(Buffer.from(headers.authorization.split(".")[1], "base64url"));
  const contact = /^(?:https:\/\/|mailto:.+@)([\w.-]+\.(?!local\b|test\b)[a-z]+)(:\d+)?\/?$/;
  if (!contact.test(sub) || exp * 1000 > now + 86_400_000) return [403, "BadJwtToken"];
  if (!/^\d+$/.test(headers.ttl)) return [400, "BadTtl"];
  if (!/^[\w-]{0,32}$/.test(headers.topic ?? "")) return [400, "BadWebPushTopic"];
  // Firefox for Android takes far less than the standard's 4,096.
  return body.length > 2800 ? [413, "PayloadTooLarge"] : null;
}

/**
 * Its phone is asleep, so only an urgent push is delivered. `answers` has, by a subscription's path,
 * the status, body and headers that it gives in place of taking a push.
 */
export async function pushService(t, now = Date.now) {
  const answers = new Map();
  const own = await service(t, (response, call) => {
    const fault = faultIn(call, now());
    if (fault) return json(response, fault[0], { reason: fault[1] });
    const [status, body, headers] = answers.get(call.path) ?? [201];
    response.writeHead(status, headers).end(body);
    return status === 201 && call.headers.urgency === "high";
  });
  return Object.assign(own, { answers });
}
