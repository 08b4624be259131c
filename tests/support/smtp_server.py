"""aiosmtpd with STARTTLS and a login. It prints its port, and then each mail as a line of JSON.

    smtp_server.py PORT CERTIFICATE KEY PASSWORD

Mail to nobody@ is refused. Mail to flaky@ is printed but deferred, the first time.
Each line of input is JSON that sets or clears a refusal, and is answered with "ready":

    {"stage": "MAIL", "RCPT" or "DATA", "to": an address or null, "reply": "550 ..." or null}
"""

import asyncio
import base64
import email
import email.policy
import json
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult

port, certificate, key, password = sys.argv[1:]


class Handler:
    deferred = False
    refusals = {}

    def refusal(self, stage, address=None):
        return self.refusals.get((stage, address)) or self.refusals.get((stage, None))

    async def handle_MAIL(self, server, session, envelope, address, options):
        if refusal := self.refusal("MAIL"):
            return refusal
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such user"
        if refusal := self.refusal("RCPT", address):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if refusal := self.refusal("DATA", envelope.rcpt_tos[0]):
            return refusal
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        parts = list(mail.walk())
        content = {p.get_content_type(): p.get_content() for p in parts if not p.is_multipart()}
        seen = {
            "to": envelope.rcpt_tos,
            "headers": {name.lower(): str(value) for name, value in mail.items()},
            "defects": [repr(defect) for part in parts for defect in part.defects],
            "text": content["text/plain"].replace("\r", ""),
            "html": content["text/html"],
            "png": base64.b64encode(content.get("image/png", b"")).decode(),
            "jpeg": base64.b64encode(content.get("image/jpeg", b"")).decode(),
        }
        print(json.dumps(seen), flush=True)
        if envelope.rcpt_tos[0].startswith("flaky@") and not self.deferred:
            self.deferred = True
            return "451 Try again"
        return "250 OK"


def authenticate(server, session, envelope, mechanism, login):
    return AuthResult(success=login.password.decode() == password, handled=False)


async def serve():
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    handler = Handler()

    def session():
        return SMTP(handler, hostname="mail.test", tls_context=tls, require_starttls=True,
                    authenticator=authenticate, auth_required=True)

    server = await asyncio.get_running_loop().create_server(session, "127.0.0.1", int(port))
    print(server.sockets[0].getsockname()[1], flush=True)
    orders = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(orders), sys.stdin)
    async for line in orders:
        order = json.loads(line)
        handler.refusals[order["stage"], order["to"]] = order["reply"]
        print("ready", flush=True)


asyncio.run(serve())
