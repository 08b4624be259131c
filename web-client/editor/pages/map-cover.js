import { fetchScenario } from "../../shell/kit/api.js";
import { svg } from "../../shell/kit/dom.js";

/** @type {Map<string, Element>} */
const covers = new Map();

/**
 * A campaign's own map, for its card. It is drawn from the scenario, and so is seen only by somebody
 * who has the campaign's id. A long list fetches each as it comes near.
 * @param {string} id
 * @param {string} kind Its class. A page has one of each kind for a campaign.
 */
export function mapCover(id, kind) {
  const key = `${kind} ${id}`;
  const known = covers.get(key);
  if (known) return known;
  const blank = svg("svg", { class: `cover ${kind}`, "aria-hidden": true });
  const draw = async () => {
    const [{ drawCover }, scenario] = await Promise.all([
      import("../../games/campaign/ground.js"),
      fetchScenario(id),
    ]);
    const cover = drawCover(scenario);
    cover.classList.add(kind);
    covers.set(key, cover);
    blank.replaceWith(cover);
  };
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // The card is whole without it.
      draw().catch(() => {});
    },
    { rootMargin: "3000px" },
  );
  watcher.observe(blank);
  return blank;
}
