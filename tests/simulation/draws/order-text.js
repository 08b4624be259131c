// Orders that are put together from a prompt alone, so they suit any game. Many are illegal.

function drawValue(chance, { kind, options, min, max, extent }) {
  if (kind === "number") return chance.between(min, max);
  if (kind === "name") return `Party ${chance.between(1, 999)}`;
  if (kind === "several_of") return chance.someOf(options, 1, chance.oneOf([1, 3])).join(", ");
  return options
    ? chance.oneOf(options)
    : `${chance.between(0, extent.x)},${chance.between(0, extent.y)}`;
}

function drawCommand(chance, { verb, fields = [] }) {
  const given = fields.filter(({ optional }) => !optional || chance.percent(15));
  return [
    verb,
    ...given.flatMap((field) => [field.lead ?? [], drawValue(chance, field)].flat()),
  ].join(" ");
}

/** A verb with more to fill in is drawn more often, so that armies march more than they hold. */
function drawOrder(chance, { choices }) {
  const drawChoice = () => chance.weighted(choices, ({ fields = [] }) => 1 + fields.length ** 2);
  const first = drawChoice();
  const more = first.repeats && chance.percent(40) ? [drawChoice()] : [];
  return [first, ...more].map((choice) => drawCommand(chance, choice)).join("\n");
}

/** A short view does not list the places, so those that its board names stand in for them. */
export function placesOn({ owners, watched, counters, enemy }) {
  const stacks = [...counters, ...enemy].map(({ place }) => place);
  return [...new Set([...Object.keys(owners), ...watched, ...stacks])];
}

function withEveryOption({ prompt, board }) {
  const filled = (field) => (field.any ? { ...field, options: placesOn(board) } : field);
  const choices = prompt.choices.map((each) => ({ ...each, fields: each.fields?.map(filled) }));
  return { ...prompt, choices };
}

/** The first of a few that the preview allows, or else one of the server's examples. */
export async function drawLegalOrder(chance, link) {
  const prompt = withEveryOption(link.view);
  for (let tries = 0; tries < 6; tries++) {
    const text = drawOrder(chance, prompt);
    if ((await link.ask("POST seat/preview", { step: prompt.step, text })).ok) return text;
  }
  const { examples } = await link.must("GET seat/examples");
  return chance.oneOf(examples)?.text ?? prompt.default;
}
