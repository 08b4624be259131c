// These run after every act, in this order. The first ones fetch what the later ones look at.

import { clubKeepsItsCount } from "./club.js";
import { homesHoldWhatTheyShould } from "./homes.js";
import { keysOpenWhatTheyShould } from "./keys.js";
import { mailGoesWhereItShould } from "./mail.js";
import { noNoticeIsLostInSilence, noticesGoWhereTheyShould } from "./notices.js";
import { gamesCanGoOn, serverComesToRest } from "./play.js";
import { acknowledgedThingsAreThere } from "./promises.js";
import { secretsAreKept } from "./secrets.js";
import { socketsFollowTheirKeys } from "./sockets.js";

export const checks = [
  serverComesToRest,
  homesHoldWhatTheyShould,
  mailGoesWhereItShould,
  noticesGoWhereTheyShould,
  keysOpenWhatTheyShould,
  noNoticeIsLostInSilence,
  socketsFollowTheirKeys,
  clubKeepsItsCount,
  gamesCanGoOn,
  acknowledgedThingsAreThere,
  secretsAreKept,
];
