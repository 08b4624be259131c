/** What to play: a private upload as often as all the rest, since most features meet there. */
export function drawScenario({ chance, host }, campaignKeys) {
  if (campaignKeys.length > 0 && chance.percent(55)) {
    const key = chance.oneOf(campaignKeys);
    const { campaign } = key;
    const { options } = host.scenarios.find(({ id }) => id === "valley");
    return {
      campaign,
      sides: ["red", "blue"],
      options,
      request: { scenario: campaign.id, campaign_key: key.text },
    };
  }
  const { id, sides, options } = chance.oneOf(host.scenarios);
  return { sides, options, request: { scenario: id } };
}

export function drawOptions(chance, offered) {
  const options = {};
  for (const { id, choices } of offered.filter((option) => option.choices && !option.duration)) {
    if (chance.percent(50)) options[id] = chance.oneOf(choices.filter(({ solo }) => !solo)).id;
  }
  if (offered.some(({ id }) => id === "battles") && chance.percent(50))
    options.battles = "tabletop";
  if (chance.percent(50)) options.deadline = "1m";
  else delete options.strict;
  return options;
}
