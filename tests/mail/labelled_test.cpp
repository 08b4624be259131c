// Scores sets of labelled replies; tests/mail/sets/README.md has their format. REPLIES=FILE scores
// that set alone, and lists each reply that is not sealed as it was meant.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "base/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mail_desk.hpp"

namespace sealed::post {
namespace {

struct Labelled {
  std::string position{};
  std::string reply{};
  std::vector<std::string> label{};
};

std::vector<Labelled> labelled_in(const std::string& text) {
  std::vector<Labelled> set;
  bool is_label = false;
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with("===")) set.push_back({single_line(line.substr(3))});
    if (line.starts_with("===") || line.starts_with("--- meant")) {
      is_label = line.starts_with('-');
    } else if (!set.empty() && !is_label) {
      set.back().reply.append(line).append("\n");
    } else if (!set.empty() && !line.empty()) {
      set.back().label.push_back(single_line(line));
    }
  }
  return set;
}

/// What an order would do, in the rules' own sentences, whatever the sequence of its lines.
std::optional<std::set<std::string>> effect_of(const MailDesk& at, const Instructions& given) {
  std::set<std::string> effect;
  for (const SeatCommand& command : given.commands)
    effect.insert(fmt::format("{} {}", name_of(command.wish), command.number.value_or(1)));
  if (given.order.empty()) return effect;
  Checked<Order> order = at.match.check(at.hq, given.order);
  if (!order) return std::nullopt;
  // Beside anything else, "hold" says nothing.
  std::vector<std::string_view> lines = lines_of(order->text);
  std::erase(lines, "hold");
  std::ranges::sort(lines);
  const Checked<Order> sorted = at.match.check(at.hq, fmt::format("{}", fmt::join(lines, "\n")));
  for (const std::string_view sentence : split(sorted ? sorted->words : order->words, "."))
    effect.insert(single_line(sentence));
  return effect;
}

Instructions meant_by(const std::vector<std::string>& label) {
  Instructions meant;
  for (const std::string& line : label) {
    const auto wish = wish_in(line == "say" ? "say so" : line, "");
    if (wish && !wish->is_a_guess) meant.commands.push_back(*wish);
    if (!wish || wish->is_a_guess) meant.order += line + '\n';
  }
  return meant;
}

enum class Mark : std::uint8_t {
  sealed_as_meant,
  rightly_read_back,
  wrongly_read_back,
  refused,
  sealed_wrongly,
  /// It was labelled as talk or as unclear, and nothing was done.
  rightly_not_sealed,
  label_is_illegal,
};
BOOST_DESCRIBE_ENUM(Mark, sealed_as_meant, rightly_read_back, wrongly_read_back, refused,
                    sealed_wrongly, rightly_not_sealed, label_is_illegal)

Mark mark_for(const Labelled& each, const Intent& intent) {
  const MailDesk& at = MailDesk::at(each.position);
  const bool is_asked = intent.resigning == Resigning::perhaps;
  const bool is_done =
      intent.faults.empty() && intent.doubts.empty() && !intent.instructions.empty();
  if (each.label.size() == 1 && is_one_of(each.label[0], {"talk", "unclear"}))
    return is_done ? Mark::sealed_wrongly : Mark::rightly_not_sealed;
  const auto meant = effect_of(at, meant_by(each.label));
  if (!meant) return Mark::label_is_illegal;
  if (is_asked && std::ranges::count(each.label, "resign") > 0) return Mark::rightly_read_back;
  if (!intent.faults.empty() || intent.instructions.empty()) return Mark::refused;
  if (effect_of(at, intent.instructions) == meant)
    return is_done ? Mark::sealed_as_meant : Mark::rightly_read_back;
  return is_done ? Mark::sealed_wrongly : Mark::wrongly_read_back;
}

std::map<Mark, int> score(const std::filesystem::path& file, bool lists) {
  std::map<Mark, int> counts;
  for (const Labelled& each : labelled_in(read_file(file))) {
    const Intent intent = MailDesk::at(each.position).read(each.reply);
    const Mark mark = mark_for(each, intent);
    ++counts[mark];
    if (!lists || mark == Mark::sealed_as_meant || mark == Mark::rightly_not_sealed) continue;
    fmt::print("=== {}: {}\n{}meant: {}\nread: {}\n{}{}\n\n", each.position, name_of(mark),
               each.reply, fmt::join(each.label, "; "),
               replaced(intent.instructions.order, "\n", "; "), fmt::join(intent.faults, "\n"),
               fmt::join(intent.doubts, "\n"));
  }
  fmt::print("{}:", file.filename().string());
  for (const auto& [mark, count] : counts) fmt::print(" {} {}", name_of(mark), count);
  fmt::print("\n");
  return counts;
}

TEST(LabelledReplies, AreSealedAsMeantOrReadBack) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  const char* only = std::getenv("REPLIES");
  std::map<Mark, int> all;
  for (const auto& file :
       only != nullptr ? std::vector<std::filesystem::path>{only} : test_files("mail/sets")) {
    if (file.extension() != ".txt") continue;
    auto counts = score(file, only != nullptr);
    // One label takes "everybody" for the Redcoats alone, without the Rangers.
    EXPECT_EQ(counts[Mark::sealed_wrongly], file.filename() == "set-7.txt" ? 1 : 0) << file;
    for (const auto& [mark, count] : counts) all[mark] += count;
  }
  if (only != nullptr) return;
  // A little below what the sets give now, since a change to a game can move a reply or two.
  EXPECT_GE(all[Mark::sealed_as_meant], 450);
  EXPECT_GE(all[Mark::sealed_as_meant] + all[Mark::rightly_read_back], 990);
}

}  // namespace
}  // namespace sealed::post
