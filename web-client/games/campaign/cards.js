import { button, counted, fill, h } from "../../shell/kit/dom.js";

/** @import {Situation} from "../../protocol/campaign.js" */

/** The events that have just happened, which lie on the map one at a time until they are put away. */
export class Cards {
  element = h("div", { class: "event-cards", role: "status" });
  /** It brings them out again. */
  opener = button("News", () => this.#turnTo(this.#top < this.#news.length ? Infinity : 0), {
    "data-key": "news",
    hidden: true,
  });
  /** @type {NonNullable<Situation["news"]>} */
  #news = [];
  #top = 0;
  #shown = "";

  /** @param {Situation} board */
  show({ news = [], turn }) {
    const identity = JSON.stringify([turn, news]);
    if (identity === this.#shown) return;
    [this.#shown, this.#news] = [identity, news];
    this.opener.hidden = news.length === 0;
    this.#turnTo(0);
  }

  putAway() {
    this.#turnTo(Infinity);
  }

  /** @param {number} top */
  #turnTo(top) {
    this.#top = top;
    const card = this.#news.at(top);
    const more = this.#news.length - top - 1;
    fill(
      this.element,
      card &&
        h(
          "article",
          { class: "event-card" },
          h(
            "div",
            { tabindex: 0 },
            h("h3", {}, card.name),
            card.text && h("p", {}, card.text),
            card.effects.map((effect) => h("small", {}, effect)),
          ),
          button(more > 0 ? `Next, of ${counted(more, "more card")}` : "Put it away", () =>
            this.#turnTo(top + 1),
          ),
        ),
    );
  }
}
