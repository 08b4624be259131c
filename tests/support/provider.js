// A mail provider with the habits that a test gives it: SMTP and IMAP, in the clear, on loopback.

import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

export class Provider {
  /** The raw letters that it has taken. Each is put in the mailbox too. */
  letters = [];
  logins = 0;

  /**
   * @param {object} habits
   * @param {number} [habits.greetsAfter] Milliseconds.
   * @param {number} [habits.acceptsAfter] Likewise, once it has the body.
   * @param {number} [habits.lettersAtASitting]
   * @param {string} [habits.loginRefusal]
   * @param {boolean} [habits.offersGssapi]
   * @param {boolean} [habits.omitsEmptySearches]
   * @param {boolean} [habits.omitsUidNext]
   * @param {boolean} [habits.losesLetters]
   */
  static async start(t, habits = {}) {
    const provider = Object.assign(new Provider(), { habits });
    const listen = async (talk) => {
      const server = createServer((socket) => {
        t.after(() => socket.destroy());
        socket.on("error", () => {});
        const lines = createInterface(socket, undefined).on("error", () => {});
        const heard = lines[Symbol.asyncIterator]();
        const say = (...each) => socket.write(each.map((line) => `${line}\r\n`).join(""));
        talk
          .call(provider, async () => (await heard.next().catch(() => ({}))).value, say)
          .then(() => socket.end());
      }).listen(0, "127.0.0.1");
      t.after(() => server.close());
      await once(server, "listening");
      return `127.0.0.1:${server.address().port}`;
    };
    provider.flags = [
      ...[
        "--smtp-url",
        `smtp://${await listen(provider.#smtp)}`,
        "--imap-url",
        `imap://${await listen(provider.#imap)}`,
      ],
      ...["--mail-from", "umpire@games.test", "--mail-password", "hunter2", "--imap-seconds", "1"],
    ];
    return provider;
  }

  async #smtp(hear, say) {
    const { greetsAfter, acceptsAfter, lettersAtASitting, loginRefusal, offersGssapi } =
      this.habits;
    await setTimeout(greetsAfter ?? 0);
    say("220 mail.test");
    for (let line, taken = 0; (line = await hear()) !== undefined;) {
      if (line.startsWith("EHLO"))
        say("250-mail.test", `250 AUTH ${offersGssapi ? "GSSAPI " : ""}PLAIN`);
      else if (line.startsWith("AUTH")) {
        if (line.split(" ").length === 2) (say("334 "), await hear());
        this.logins++;
        say(
          loginRefusal ? `534 5.7.9 ${loginRefusal}` : line.includes("PLAIN") ? "235 OK" : "535 No",
        );
      } else if (line.startsWith("MAIL") && taken === lettersAtASitting)
        return say("421 4.7.0 Enough");
      else if (line === "QUIT") return say("221 Bye");
      else if (line !== "DATA") say("250 OK");
      else {
        say("354 Go on");
        let letter = "";
        while ((line = await hear()) !== "." && line !== undefined) letter += `${line}\r\n`;
        this.letters.push(letter);
        taken++;
        await setTimeout(acceptsAfter ?? 0);
        say("250 Queued");
      }
    }
  }

  async #imap(hear, say) {
    const { loginRefusal, offersGssapi, omitsEmptySearches, omitsUidNext, losesLetters } =
      this.habits;
    say("* OK ready");
    for (let line; (line = await hear()) !== undefined;) {
      const [tag, command, ...rest] = line.split(" ");
      // One mail has been deleted, so that a search can find nothing.
      const box = losesLetters ? [] : this.letters;
      const next = box.length + 2;
      let verdict = "OK Done";
      if (command === "CAPABILITY")
        say(`* CAPABILITY IMAP4rev1${offersGssapi ? " AUTH=GSSAPI AUTH=PLAIN" : ""}`);
      if (command === "AUTHENTICATE") (say("+ "), await hear());
      if (command === "AUTHENTICATE" && rest[0] !== "PLAIN") verdict = "NO No";
      if (command === "LOGIN" && loginRefusal) verdict = `NO [ALERT] ${loginRefusal}`;
      if (["EXAMINE", "SELECT"].includes(command))
        say("* OK [UIDVALIDITY 7] Valid", ...(omitsUidNext ? [] : [`* OK [UIDNEXT ${next}] Next`]));
      if (command === "STATUS") say(`* STATUS "INBOX" (UIDNEXT ${next})`);
      if (rest[0] === "SEARCH") {
        const [first, last] = rest[2].split(":").map(Number);
        const found = box.map((_, index) => index + 2).filter((uid) => uid >= first && uid <= last);
        if (found.length > 0 || !omitsEmptySearches) say(["* SEARCH", ...found].join(" "));
      }
      if (rest[0] === "FETCH") {
        const letter = box[rest[1] - 2];
        say(`* 1 FETCH (UID ${rest[1]} BODY[]<0> {${Buffer.byteLength(letter)}}`, `${letter})`);
      }
      say(`${tag} ${verdict}`);
      if (command === "LOGOUT") return;
    }
  }
}
