// The configuration of a Dovecot with one mailbox, for version 2.3 (Debian 12) or 2.4 (Debian 13).

import { execFileSync } from "node:child_process";
import { userInfo } from "node:os";

const read = (command, ...args) => execFileSync(command, args, { encoding: "utf8" }).trim();

const settings23 = ({ folder, password, uid, gid }) => `ssl_cert = <${folder}/certificate.pem
ssl_key = <${folder}/key.pem
mail_location = maildir:${folder}/mail/box
passdb {
  driver = static
  args = password=${password}
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${folder}/mail allow_all_users=yes
}`;

const settings24 = ({ folder, password, uid, gid }) => `dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
ssl_server_cert_file = ${folder}/certificate.pem
ssl_server_key_file = ${folder}/key.pem
mail_driver = maildir
mail_path = ${folder}/mail/box
passdb static {
  password = ${password}
}
userdb static {
  allow_all_users = yes
  fields {
    uid = ${uid}
    gid = ${gid}
    home = ${folder}/mail
  }
}`;

/** `folder` holds certificate.pem, key.pem, and a folder "mail" that anybody may write in. */
export function dovecotConfig(folder, imapPort, lmtpPort, password) {
  const me = userInfo();
  const isRoot = me.uid === 0;
  const unprivileged = `default_internal_user = ${me.username}
default_internal_group = ${read("id", "-gn")}
default_login_user = ${me.username}`;
  const settings = read("/usr/sbin/dovecot", "--version").startsWith("2.3.")
    ? settings23
    : settings24;
  const ofThisVersion = settings({
    folder,
    password: `{PLAIN.b64}${Buffer.from(password).toString("base64")}`,
    uid: isRoot ? "nobody" : me.uid,
    gid: isRoot ? "nogroup" : me.gid,
  });
  return `${ofThisVersion}
${isRoot ? "" : unprivileged}
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/dovecot.log
protocols = imap lmtp
listen = 127.0.0.1
ssl = required
first_valid_uid = 1
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = 0
  }
  inet_listener imaps {
    port = ${imapPort}
  }
}
service lmtp {
  inet_listener lmtp {
    port = ${lmtpPort}
  }
}
`;
}
