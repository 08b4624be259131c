import { reasonOf } from "./api.js";
import { button, fill, h } from "./dom.js";
import { drawLines } from "./log.js";
import { complaintBox } from "./widgets.js";

/** @import {SeatApi} from "./api.js" */
/** @import {Board, Frame, Scenario, View} from "./types.js" */

/**
 * Steps through a game: with one's own eyes during play, and with anybody's after the end.
 * @param {SeatApi} api
 * @param {Scenario} scenario
 * @param {Board} board
 * @param {View} view
 * @param {() => void} leave
 */
export async function openReplay(api, scenario, board, view, leave) {
  /** @type {Frame[]} */
  let frames = [];
  const lines = h("div", { class: "log", role: "status", tabindex: 0 });
  const count = h("small");
  const complaint = complaintBox();
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Moment of the game",
    oninput: () => go(slider.valueAsNumber),
  });
  const eyes = h(
    "select",
    {
      "aria-label": "Seen by",
      onchange: () => load().catch((error) => fill(complaint, reasonOf(error))),
    },
    h("option", { value: "umpire" }, "With the fog lifted"),
    scenario.side_details.map(({ id, name }) =>
      h("option", { value: id }, `As the ${name} side saw it`),
    ),
  );
  const viewer = () => (view.outcome ? eyes.value : (view.side ?? "spectator"));

  /** @param {number} wanted */
  const go = (wanted) => {
    const index = Math.min(Math.max(wanted, 0), frames.length - 1);
    slider.valueAsNumber = index;
    fill(count, `${index + 1} of ${frames.length}`);
    fill(lines, drawLines(frames[index].log));
    const side = scenario.sides.includes(viewer()) ? viewer() : null;
    board.show({ board: frames[index].board, side, prompt: null, sealed: false });
  };

  const load = async () => {
    const asked = viewer();
    const history = await api.get(`history?as=${asked}`);
    if (asked !== viewer()) return;
    // A change of eyes keeps its place in the game.
    const heading = frames
      .slice(0, slider.valueAsNumber + 1)
      .flatMap(({ log }) => log)
      .filter(({ kind }) => kind === "heading")
      .at(-1);
    frames = history.frames;
    slider.max = String(frames.length - 1);
    fill(complaint);
    go(
      view.outcome
        ? frames.findIndex(({ log }) => log.some(({ text }) => text === heading?.text))
        : frames.length - 1,
    );
  };

  await load();
  return h(
    "section",
    { class: "replay" },
    h("h2", {}, view.outcome ? "Replay" : "The game so far"),
    view.outcome && eyes,
    complaint,
    h(
      "div",
      { class: "stepper" },
      button("◀", () => go(slider.valueAsNumber - 1), { "aria-label": "Earlier" }),
      slider,
      button("▶", () => go(slider.valueAsNumber + 1), { "aria-label": "Later" }),
    ),
    h(
      "div",
      { class: "row spread" },
      button("Back to the game", leave, { class: "primary" }),
      count,
    ),
    h("small", {}, "The board shows how things stood after this:"),
    lines,
  );
}
