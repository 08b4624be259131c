// Replies to a mail of ours, laid out as the common mail programs lay them out.

import { randomUUID } from "node:crypto";
import { umpire } from "./mail-servers.js";

function wrapped(text, width, end = "") {
  const line = new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g");
  return text.replace(line, `$1${end}\n`);
}

const quoted = (text) => text.replace(/^/gm, "> ");
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const bodyOf = ({ html }) => html.match(/<body[^>]*>(.*)<\/body>/s)[1];
const paragraphs = (text, tag) =>
  text
    .split("\n")
    .map((line) => `<${tag}>${escaped(line) || "<br>"}</${tag.split(" ")[0]}>`)
    .join("\n");

const encodings = {
  "8bit": (text) => text,
  base64: (text) => Buffer.from(text).toString("base64").replace(/.{76}/g, "$&\n"),
  "quoted-printable": (text) =>
    text
      .replace(/[^\n -<>-~]| $/gmu, (c) =>
        Buffer.from(c).toString("hex").toUpperCase().replace(/../g, "=$&"),
      )
      .replace(/(=..|[^=\n]){25}(?=.)/g, "$&=\n"),
};

function part(type, encoding, text) {
  return `Content-Type: ${type}; charset=utf-8\nContent-Transfer-Encoding: ${encoding}\n\n${encodings[encoding](text)}`;
}

function alternatives(...parts) {
  return `Content-Type: multipart/alternative; boundary="b1"\n\n${parts.map((each) => `--b1\n${each}\n`).join("")}--b1--`;
}

const outlookHeaders = (mail) => [
  `From: Sealed Orders <${umpire}>`,
  "Sent: 25 December 2026 09:41",
  `To: ${mail.to}`,
  `Subject: ${mail.headers.subject}`,
];

export const programs = {
  Gmail(typed, mail) {
    const wrote = `On Fri, 25 Dec 2026 at 09:41, Sealed Orders <\n${umpire}> wrote:`;
    return alternatives(
      part(
        "text/plain",
        "quoted-printable",
        `${wrapped(typed, 72)}\n\n${wrote}\n\n${quoted(wrapped(mail.text, 72))}`,
      ),
      part(
        "text/html",
        "quoted-printable",
        `${paragraphs(typed, "div")}<div class="gmail_quote">${escaped(wrote)}<blockquote class="gmail_quote">${bodyOf(mail)}</blockquote></div>`,
      ),
    );
  },
  "Outlook, in plain text": (typed, mail) =>
    part(
      "text/plain",
      "base64",
      wrapped(
        `Hi,\n\n${typed}\n\nRegards,\nJohn Hale\n\n-----Original Message-----\n${outlookHeaders(mail).join("\n")}\n\n${mail.text}`,
        76,
      ),
    ),
  "Outlook, in HTML alone": (typed, mail) =>
    part(
      "text/html",
      "quoted-printable",
      `<html><head><style>p.MsoNormal {margin:0}</style></head><body>${paragraphs(typed.replaceAll(" ", "\u00a0"), 'p class="MsoNormal"')}` +
        `<hr><div id="divRplyFwdMsg">${outlookHeaders(mail)
          .map((line) => escaped(line).replace(/^\w+:/, "<b>$&</b>"))
          .join("<br>")}</div>${bodyOf(mail)}</body></html>`,
    ),
  "Apple Mail": (typed, mail) =>
    part(
      "text/html",
      "base64",
      `<html><body dir="auto">${escaped(typed.replaceAll("'", "’")).replaceAll("\n", "<br>")}<br><br><div>Sent from my iPhone</div>` +
        `<div><blockquote type="cite">On 25 Dec 2026, at 09:41, Sealed Orders &lt;${umpire}&gt; wrote:<br><br></blockquote></div><blockquote type="cite">${bodyOf(mail)}</blockquote></body></html>`,
    ),
  "Thunderbird, below the quote": (typed, mail) =>
    part(
      "text/plain; format=flowed",
      "8bit",
      `Le 25/12/2026 à 09:41, Sealed Orders a écrit :\n${quoted(wrapped(mail.text, 70, " "))}\n\n${wrapped(typed, 72, " ")}\n\n-- \nJohn Hale\nGreen Hill Wargamers`,
    ),
  Android: (typed, mail) =>
    part(
      "text/html",
      "base64",
      `<div dir="auto">${escaped(typed).replaceAll("\n", "<br>")}</div><div id="composer_signature">Sent from my Galaxy</div>` +
        `<div>-------- Original message --------</div>${paragraphs(outlookHeaders(mail).join("\n"), "div")}<div><br></div>${bodyOf(mail)}`,
    ),
};

export function replyTo(mail, typed, program = programs.Gmail, from = mail.to[0]) {
  const id = mail.headers["message-id"];
  return [
    `From: John Hale <${from}>`,
    `To: ${umpire}`,
    "Subject: Re: the game",
    `Message-ID: <${randomUUID()}@club.test>`,
    `In-Reply-To: ${id}`,
    `References: ${mail.headers.references ?? ""} ${id}`,
    "MIME-Version: 1.0",
    program(typed, mail),
  ].join("\n");
}
