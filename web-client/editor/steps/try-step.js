import { deliver, fetchScenario, randomText } from "../../shell/kit/api.js";
import { h } from "../../shell/kit/dom.js";
import {
  keepCampaign,
  keepPassphrase,
  keepSeat,
  keptCampaign,
  keptName,
  keptPassphrase,
} from "../../shell/player/memory.js";
import { callButton, complaintBox } from "../../shell/kit/widgets.js";
import { labelled } from "../forms/controls.js";
import { storeDraft } from "../draft/files.js";
import { nameOf } from "../draft/plan.js";
import { aimIfNew, aimNotice } from "./aim.js";
import { Trial } from "./trial.js";

/** @import {ServerInfo} from "../../protocol/schema.js" */
/** @import {Editor, Step} from "./step.js" */

/**
 * @param {{scenario: string, key: string}} campaign
 * @param {number} side
 * @param {string} passphrase
 */
async function playTheComputer({ scenario, key }, side, passphrase) {
  const { sides } = await fetchScenario(scenario);
  const request = {
    scenario,
    side: sides[side],
    name: keptName() || "Player",
    opponent: "computer",
  };
  const proofs = { campaign_key: key, passphrase, entropy: randomText(), claim: randomText() };
  location.hash = keepSeat(await deliver("games", { ...request, ...proofs }));
}

/**
 * @param {Editor} editor
 * @param {ServerInfo} server
 * @returns {Step}
 */
export function tryStep(editor, server) {
  const { draft } = editor;
  const trial = new Trial(editor);
  const passphrase = h("input", {
    value: keptPassphrase(),
    autocomplete: "off",
    autocapitalize: "none",
  });
  const [complaint, lastComplaint] = [complaintBox(), complaintBox()];

  /** @type {Promise<unknown>} Two quick presses must not store it twice. */
  let storing = Promise.resolve();
  /** @param {boolean} onTrial */
  const store = async (onTrial) => {
    const attempt = storing.then(() => storeDraft(draft, passphrase.value, onTrial));
    storing = attempt.catch(() => {});
    const campaign = await attempt;
    keepPassphrase(passphrase.value);
    return campaign;
  };

  /** @param {number} side */
  const play = async (side) => playTheComputer(await store(true), side, passphrase.value);
  const finish = async () => {
    const { scenario } = await store(false);
    const earlier = draft.kept.finished !== scenario && keptCampaign(draft.kept.finished);
    if (earlier) keepCampaign(earlier.scenario, { ...earlier, isEarlier: true });
    draft.remember({ finished: scenario });
    location.hash = `#/campaign/${scenario}`;
  };

  return {
    title: "Try it",
    marks: () => trial.marks(),
    close: () => trial.close(),
    open() {
      passphrase.value ||= keptPassphrase();
      aimIfNew(draft);
    },
    panel: () => [
      aimNotice(editor),
      server.passphrase && labelled("The host’s passphrase", passphrase),
      h("h2", {}, "Play it against the computer"),
      h(
        "div",
        { class: "row" },
        [0, 1].map((side) =>
          callButton(`Play as ${nameOf(draft.file.sides[side])}`, () => play(side), {}, complaint),
        ),
      ),
      complaint,
      h("p", { class: "hint" }, "Your browser’s Back button brings you here again."),
      h("h2", {}, "See who wins"),
      trial.element,
      h("h2", {}, "Finish"),
      h(
        "p",
        { class: "hint" },
        "This keeps it on the server, where you can start games of it, print it and share it. You can still change it afterwards.",
      ),
      callButton("Finish the campaign", finish, { class: "primary" }, lastComplaint),
      lastComplaint,
    ],
  };
}
