#include "engine/orders/prose.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/orders/canonical_line.hpp"
#include "engine/orders/entries.hpp"
#include "engine/orders/new_names.hpp"

namespace sealed::prose {
namespace {

// These are for the lines that are not canonical, which are slow to read.
constexpr std::size_t most_words = 3000;
/// Folding one of these to plain letters takes a hundred times as long as reading a plain one.
constexpr std::ptrdiff_t most_special_characters = 2000;
/// A step is a look at one token for one verb. A long, chatty sheet takes a tenth of these.
constexpr std::ptrdiff_t most_steps = 150'000;
constexpr std::ptrdiff_t steps_to_fit = 100;
/// Enough for a command that names sixty counters.
constexpr std::size_t longest_run = 140;

bool any_is(Tokens tokens, std::initializer_list<Role> roles) {
  return std::ranges::any_of(tokens, [&](const Token& each) { return each.is(roles); });
}

bool has_substance(const Token& token) { return token.is_a_value() || !token.verbs.empty(); }
bool is_strange(const Token& token) {
  return token.role == Role::stranger && !has_substance(token);
}

/// Those up to the next joint, colon or "then".
Tokens first_piece(Tokens tokens) {
  return {tokens.begin(),
          std::find_if(tokens.begin() + 1, tokens.end(), std::mem_fn(&Token::parts_clauses))};
}

/// As "to screen the pike" and "so wish me luck" do, or else it is a courtesy.
bool says_why(Tokens piece) {
  const Token& first =
      piece.size() > 1 && is_one_of(piece[0].word, {",", ":"}) ? piece[1] : piece[0];
  return first.role == Role::courtesy || is_one_of(first.lead, {"to", "for", "at"}) ||
         is_one_of(first.word, {"so", "because", "as", "since", "seeing", "before", "where",
                                "sorry", "please", "i", "it", "that"});
}

/// The plain and cautious test of whether words that are no order may yet bear on one.
bool is_of_the_game(Tokens piece, bool is_beside_an_order, bool is_after_one) {
  const Tokens said{std::ranges::find_if_not(piece, &Token::is_idle), piece.end()};
  if (said.empty()) return false;
  const Token& first = said.front();
  const bool is_known = std::ranges::none_of(said, is_strange);
  const auto matters = [&](const Token& each) {
    if (each.role == Role::name) return !each.is_everyday || (is_known && said.size() > 1);
    if (each.is_a_verb && each.is_a_guess)
      return &each == &first &&
             (said.size() <= 2 || std::ranges::count(said, "to", &Token::lead) > 0);
    return each.is({Role::troops, Role::rest}) ||
           (each.is_everybody() && any_is(said, {Role::motion})) ||
           (each.is_a_verb && &each == &first) ||
           (!each.verbs.empty() && !each.is_idle() &&
            (is_known || &each == &first || (!each.says("hold") && each.role != Role::motion))) ||
           (is_after_one &&
            (each.role == Role::regret ||
             (each.is_a_value() && !each.is_everybody() &&
              (is_known || (each.number && &each != &first && (&each - 1)->role == Role::lead)))));
  };
  const bool adds = (said.size() <= 3 && said.back().word == "too") ||
                    (is_beside_an_order && std::ranges::any_of(said, [](const Token& each) {
                       return each.number.has_value();
                     }));
  return std::ranges::any_of(said, matters) || (is_after_one && adds) ||
         (is_beside_an_order && (any_is(said, {Role::condition, Role::hedge, Role::except}) ||
                                 (is_after_one && !says_why(piece)))) ||
         (is_after_one && (first.is({Role::condition, Role::except, Role::hedge}) ||
                           (is_known && (first.role == Role::motion ||
                                         is_one_of(first.word, {"no", "not", "don", "never"}))) ||
                           (first.role == Role::motion &&
                            (said.size() <= 2 || any_is(said, {Role::lead, Role::condition})))));
}

class ProseReader {
 public:
  explicit ProseReader(const Hearing& hearing) : hearing_(&hearing), prompt_(hearing.prompt) {
    for (const Choice& form : prompt_->choices) {
      if (std::ranges::count(shapes_, form.verb, &Choice::verb) == 0) shapes_.push_back(&form);
    }
  }

  Reading read(const std::vector<ProseLine>& lines) {
    for (const ProseLine& line : lines) {
      ++line_;
      is_earlier_ = line.is_earlier;
      for (const std::string_view part : split(line.text, ";")) {
        if (auto limit = read_part(part, line.is_aside))
          return {{}, {{Doubt::Kind::fault, line_, "", *limit}}};
      }
    }
    reading_.is_exact = std::ranges::count(entries_, 0, &Entry::sentence) == std::ssize(entries_);
    add_up(std::move(entries_), *hearing_, reading_);
    const auto stands = [&](const Command& each) { return form_of(each, *prompt_).standing; };
    if (!reading_.commands.empty() && std::ranges::all_of(reading_.commands, stands) &&
        !reading_.has(Doubt::Kind::fault))
      reading_.doubts.push_back({Doubt::Kind::fault, 0, "",
                                 "A standing order is not an order by itself. " +
                                     hearing_->reader(Reasons::wanted).offer()});
    std::ranges::stable_sort(reading_.doubts, {}, [](const Doubt& each) {
      return static_cast<unsigned>(each.line - 1);
    });
    return std::move(reading_);
  }

 private:
  /// Gives the limit that it passes, if any.
  std::optional<std::string> read_part(std::string_view part, bool is_aside) {
    auto command =
        part.empty() ? std::nullopt : read_canonical_line(part, *prompt_, *hearing_->glossary);
    special_characters_ +=
        command ? 0 : std::ranges::count_if(part, [](unsigned char byte) { return byte >= 0xC0; });
    if (special_characters_ > most_special_characters)
      return fmt::format("An order can have at most {} accented or special characters.",
                         most_special_characters);
    const std::vector<Word> words = split_words(command ? "" : part);
    words_ += words.size();
    if (words_ > most_words) return fmt::format("An order can have at most {} words.", most_words);
    if (!words.empty()) {
      // A mail's examples have an arrow, which may be copied with them.
      const bool has_an_arrow = words.size() > 1 && words[0].text == "→";
      auto exact = hearing_->reader(Reasons::unwanted)
                       .read(Words(words).subspan(has_an_arrow ? 1 : 0),
                             hearing_->wording == Wording::stored && has_blank(part));
      if (exact) command = std::move(*exact);
    }
    if (command) {
      const Choice* shape = *std::ranges::find(shapes_, command->verb, &Choice::verb);
      take({{shape, std::move(*command), is_aside}, std::string(part)}, 0);
    } else if (!words.empty() && can_afford(words.size())) {
      const auto sentences = sentences_of(part, *prompt_, *hearing_->glossary);
      if (sentences.empty())
        reading_.doubts.push_back({Doubt::Kind::talk, line_, std::string(part)});
      for (const auto& sentence : sentences) read_sentence(sentence, is_aside);
    }
    if (entries_.size() > prompt_->most_commands)
      return fmt::format("An order can have at most {} commands.", prompt_->most_commands);
    if (steps_ > most_steps)
      return "This is too much to make out. Write each command on a line of its own, with its verb "
             "first.";
    return std::nullopt;
  }

  /// Any word may take a search of the names, and a map may have thousands.
  bool can_afford(std::size_t words) {
    constexpr std::size_t names_in_a_step = 10;
    for (const std::string& noun :
         names_ > 0 ? std::vector<std::string>() : hearing_->glossary->nouns())
      names_ += hearing_->glossary->ids(noun).size();
    steps_ += static_cast<std::ptrdiff_t>(words * names_ / names_in_a_step);
    return steps_ <= most_steps;
  }

  void read_sentence(Tokens sentence, bool is_aside) {
    ++sentence_;
    const bool was_ordered = !entries_.empty();
    // "Could you" only asks politely.
    is_doubted_ = is_aside || (sentence.back().word == "?" &&
                               std::ranges::none_of(sentence, [](const Token& each) {
                                 return each.word == "please" || fold(each.typed).ends_with("you ");
                               }));
    std::vector<Tokens> unread;
    bool orders = false;
    const Token* first_order = nullptr;
    for (Tokens rest = sentence; !rest.empty() && steps_ <= most_steps;) {
      const Tokens piece = first_piece(rest);
      regrets_ = regrets_ || (!entries_.empty() && any_is(piece, {Role::regret}));
      const std::size_t taken = std::ranges::any_of(piece, has_substance) ? take_run(rest) : 0;
      // In "Smith and Ashby to Luray", Smith was meant to go.
      if (taken > 1 && !orders && !unread.empty() &&
          (is_strange(unread.back().back()) ||
           is_one_of(unread.back().back().word, {"he", "she", "they"})) &&
          !any_is(unread.back(), {Role::courtesy}) && rest[1].role == Role::name)
        entries_.back().is_a_guess = true;
      if (taken == 0) unread.push_back(piece);
      if (taken > 0 && !orders) first_order = rest.data();
      orders = orders || taken > 0;
      rest = rest.subspan(taken == 0 ? piece.size() : taken);
    }
    const auto matters = [&](Tokens piece) {
      return is_aside ? was_ordered && any_is(piece, {Role::regret})
                      : is_of_the_game(piece, orders,
                                       orders ? piece.data() > first_order : was_ordered) ||
                            (was_ordered && any_is(piece, {Role::regret}));
    };
    // A heading, or a line of a form that was left blank, says nothing.
    if (!orders && as_typed(sentence).ends_with(':') &&
        !any_is(sentence, {Role::condition, Role::denial, Role::regret}) &&
        std::ranges::count_if(sentence, has_substance) <= 2)
      return;
    for (const Tokens piece : orders ? unread : std::vector{sentence}) {
      const bool is_left_out = orders ? matters(piece) : std::ranges::any_of(unread, matters);
      if (is_left_out || !std::ranges::all_of(piece, &Token::is_idle))
        reading_.doubts.push_back(
            {is_left_out ? Doubt::Kind::left_out : Doubt::Kind::talk, line_, as_typed(piece)});
    }
  }

  /// How many of the tokens it took as a command. Best is the longest run in which every word has
  /// its place, then the shortest that has not, and then one that ends in the middle of a clause.
  std::size_t take_run(Tokens tokens) {
    std::vector<std::size_t> cuts;
    for (std::size_t at = std::min(tokens.size(), longest_run); at > 0; --at) {
      if (has_substance(tokens[at - 1])) cuts.push_back(at);
    }
    const auto tail_at = [&](std::size_t cut) {
      return first_piece(tokens.subspan(cut - 1)).subspan(1);
    };
    const auto is_spare = [](const Token& each) {
      return !has_substance(each) &&
             (each.is_idle() || each.is({Role::lead, Role::motion, Role::regret}));
    };
    std::vector<std::size_t> ends;
    for (const std::size_t cut : cuts) {
      const Tokens tail = tail_at(cut);
      const bool is_whole = std::ranges::all_of(tail, is_spare);
      const bool ends_here = !is_whole && tokens[cut - 1].is_a_value() && says_why(tail) &&
                             !is_of_the_game(tail, true, true);
      if (std::ranges::none_of(tail, has_substance)) ends.insert(ends.begin(), cut + tail.size());
      const std::size_t length = is_whole ? cut + tail.size() : cut;
      if ((is_whole || ends_here) && read_run(tokens.first(length), false)) return length;
    }
    for (const std::size_t cut : cuts) {
      const Tokens tail = tail_at(cut);
      if (tail.size() > 1 && tokens[cut - 1].role == Role::name &&
          std::ranges::any_of(tail, has_substance) &&
          (tail[0].role != Role::lead || any_is(tail, {Role::stranger})) && cut > 2 &&
          read_run(tokens.first(cut), false))
        return cut;
    }
    for (std::size_t end : ends) {
      // A list goes on for as long as it has nothing but names.
      while (end < tokens.size() && tokens[end - 1].role == Role::name &&
             first_piece(tokens.subspan(end)).back().role == Role::name &&
             std::ranges::count_if(first_piece(tokens.subspan(end)),
                                   std::not_fn(&Token::is_idle)) == 1)
        end += first_piece(tokens.subspan(end)).size();
      if (read_run(tokens.first(end), true)) return end;
    }
    return 0;
  }

  std::optional<Entry> filled(Clause start, const std::string& verb, Tokens run) {
    constexpr int most_strangers = 5;
    steps_ += std::ssize(run);
    start.strangers = start.left_over = 0;
    const auto clause =
        steps_ > most_steps ? std::nullopt : fill(std::move(start), verb, run, *prompt_);
    if (!clause || clause->strangers > (may_stray_ ? most_strangers : 0) ||
        clause->left_over > (may_stray_ && !verb.empty() ? 1 : 0))
      return std::nullopt;
    return Entry{*clause};
  }

  bool fits(const Clause& clause) {
    steps_ += steps_to_fit;
    return static_cast<bool>(commands_of(clause, *hearing_, Reasons::unwanted));
  }

  /// In "Victory sails to D5 and fires at Orion", the second verb has the subject of the first.
  std::optional<Entry> with_last_subject(const Choice& shape, Tokens run) {
    const auto counted = std::ranges::find_if(
        run, [](const Token& each) { return each.count > 1 && !each.is_partial; });
    const bool refers = counted != run.end() || std::ranges::any_of(run, [](const Token& each) {
                          return is_one_of(each.word, {"they", "them", "he", "she"});
                        });
    if (entries_.empty() || entries_.back().shape->fields.empty() ||
        (entries_.back().sentence != sentence_ && !refers))
      return std::nullopt;
    const Entry& last = entries_.back();
    // "Both" and "all three" reach back over as many commands as it takes.
    Argument subject = last.subject();
    const int count = counted == run.end() ? 0 : counted->count;
    for (auto each = entries_.rbegin() + 1;
         each != entries_.rend() && each->shape == last.shape && std::ssize(subject.ids) < count;
         ++each) {
      const std::vector<std::string> ids = each->subject().ids;
      subject.ids.insert(subject.ids.begin(), ids.begin(), ids.end());
    }
    if (count > 0 && std::ssize(subject.ids) != count) return std::nullopt;
    std::vector<Token> rest(run.begin(), run.end());
    std::erase_if(rest, [](const Token& each) { return each.count > 1 && !each.is_partial; });
    for (const Field& field : shape.fields) {
      if (field.of != last.shape->fields[0].of || !is_one_of(field.lead, {"", "with", "for"}) ||
          (field.optional && !refers) || shape.verb == "losses")
        continue;
      auto entry =
          filled({&shape, {"", {{field.name, subject}}}, last.sentence != sentence_ && count == 0},
                 shape.verb, rest);
      if (entry && entry->left_over == 0 && fits(*entry)) return entry;
    }
    return std::nullopt;
  }

  /// Each way to read it, the likeliest first: by each verb in it, as who holds, and by no verb.
  std::vector<Entry> readings_of(Tokens run) {
    std::vector<Entry> readings;
    const auto says = [&](const std::string& verb) {
      return std::ranges::any_of(run, [&](const Token& each) { return each.says(verb); });
    };
    for (const Choice* shape : shapes_) {
      if (!says(shape->verb)) continue;
      auto entry = with_last_subject(*shape, run);
      if (!entry) entry = filled({shape}, shape->verb, run);
      if (entry && shape->verb == "hold" && std::ranges::any_of(run, [](const Token& each) {
            return each.is_everybody() || each.role == Role::name;
          }))
        entry.reset();
      if (entry) readings.push_back(*entry);
    }
    if (auto entry = says("hold") ? filled({shapes_[0]}, "hold", run) : std::nullopt;
        entry && !entry->command.arguments.empty()) {
      // To be kept at a place is to be deployed there, and to carry on to one is to march.
      const Field& last =
          entry->shape->fields[std::min<std::size_t>(1, entry->shape->fields.size() - 1)];
      entry->rests = !((last.lead == "at" || any_is(run, {Role::motion})) && fits(*entry));
      // To hold a place may be to take it.
      const bool names_a_place = entry->command.arguments.size() > 1 ||
                                 !entry->shape->fields[0].lead.empty() ||
                                 !entry->command.has(entry->shape->fields[0].name);
      if (entry->rests && names_a_place && std::ranges::count(run, "at", &Token::lead) == 0)
        entry->is_a_guess = true;
      readings.push_back(*entry);
    }
    // A verb that takes every value is meant, even if that cannot be ordered.
    if (std::ranges::any_of(readings, [](const Entry& each) {
          return each.left_over == 0 && !each.command.arguments.empty();
        }))
      return readings;
    const bool goes =
        std::ranges::count(run, "to", &Token::lead) > 0 || any_is(run, {Role::motion});
    std::optional<std::size_t> first;
    for (const Choice* shape :
         any_is(run, {Role::name, Role::troops}) ? shapes_ : std::vector<const Choice*>()) {
      const bool is_usual =
          shape == shapes_[0] || std::ranges::count(shape->fields, "to", &Field::lead) > 0;
      const auto needs = std::ranges::count(shape->fields, false, &Field::optional);
      auto entry = shape->standing || shape->needs_its_verb || needs < (is_usual ? 1 : 2)
                       ? std::nullopt
                       : filled({shape}, "", run);
      const bool is_bare = entry && entry->command.arguments.size() < 2;
      if (!entry || (is_bare && (!is_usual || (!goes && needs > 1))) ||
          (!is_usual && !fits(*entry)))
        continue;
      entry->is_faint = is_bare && !regrets_ && (!goes || entry->is_a_guess || needs > 1);
      const bool is_withheld = std::ranges::any_of(run, &Token::is_a_verb) &&
                               std::ranges::count(prompt_->withheld, "move", &Withheld::verb) > 0;
      if ((goes && !is_usual) || (is_bare && shape != shapes_[0]) || is_withheld)
        entry->is_a_guess = true;
      readings.push_back(*entry);
      if (!fits(*entry)) continue;
      if (!first) first = readings.size() - 1;
      readings[*first].verbs.push_back(quoted_extract(shape->verb));
      if (readings[*first].verbs.size() > 1) readings[*first].is_a_guess = true;
    }
    std::ranges::stable_sort(readings, {}, &Entry::left_over);
    return readings;
  }

  /// Guesses that a list which was not given is everybody, and a start the only one that would do.
  bool supply(Entry& entry) {
    for (const Choice& form : prompt_->choices) {
      if (form.verb != entry.shape->verb || entry.is_a_guess) continue;
      Entry tried = entry;
      for (const Field& field : form.fields) {
        if (field.optional || tried.command.has(field.name)) continue;
        if (field.kind == FieldKind::several_of) tried.command.arguments[field.name].all = true;
        if (field.kind == FieldKind::one_of && field.options.size() == 1)
          tried.command.arguments[field.name].ids = field.options;
      }
      if (!fits(tried)) continue;
      (entry = tried).is_a_guess = true;
      return true;
    }
    return false;
  }

  /// "Facing east" or "Ewell too" adds to the last command, and "make that Luray" changes it.
  bool amend(Tokens run, bool replaces) {
    if (entries_.empty() || entries_.back().rests || may_stray_ ||
        std::ranges::none_of(run, &Token::is_a_value) ||
        std::ranges::any_of(run,
                            [](const Token& each) { return each.says("hold") && !each.is_idle(); }))
      return false;
    Entry& last = entries_.back();
    std::vector<Token> tokens(run.begin(), run.end());
    const bool adds = std::ranges::any_of(run, [](const Token& each) {
      return is_one_of(each.word, {"too", "also", "as", "likewise"}) ||
             each.word.starts_with("follow");
    });
    if (adds) tokens.insert(tokens.begin(), {Role::lead, "with", "with"});
    auto changed = filled(replaces ? Clause{last.shape} : last, last.shape->verb, tokens);
    if (changed && replaces) changed->command.arguments.merge(Command(last.command).arguments);
    if (!changed || !fits(*changed) ||
        (!replaces && !adds && changed->command.arguments.size() == last.command.arguments.size() &&
         !any_is(run, {Role::except, Role::denial}) && run[0].lead.empty() &&
         !any_is(first_piece(run), {Role::lead})))
      return false;
    static_cast<Clause&>(last) = *changed;
    last.is_a_guess = last.is_a_guess || replaces || last.sentence != sentence_;
    last.typed += " … " + as_typed(run);
    regrets_ = false;
    return true;
  }

  /// "There" is where the last command leads, which a standing order may be for.
  void put_there(Entry& entry) {
    const auto at = std::ranges::find(entry.shape->fields, "at", &Field::lead);
    if (entries_.empty() || at == entry.shape->fields.end() || entry.command.has(at->name)) return;
    Entry placed = entry;
    for (const Field& field : entries_.back().shape->fields) {
      if (field.of == at->of && entries_.back().command.has(field.name))
        placed.command.arguments[at->name] = entries_.back().command.at(field.name);
    }
    if (fits(placed) || (entry.shape->needs_its_verb && entries_.back().sentence == sentence_))
      entry = placed;
  }

  /// One that the prompt does not offer is taken too, as a fault, if it lacks nothing.
  bool read_run(Tokens run, bool may_stray) {
    may_stray_ = may_stray;
    if (!regrets_ && amend(run, false)) return true;
    std::vector<Entry> readings = readings_of(run);
    const auto is_whole = [](const Entry& each) {
      return std::ranges::all_of(each.shape->fields, [&](const Field& field) {
        return field.optional || field.lead == "from" || each.command.has(field.name);
      });
    };
    auto best =
        std::ranges::find_if(readings, [&](const Entry& each) { return each.rests || fits(each); });
    if (best == readings.end() && regrets_ && (amend(run, true) || amend(run, false))) return true;
    if (best == readings.end())
      best = std::ranges::find_if(readings, [&](Entry& each) { return supply(each); });
    if (best == readings.end())
      best = std::ranges::find_if(readings, [&](const Entry& each) {
        return !may_stray && !each.is_faint && !each.command.arguments.empty() && is_whole(each);
      });
    if (best == readings.end()) return false;
    const bool is_bare = best->command.arguments.empty();
    // A word such as "undecided" gains nothing from the talk that comes before it.
    if (is_bare && may_stray && std::ranges::none_of(first_piece(run), [&](const Token& each) {
          return each.says(best->shape->verb);
        }))
      return false;
    // In "Guards to Holt and dig in", the only place that is on offer may not be the one meant.
    const bool leaves_it_unsaid = best->shape->needs_its_verb && !entries_.empty() &&
                                  std::ranges::any_of(best->shape->fields, [&](const Field& each) {
                                    return !each.optional && !best->command.has(each.name);
                                  });
    const bool is_there = leaves_it_unsaid || (best->shape->standing &&
                                               std::ranges::count(run, "there", &Token::word) > 0);
    if (is_there) put_there(*best);
    // "He" may be the enemy, or one more who is to go.
    const bool is_his = is_one_of(run[run[0].parts_clauses() && run.size() > 1 ? 1 : 0].word,
                                  {"he", "she", "they"}) &&
                        any_is(run, {Role::name});
    const bool regrets_midway = !regrets_ && !entries_.empty() && any_is(run, {Role::regret});
    best->is_a_guess = best->is_a_guess || is_doubted_ || regrets_midway || is_there || is_his;
    best->is_faint = best->is_faint || ((is_bare || best->rests) && best->strangers > 0) ||
                     (is_bare && best->shape->verb == "hold" && !regrets_);
    // As in "march to the hill and wait there".
    if (is_bare && best->shape->verb == "hold" && !best->is_a_guess && !entries_.empty() &&
        entries_.back().sentence == sentence_)
      return true;
    best->typed = as_typed(run);
    take(std::move(*best), sentence_);
    return true;
  }

  /// After a regret, it takes the place of whatever was ordered for the same subject.
  void take(Entry entry, int sentence) {
    entry.line = line_;
    entry.sentence = sentence;
    entry.is_earlier = is_earlier_;
    const auto clashes = [&](const Entry& earlier) {
      if (!go_together(*earlier.shape, *entry.shape) ||
          (entry.shape->verb == "hold" && !earlier.shape->standing))
        return true;
      const bool start_apart = earlier.command.has("from") && entry.command.has("from") &&
                               earlier.command.ids("from") != entry.command.ids("from");
      return earlier.rivals(entry) && !start_apart &&
             (earlier.subject().ids == entry.subject().ids ||
              entry.shape->fields.front().lead == "to");
    };
    if (std::exchange(regrets_, false) && std::erase_if(entries_, clashes) > 0)
      entry.is_a_guess = true;
    std::erase_if(entries_, [&](const Entry& each) {
      return each.is_earlier && !is_earlier_ && (!entry.is_faint || entry.shape->verb == "hold") &&
             clashes(each);
    });
    entries_.push_back(std::move(entry));
  }

  const Hearing* hearing_;
  const Prompt* prompt_;
  /// The first form of each verb.
  std::vector<const Choice*> shapes_;
  std::vector<Entry> entries_;
  Reading reading_;
  int line_ = 0;
  int sentence_ = 0;
  bool is_earlier_ = false;
  /// Something has been taken back since the last entry.
  bool regrets_ = false;
  /// Whatever the sentence orders is a guess.
  bool is_doubted_ = false;
  /// The run may have words that are not understood.
  bool may_stray_ = false;
  std::size_t words_ = 0;
  std::size_t names_ = 0;
  std::ptrdiff_t special_characters_ = 0;
  std::ptrdiff_t steps_ = 0;
};

/// Reads with a glossary that also has the names which the lines give.
auto with_new_names(const std::vector<ProseLine>& lines, const Hearing& hearing, auto read) {
  std::vector<Term> terms = new_names_in(lines, *hearing.prompt, *hearing.glossary);
  if (terms.empty()) return read(hearing);
  const Glossary glossary = hearing.glossary->with(std::move(terms));
  Hearing wider = hearing;
  wider.glossary = &glossary;
  return read(wider);
}

}  // namespace
}  // namespace sealed::prose

namespace sealed {

std::vector<ProseLine> prose_of(std::string_view text) {
  std::vector<ProseLine> lines;
  for (const std::string_view line : lines_of(text)) lines.push_back({std::string(line)});
  return lines;
}

std::string Doubt::in_words() const {
  const std::string quoted = quoted_extract(typed);
  if (kind == Kind::guess)
    return single_line(fmt::format("{} was taken to mean {}. {}", quoted, reason, choice));
  if (kind == Kind::fault) return typed.empty() ? reason : fmt::format("{}: {}", quoted, reason);
  return single_line(fmt::format("{} was left out. {}", quoted, reason));
}

Reading read_prose(const std::vector<ProseLine>& lines, const Hearing& hearing) {
  return prose::with_new_names(
      lines, hearing, [&](const Hearing& wider) { return prose::ProseReader(wider).read(lines); });
}

std::string Hearing::reason_against(std::string_view text) const {
  const std::vector<Word> words = split_words(text);
  if (words.empty()) return "";
  const auto command = prose::with_new_names(prose_of(text), *this, [&](const Hearing& wider) {
    return wider.reader(Reasons::wanted).read(words);
  });
  return command ? "" : command.error().reason;
}

}  // namespace sealed
