import { reasonOf } from "../../shell/kit/api.js";
import { button, counted, fill, h } from "../../shell/kit/dom.js";
import { masthead, openDialog } from "../../shell/kit/widgets.js";
import { ArmiesStep } from "../steps/armies-step.js";
import { keepingPlace } from "../forms/controls.js";
import { keepingLine } from "./keeping-line.js";
import { downloadFile } from "../draft/files.js";
import { findingsList, hasABox, Judge } from "../forms/judge.js";
import { mapStep, takePicture } from "../steps/map-step.js";
import { finishTyping, MapView } from "../steps/map-view.js";
import { PlacesStep } from "../steps/places-step.js";
import { rulesStep } from "../steps/rules-step.js";
import { readSpreadsheet, sheetEndings } from "../forms/spreadsheets.js";
import { tryStep } from "../steps/try-step.js";

/** @import {ServerInfo} from "../../protocol/schema.js" */
/** @import {Keeper} from "../draft/keeper.js" */
/** @import {Finding} from "../forms/judge.js" */
/** @import {Editor, Step} from "../steps/step.js" */

/** The map, and beside it the controls of the step in hand. */
export class EditorPage {
  element = h("div", { class: "editor" });
  #keeper;
  #draft;
  #keeping;
  #judge;
  #map;
  #armies;
  /** @type {Step[]} */
  #steps;
  #step;
  #closing = new AbortController();
  #title = h("h1");
  #undo = button("Undo", () => this.#draft.undo());
  #redo = button("Redo", () => this.#draft.redo());
  #tabs;
  #warning = h("p", { class: "notice", role: "status" });
  #tools = h("div", { class: "tools" });
  #panel = h("div", { class: "panel", "data-scrolls": "panel" });
  #verdict = h("div", { role: "status" });

  /**
   * @param {Keeper} keeper
   * @param {ServerInfo} server
   */
  constructor(keeper, server) {
    const { draft } = keeper;
    this.#keeper = keeper;
    this.#keeping = keepingLine(keeper, this.#closing.signal);
    this.#draft = draft;
    this.#judge = new Judge(draft);
    this.#map = new MapView(draft, () => this.#step);
    /** @type {Editor} */
    const editor = {
      draft,
      map: this.#map,
      redraw: () => this.#drawStep(),
      remark: () => this.#map.mark(this.#step.marks?.()),
    };
    this.#armies = new ArmiesStep(editor);
    this.#steps = [
      mapStep(editor),
      new PlacesStep(editor),
      this.#armies,
      rulesStep(editor),
      tryStep(editor, server),
    ];
    this.#step = this.#steps.find(({ title }) => title === draft.kept.step) ?? this.#steps[0];
    this.#tabs = this.#steps.map((step) => button("", () => this.#turnTo(step)));
    fill(
      this.element,
      masthead(
        h("div", { class: "titles" }, this.#title),
        h(
          "nav",
          {},
          this.#undo,
          this.#redo,
          button("Download", () => downloadFile(draft.whole)),
        ),
      ),
      h("nav", { class: "steps", "aria-label": "Steps" }, this.#tabs),
      this.#warning,
      h("main", {}, h("div", { class: "easel" }, this.#tools, this.#map.element), this.#panel),
    );
    this.#step.open?.();
    this.#listen();
    this.#drawFile();
    this.#drawStep();
  }

  close() {
    finishTyping();
    this.#closing.abort();
    this.#keeper.home.exchange();
    for (const part of [this.#judge, ...this.#steps]) part.close?.();
  }

  #listen() {
    /** @type {(target: EventTarget, type: string, heed: (event: any) => void) => void} */
    const on = (target, type, heed) =>
      target.addEventListener(type, heed, { signal: this.#closing.signal });
    on(this.#draft, "change", ({ detail: isShown }) => {
      this.#drawFile();
      if (!isShown) this.#drawStep();
    });
    on(this.#judge, "verdict", () => this.#drawFindings());
    const keeper = this.#keeper;
    on(keeper, "kept", () => this.#drawWarning());
    on(keeper, "gone", () => (location.hash = "#/"));
    on(window, "storage", ({ key }) => key?.endsWith(`card.${keeper.id}`) && keeper.refresh());
    on(document, "visibilitychange", () => keeper.home.exchange());
    for (const type of ["online", "focus"]) on(window, type, () => keeper.home.exchange());
    on(window, "beforeunload", (event) => {
      finishTyping();
      if (keeper.isAtRisk) event.preventDefault();
    });
    on(window, "pagehide", finishTyping);
    on(document, "keydown", (event) => this.#key(event));
    on(document, "paste", (event) => {
      const [file] = event.clipboardData?.types.includes("text/plain")
        ? []
        : (event.clipboardData?.files ?? []);
      if (file) this.#take(file);
      else this.#step.paste?.(event);
    });
    on(document, "dragover", (event) => event.preventDefault());
    on(document, "drop", (event) => {
      const [file] = event.dataTransfer.files;
      if (!file) return;
      event.preventDefault();
      this.#take(file);
    });
  }

  /** @param {File} file */
  async #take(file) {
    if (sheetEndings.some((ending) => file.name.toLowerCase().endsWith(ending))) {
      this.#turnTo(this.#armies);
      return readSpreadsheet(this.#armies.table, file);
    }
    await takePicture(this.#draft, file).catch((error) =>
      openDialog("That did not work", h("p", {}, reasonOf(error))),
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("dialog, textarea, input:not([type=checkbox])")) return;
    const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (letter === "y" || (letter === "z" && event.shiftKey)) this.#draft.redo();
    else if (letter === "z") this.#draft.undo();
    else return target.matches("select") ? undefined : this.#step.key?.(event);
    event.preventDefault();
  }

  /** @param {Step} step */
  #turnTo(step) {
    this.#step = step;
    this.#draft.rememberHere({ step: step.title });
    step.open?.();
    this.#drawStep();
    this.#panel.scrollTop = 0;
  }

  /** @param {{path: string}} finding */
  #stepFor({ path }) {
    return this.#steps.find(({ owns }) => owns?.test(path));
  }

  /** @param {string} path */
  #goTo(path) {
    const step = this.#stepFor({ path }) ?? this.#steps[0];
    this.#turnTo(step);
    step.select?.(path);
    this.#drawStep();
    const control = this.#panel.querySelector(`[data-path="${CSS.escape(path)}"]`);
    control?.closest("details")?.setAttribute("open", "");
    if (control instanceof HTMLElement) control.focus();
  }

  #drawFile() {
    const title = String(this.#draft.file.title || "A new campaign");
    document.title = `${title} · Sealed Orders`;
    fill(this.#title, title);
    this.#undo.disabled = !this.#draft.canUndo;
    this.#redo.disabled = !this.#draft.canRedo;
    this.#map.draw();
    this.#map.mark(this.#step.marks?.());
    this.#drawWarning();
  }

  #drawWarning() {
    const { trouble } = this.#judge;
    const { isAtRisk, setAside, home } = this.#keeper;
    const text =
      isAtRisk && home.trouble
        ? "Neither this browser nor the server has your last change. Download the draft before you leave."
        : setAside
          ? [
              "This draft was also changed elsewhere. ",
              h("a", { href: `#/edit/${setAside}` }, "The other version"),
              " is kept as a draft of its own.",
            ]
          : trouble && `The draft is kept here, but cannot be checked. ${trouble}`;
    fill(this.#warning, text).hidden = !text;
  }

  #drawStep() {
    const step = this.#step;
    const next = this.#steps[this.#steps.indexOf(step) + 1];
    this.element.dataset.step = step.title;
    keepingPlace(this.element, () => {
      fill(this.#tools, step.tools?.());
      fill(
        this.#panel,
        !next && this.#verdict,
        step.panel(),
        next && this.#verdict,
        next &&
          h(
            "p",
            { class: "onward" },
            button(`Next: ${next.title}`, () => this.#turnTo(next)),
          ),
        this.#keeping,
      );
      this.#drawFindings();
    });
    this.#map.mark(step.marks?.());
  }

  #drawFindings() {
    const { findings, isCurrent } = this.#judge;
    const problemsIn = (/** @type {Finding[]} */ some) =>
      some.filter(({ isProblem }) => isProblem).length;
    const of = (/** @type {Step} */ step) =>
      findings.filter((finding) => this.#stepFor(finding) === step);
    this.#steps.forEach((step, index) => {
      const count = problemsIn(of(step));
      this.#tabs[index].setAttribute("aria-current", step === this.#step ? "step" : "false");
      fill(
        this.#tabs[index],
        `${index + 1}. ${step.title}`,
        count > 0 &&
          h(
            "span",
            { class: "to-do", role: "img", "aria-label": `${count} to mend`, title: "To mend" },
            count,
          ),
      );
    });
    const goTo = (/** @type {string} */ path) => this.#goTo(path);
    const count = problemsIn(findings);
    if (!this.#step.owns) {
      const heading =
        count > 0
          ? `${counted(count, "problem")} to mend first`
          : isCurrent
            ? "It is ready to play"
            : "Checking…";
      fill(this.#verdict, h("h2", {}, heading), findingsList(findings, goTo));
    } else {
      fill(
        this.#verdict,
        this.#step.select &&
          findingsList(
            of(this.#step).filter((each) => !hasABox(each, this.#panel)),
            goTo,
          ),
      );
    }
    this.#judge.annotate(this.#panel);
    this.#map.flag(findings);
    this.#drawWarning();
  }
}
