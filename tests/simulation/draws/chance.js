import { createHash } from "node:crypto";

/** The same draws for the same label, on any machine. */
export class Chance {
  #label;
  #drawn = 0;

  constructor(label) {
    this.#label = label;
  }

  hex(digits) {
    return createHash("sha256")
      .update(`${this.#label}/${this.#drawn++}`)
      .digest("hex")
      .slice(0, digits);
  }

  /** From 0 up to 1. */
  share() {
    return parseInt(this.hex(12), 16) / 16 ** 12;
  }

  percent(odds) {
    return this.share() * 100 < odds;
  }

  between(least, most) {
    return least + Math.floor(this.share() * (most - least + 1));
  }

  oneOf(list) {
    return list[this.between(0, list.length - 1)];
  }

  /** In any order, and none twice. */
  someOf(list, least, most = list.length) {
    const left = [...list];
    const length = Math.min(left.length, this.between(least, most));
    return Array.from({ length }, () => left.splice(this.between(0, left.length - 1), 1)[0]);
  }

  weighted(list, weightOf) {
    let point = this.share() * list.reduce((sum, each) => sum + weightOf(each), 0);
    return list.find((each) => (point -= weightOf(each)) < 0);
  }
}
