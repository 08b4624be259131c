import Ajv from "ajv/dist/2020.js";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./server.js";

const ajv = new Ajv({ allowUnionTypes: true });

/** The published schema lets fields be added. Here they are not, so none can go undescribed. */
function closed(key, node) {
  return node?.type === "object" && node.properties
    ? { additionalProperties: false, ...node }
    : node;
}

const boards = readdirSync(join(root, "protocol/boards")).map((file) => `boards/${file}`);
for (const file of [...boards, "schema.json"]) {
  ajv.addSchema(JSON.parse(readFileSync(join(root, "protocol", file), "utf8"), closed), file);
}

export function assertFits(definition, message) {
  const validate = ajv.getSchema(`schema.json#/$defs/${definition}`);
  if (validate(message)) return;
  assert.fail(
    `Not a ${definition}: ${JSON.stringify(validate.errors)}\n${JSON.stringify(message)}`,
  );
}

/** What each route takes and gives. */
export const routes = {
  "GET server": [null, "server"],
  "GET scenarios": [null, "scenarios"],
  "POST games": ["create_request", "seated"],
  "POST campaigns": [null, "uploaded"],
  "POST campaigns/check": [null, "findings"],
  "POST campaigns/open": [null, "file_opened"],
  "POST campaigns/sheets": [null, "sheets_read"],
  "POST campaigns/reading": ["reading_request", "reading"],
  "POST campaigns/counters": [null, "counters_read"],
  "POST campaigns/trial": [null, "trial_results"],
  "GET seat/scenario": [null, "scenario"],
  "GET campaigns/*": [null, "campaign_file"],
  "PUT campaigns/*": ["publish_request", "ack"],
  "DELETE campaigns/*": [null, "ack"],
  "GET scenarios/*": [null, "scenario"],
  "GET invite": [null, "invitation"],
  "POST join": ["join_request", "seated"],
  "GET seat": [null, "view"],
  "POST seat/order": ["order_request", "ack"],
  "POST seat/unseal": ["unseal_request", "ack"],
  "POST seat/withdraw": ["withdraw_request", "ack"],
  "POST seat/preview": ["preview_request", "understood"],
  "GET seat/suggestion": [null, "understood"],
  "GET seat/examples": [null, "examples"],
  "GET seat/history": [null, "history"],
  "GET seat/record": [null, "record"],
  "POST seat/resign": ["resign_request", "ack"],
  "POST seat/chat": ["chat_request", "ack"],
  "POST seat/offer": ["offer_request", "ack"],
  "POST seat/clock": ["clock_request", "ack"],
  "POST seat/rewind": ["rewind_request", "ack"],
  "POST seat/ruling": ["ruling_request", "ack"],
  "POST seat/ruling/preview": ["ruling_request", "ruling_preview"],
  "POST seat/handover": ["handover_request", "ack"],
  "POST seat/team": ["team_request", "ack"],
  "PUT seat/team/*": ["team_request", "ack"],
  "DELETE seat/team/*": [null, "ack"],
  "PUT seat/email": ["email_request", "ack"],
  "PUT seat/webhook": ["webhook_request", "ack"],
  "POST mail": [null, "ack"],
  "POST mail/confirm": ["key_request", "ack"],
  "POST mail/stop": [null, "ack"],
  "POST mail/links": ["links_request", "ack"],
  "GET seat/notes": [null, "notes"],
  "PUT seat/notes": ["notes", "ack"],
  "POST seat/invite": [null, "new_invite"],
  "DELETE seat/invite": [null, "ack"],
  "POST seat/spectators": [null, "new_token"],
  "POST seat/rematch": ["token_request", "seated"],
  "POST seat/link": ["token_request", "seated"],
  "DELETE seat": [null, "ack"],
  "POST players": ["player_request", "new_key"],
  "POST devices": ["link_request", "new_key"],
  "GET me": [null, "home"],
  "PUT me": ["profile_request", "ack"],
  "DELETE me": [null, "ack"],
  "POST me/devices": ["code_request", "new_code"],
  "POST me/recovery": ["code_request", "new_code"],
  "DELETE me/devices/*": [null, "ack"],
  "POST me/seats": ["take_seat_request", "ack"],
  "POST me/games/*": [null, "opened"],
  "PUT me/games/*": ["shelve_request", "ack"],
  "DELETE me/games/*": [null, "ack"],
  "POST me/campaigns": ["take_campaign_request", "ack"],
  "POST me/campaigns/*": [null, "new_key"],
  "POST me/drafts/*": ["draft_request", "ack"],
  "GET me/drafts/*": [null, "kept_draft"],
  "DELETE me/drafts/*": [null, "ack"],
  "PUT me/email": ["email_request", "ack"],
  "PUT me/webhook": ["webhook_request", "ack"],
  "PUT me/push": ["push_request", "ack"],
  "DELETE me/push": [null, "ack"],
  "POST push/renew": ["push_renewal", "ack"],
  "GET club": [null, "club"],
  "POST club/pairings": ["pairing_request", "paired"],
};

export function assertExchangeFits(method, path, request, status, answer) {
  if (status >= 400) return assertFits("error", answer);
  const route = `${method} ${path.split("?")[0]}`;
  const [takes, gives] = routes[route] ?? routes[route.replace(/[^/]*$/, "*")];
  if (takes && typeof request === "object") assertFits(takes, request);
  assertFits(gives, answer);
}
