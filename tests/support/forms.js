// The form in a mail of ours, as a person sees it and fills it in.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { umpire } from "./mail-servers.js";

/** The reply that a mail's button opens. */
export function buttonIn({ html }) {
  const link = /href="(mailto:[^"]+)"/.exec(html)[1].replaceAll("&amp;", "&");
  const { pathname, searchParams } = new URL(link);
  assert.equal(pathname, umpire);
  return {
    link,
    subject: searchParams.get("subject"),
    lines: searchParams.get("body").split("\r\n"),
  };
}

/** Each printed line's `label` and `hint`, and the `choices` in small print below it. */
export function formIn({ text }) {
  return [...text.matchAll(/^✎ +(.*?)(?: \(([^()]*)\))?:\n(?: {4}(.*))?/gm)].map(
    ([, label, hint = "", choices = ""]) => ({ label, hint, choices }),
  );
}

/** The button's reply, with `answers` by label. It is a new mail, which answers none and quotes nothing. */
export function filledIn(mail, answers) {
  const { subject, lines } = buttonIn(mail);
  const labelOf = (line) => line.replace(/( \([^()]*\))?: $/, "").trim();
  for (const label of Object.keys(answers))
    assert.ok(lines.map(labelOf).includes(label), `The reply has no line for ${label}: ${lines}`);
  return [
    `From: ${mail.to[0]}`,
    `To: ${umpire}`,
    `Subject: =?utf-8?B?${Buffer.from(subject).toString("base64")}?=`,
    `Message-ID: <${randomUUID()}@club.test>`,
    "Content-Type: text/plain; charset=utf-8",
    "",
    ...lines.map((line) => line + (answers[labelOf(line)] ?? "")),
    "Sent from my iPhone",
  ].join("\n");
}
