#include "referee/records/replays.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"

namespace sealed {

std::shared_ptr<LongText> history_of(storage::Reader& reader, const HostedGame& game, Viewer viewer,
                                     FrameRange range) {
  Deflater json;
  json.add(fmt::format(R"({{"as":{},"from":{},"frames":[)", to_json(game.info().name_for(viewer)),
                       range.from));
  const bool over = game.status() == Status::over;
  int total = 0;
  if (game.books.log.events > 0) {
    history(load_log(reader, game), viewer, [&](Frame& frame) {
      if (!over) frame.event.reset();
      const int place = total++ - range.from;
      if (place >= 0 && place < range.count) json.add((place == 0 ? "" : ",") + to_json(frame));
    });
  }
  json.add(fmt::format(R"(],"total":{}}})", total));
  return std::make_shared<PackedText>(json.finish());
}

Record record_of(storage::Reader& reader, const HostedGame& game) {
  const Charter& charter = *game.charter;
  Record record;
  record.game = charter.game;
  record.options = charter.settled();
  record.seed = charter.seed;
  record.secret = charter.secret;
  record.events = load_log(reader, game).events;
  for (const Side side : both_sides) {
    const Seat& seat = game.commander(side);
    record.players[charter.side(side).id] = {seat.name, seat.computer, seat.entropy};
  }
  if (const Seat* umpire = game.umpire()) record.umpire = umpire->name;
  return signed_record(std::move(record), *charter.ruleset, charter.signing_seed());
}

}  // namespace sealed
