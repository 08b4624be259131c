import { teamHasChanged } from "../model/orders.js";

const leadsATeam = ({ role, status }) => role === "commander" && status !== "over";
const membersOf = ({ game, seat }) =>
  game.seats.filter(
    ({ role, side, facts }) =>
      role === "member" && facts.state !== "gone" && [side, "umpire"].includes(seat.side),
  );

function drawGroups(chance, { formations = [], team = [] }, member) {
  const taken = team
    .filter((each) => each.member !== null && each.member !== member)
    .flatMap(({ groups }) => groups);
  const free = formations.map(({ id }) => id).filter((id) => !taken.includes(id));
  return chance.someOf(free, chance.percent(85) ? 1 : 0, 2);
}

async function remove(link, member) {
  await link.may(`DELETE seat/team/${member.member}`);
  member.giveUp("its member left the team");
  teamHasChanged(member);
}

export const acts = {
  "invites a teammate": {
    weight: 4,
    by: (world) => world.links((view, link) => leadsATeam(view) && membersOf(link).length < 2),
    async does(link, world) {
      const groups = drawGroups(world.chance, link.view);
      const { invite, member } = await link.may("POST seat/team", { id: world.id(), groups });
      link.invitesTo(link.game.addSeat(link.seat.side, member), invite);
      teamHasChanged(link.seat);
    },
  },

  "gives a teammate other groups": {
    weight: 2,
    by: (world) => world.links((view, link) => leadsATeam(view) && membersOf(link).length > 0),
    async does(link, { chance }) {
      const seat = chance.oneOf(membersOf(link));
      const groups = drawGroups(chance, link.view, seat.member);
      const { invite } = await link.may(`PUT seat/team/${seat.member}`, { groups });
      if (invite) link.invitesTo(seat, invite);
      teamHasChanged(seat);
    },
  },

  "removes a teammate": {
    weight: 0.7,
    by: (world) => world.links(({ role }, link) => role !== "member" && membersOf(link).length > 0),
    does: (link, { chance }) => remove(link, chance.oneOf(membersOf(link))),
  },

  "leaves the team": {
    weight: 0.5,
    by: (world) => world.links(({ role }) => role === "member"),
    does: (link) => remove(link, link.seat),
  },
};
