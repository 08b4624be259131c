// The strip above the table, and the order of battle behind it.

import { statusItem } from "../shell/board-kit/board-parts.js";
import { h } from "../shell/kit/dom.js";
import { openDialog, shortened } from "../shell/kit/widgets.js";
import { labelOf, profileInWords, whereabouts } from "./units.js";

/** @import {Battle, Unit} from "../protocol/pike-and-shot.js" */

/**
 * @param {Battle} battle
 * @param {Map<string, string>} notes By the name of a troop type.
 */
export function showArmies(battle, notes) {
  const armies = battle.armies.map((army) =>
    h(
      "section",
      {},
      h("h3", {}, army.army),
      h(
        "p",
        { class: "hint" },
        `Under ${army.commander}, ${army.side === battle.attacker ? "attacking" : "defending"}. Deployment: ${army.deployment}.`,
      ),
      battle.units
        .filter(({ side }) => side === army.side)
        .map((unit) =>
          h(
            "p",
            {},
            h("strong", {}, `${labelOf(unit)}: ${unit.troops.name}`),
            `, ${whereabouts(unit)}`,
            h("small", {}, profileInWords(unit)),
          ),
        ),
    ),
  );
  const present = [...notes].filter(([name]) =>
    battle.units.some(({ troops }) => troops.name === name),
  );
  openDialog(
    `The armies at ${battle.place}`,
    h("div", { class: "order-of-battle", tabindex: 0 }, armies),
    present.length > 0 &&
      h(
        "dl",
        { class: "terms" },
        present.flatMap(([name, note]) => [h("dt", {}, name), h("dd", {}, note)]),
      ),
  ).classList.add("wide");
}

/**
 * @param {Battle} battle
 * @param {Unit[]} units As they are being shown, so that the losses keep time with the playback.
 * @param {boolean} playing
 */
export function drawStatus(battle, units, playing) {
  const turn =
    battle.turn > 0
      ? `Turn ${battle.turn} of ${battle.turns}`
      : battle.phase === "set_up"
        ? "Set-up"
        : "On the table";
  const armies = battle.armies.map((army) => {
    const lost = units
      .filter(({ side }) => side === army.side)
      .reduce((sum, unit) => sum + unit.profile.strength - unit.strength, 0);
    const gauge = h("span", { class: `gauge ${army.side}`, "aria-hidden": true });
    gauge.style.setProperty("--spent", String(Math.min(1, lost / army.exhaustion_point)));
    return statusItem(
      shortened(army.name, army.side === battle.attacker ? ", attacking" : ""),
      gauge,
      lost < army.exhaustion_point
        ? shortened(String(army.exhaustion_point - lost), " from defeat")
        : shortened("0", ": exhausted"),
    );
  });
  return [statusItem(battle.place, playing ? "Last moves" : turn), ...armies];
}
