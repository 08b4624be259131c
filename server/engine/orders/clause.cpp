#include "engine/orders/clause.hpp"

#include <set>

#include "base/text.hpp"

namespace sealed::prose {
namespace {

/// A name, a number or the like, and how it stands to the one before it.
struct Value {
  const Token* token = nullptr;
  std::string lead{};
  /// Only idle words lie between the two, and perhaps a joint is among them.
  bool is_next = false;
  bool is_joined = false;
  bool is_excepted = false;
};

const std::vector<std::string>* ids_for(const Field& field, const Token& token) {
  auto found = token.names.find(field.of);
  if (found == token.names.end() && field.kind == FieldKind::square)
    found = token.names.find("square");
  return found == token.names.end() ? nullptr : &found->second;
}

class Filler {
 public:
  Filler(Clause start, const Prompt& prompt) : clause_(std::move(start)), prompt_(&prompt) {}

  std::optional<Clause> fill(const std::string& verb, Tokens tokens) {
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
      if (!note(verb, tokens.front(), tokens.size() > 1 ? tokens[1] : Token{})) return std::nullopt;
    }
    const Field* last = nullptr;
    for (std::span<const Value> values = values_; !values.empty(); values = values.subspan(1)) {
      last = field_for(values.front(), last, values.subspan(1));
      if (last != nullptr) give(values.front(), *last);
      if (last == nullptr && !can_be_spared(values.front())) ++clause_.left_over;
    }
    if (clause_.strangers + clause_.left_over > 0 ||
        is_one_of(next_.lead, {"by", "facing", "until"}))
      clause_.is_a_guess = true;
    return std::move(clause_);
  }

 private:
  const Field* first_field(auto test) const {
    const auto found = std::ranges::find_if(clause_.shape->fields, test);
    return found == clause_.shape->fields.end() ? nullptr : &*found;
  }

  bool has_lead(const std::string& lead) const {
    return !lead.empty() && first_field([&](const Field& field) { return field.lead == lead; });
  }

  bool is_open(const Field& field) const { return !clause_.command.has(field.name); }

  bool takes_several(const Field& field) const {
    const auto is_its_list = [&](const Field& each) {
      return each.kind == FieldKind::several_of && each.of == field.of;
    };
    return field.kind == FieldKind::several_of ||
           (clause_.shape->repeats && field.kind == FieldKind::one_of && field.of != "side" &&
            !first_field(is_its_list) &&
            (&field == clause_.shape->fields.data() || field.lead == "with"));
  }

  /// Whether it is the right kind of thing.
  bool holds(const Field& field, const Token& token) const {
    if (token.is_everybody())
      return takes_several(field) && is_one_of(field.lead, {"", "with", "for"}) &&
             (field.kind == FieldKind::several_of ||
              std::ranges::count(clause_.shape->fields, false, &Field::optional) > 1);
    return ids_for(field, token) != nullptr || (field.kind == FieldKind::number && token.number) ||
           (field.kind == FieldKind::point && token.point);
  }

  std::vector<std::string> offered(const Field& field, const Token& token) const {
    std::vector<std::string> ids =
        ids_for(field, token) != nullptr ? *ids_for(field, token) : std::vector<std::string>();
    std::erase_if(ids, [&](auto& id) { return !is_offered(*prompt_, *clause_.shape, field, id); });
    return ids;
  }

  /// Gives false if the token makes this no command.
  bool note(const std::string& verb, const Token& token, const Token& next) {
    // "North to C4" is only a bearing, and "all the decoys" are just those.
    if (token.is_everyday && token.role == Role::stranger && !token.is_a_verb &&
        next_.lead.empty() && next.lead == "to" && !token.names.contains("side"))
      return true;
    if (token.role == Role::all && (next.role == Role::troops || next.role == Role::name))
      return true;
    has_motion_ = has_motion_ || token.role == Role::motion;
    const bool leads = has_lead(token.lead) || has_lead(token.word);
    // "War" is Wardensville only where a place is expected.
    const bool is_faint = token.is_everyday && token.is_a_guess && next_.lead.empty() &&
                          !next.is({Role::lead, Role::motion});
    const bool has_a_place = !is_faint && first_field([&](const Field& field) {
                                            return holds(field, token);
                                          }) != nullptr;
    if (token.says(verb) && !leads && token.role != Role::rest) {
      clause_.is_a_guess = clause_.is_a_guess || token.is_a_guess;
      next_ = {};
    } else if (token.is_a_value() && (has_a_place || !token.is_everyday || token.is_everybody())) {
      next_.token = &token;
      values_.push_back(std::exchange(next_, {.is_next = true, .is_excepted = next_.is_excepted}));
    } else if (leads || token.role == Role::lead) {
      if (next_.lead != "then" || !has_lead("then"))
        next_.lead = has_lead(token.word) ? token.word : token.lead;
      next_.is_excepted = next_.is_excepted && !next_.is_next;
    } else if (token.role == Role::except ||
               (next.role == Role::name &&
                (token.word == "not" ||
                 (token.word == "but" && next_.is_next && values_.back().token->is_everybody())))) {
      next_ = {.is_excepted = true};
      clause_.is_a_guess = clause_.is_a_guess || token.word == "not";
    } else {
      return note_other(token);
    }
    return true;
  }

  bool note_other(const Token& token) {
    // A result tells of the past, and a standing order of what may come.
    if (token.role == Role::denial)
      return is_one_of(token.word, {"was", "were", "had", "last"}) &&
             std::ranges::count(prompt_->choices, "winner", &Choice::verb) > 0;
    if (token.role == Role::condition)
      return clause_.shape->standing || clause_.shape->verb.starts_with("on ");
    if (token.says("on contact") && is_one_of(clause_.shape->verb, {"stand", "retreat"}) &&
        token.role == Role::filler)
      return false;
    if (token.role == Role::hedge) clause_.is_a_guess = true;
    if (token.role == Role::joint) next_.is_joined = true;
    // In "Vaughan takes Hale to the hill", both go.
    if (token.role == Role::motion && !is_one_of(next_.lead, {"then", "with"}))
      next_ = {.lead =
                   values_.size() == 1 && is_one_of(token.word, {"takes", "leads", "take", "lead"})
                       ? "with"
                       : ""};
    if (!token.is({Role::stranger, Role::name, Role::troops}) || token.names.contains("side"))
      return token.word != "or";
    ++(token.role == Role::troops && token.verbs.empty() ? clause_.left_over : clause_.strangers);
    next_.is_next = next_.is_next && next_.is_joined;
    return token.verbs.empty() || !token.is_a_verb || token.is_a_guess;
  }

  const Field* field_for(const Value& value, const Field* last, std::span<const Value> later) {
    const Token& token = *value.token;
    if (value.is_excepted || (value.lead == "with" && !has_lead("with")))
      return first_field([&](const Field& field) {
        return holds(field, token) && takes_several(field) &&
               is_one_of(field.lead, {"", "with", "for"});
      });
    const bool goes_on =
        last != nullptr && value.is_next && holds(*last, token) &&
        (value.lead.empty() || (last->lead == "then" && is_one_of(value.lead, {"then", "to"})));
    if (goes_on && takes_several(*last) &&
        (!offered(*last, token).empty() ||
         (value.is_joined && last->kind == FieldKind::several_of)) &&
        (value.is_joined || last->kind == FieldKind::several_of))
      return last;
    const auto led = first_field([&](const Field& field) {
      return !value.lead.empty() && field.lead == value.lead && is_open(field) &&
             holds(field, token);
    });
    if (goes_on && value.is_joined && led == nullptr) clause_.is_a_guess = true;
    return led != nullptr ? led : unled_field_for(value, later);
  }

  /// The best of the open fields that no later lead claims. Of two places the first is the start.
  const Field* unled_field_for(const Value& value, std::span<const Value> later) const {
    const Token& token = *value.token;
    const bool is_a_count = token.number && token.names.empty();
    const Field* best = nullptr;
    int most = 0;
    for (const Field& field : clause_.shape->fields) {
      const auto is_rival = [&](const Value& each) { return holds(field, *each.token); };
      const auto claims = [&](const Value& each) {
        return is_rival(each) && !field.lead.empty() && each.lead == field.lead;
      };
      const auto twin = first_field([&](const Field& each) {
        return &each != &field && each.of == field.of && !is_open(each);
      });
      const bool is_a_start = field.name == "from" || field.lead == "from";
      const bool suits = is_a_start ? is_one_of(value.lead, {"", "at"}) && twin == nullptr
                         : is_a_count
                             ? value.lead != "to"
                             : is_one_of(value.lead, {"", "to", "at", "for", "then"}) ||
                                   token.is_everyday ||
                                   (value.lead == "from" && field.lead.empty() && !has_lead("to"));
      const bool is_extra =
          field.optional &&
          (field.lead == "by"     ? !is_a_count
           : field.lead == "then" ? value.lead != "to"
                                  : is_one_of(field.lead, {"for", "with"}) &&
                                        token.role == Role::all && value.lead.empty());
      if (!suits || is_extra || field.needs_its_lead() || !is_open(field) || !holds(field, token) ||
          std::ranges::any_of(later, claims))
        continue;
      const int rank =
          (ids_for(field, token) == nullptr || !offered(field, token).empty() ? 9 : 1) +
          (field.optional ? 0 : 2) +
          (is_a_start ? (std::ranges::any_of(later, is_rival) ? 4 : 0) : 1);
      if (rank > most) best = &field;
      most = std::max(most, rank);
    }
    return best;
  }

  /// Where somebody is, how strong he is, or "all" where a command can only be for all.
  bool can_be_spared(const Value& value) const {
    const Token& token = *value.token;
    if (value.is_excepted || token.is_a_guess || token.count > 0) return false;
    if (token.is_everybody())
      return !first_field(
          [&](const Field& field) { return holds(field, token) && !is_open(field); });
    const bool is_in_brackets =
        token.typed.ends_with(") ") && (token.number || token.names.contains("square"));
    return is_in_brackets ||
           (value.lead == "from" && token.role == Role::name && !has_lead("from") &&
            (has_lead("to") || clause_.shape->fields.empty())) ||
           (value.lead == "at" && !has_lead("at") &&
            spelling_of(prompt_->title).find(spelling_of(token.typed)) != std::string::npos);
  }

  /// The field as each form of the verb has it.
  std::vector<const Field*> forms_of(const Field& field) const {
    const auto index = static_cast<std::size_t>(&field - clause_.shape->fields.data());
    std::vector<const Field*> fields;
    for (const Choice& form : prompt_->choices) {
      if (form.verb == clause_.shape->verb && index < form.fields.size())
        fields.push_back(&form.fields[index]);
    }
    return fields;
  }

  int count_offered(const Field& field) const {
    std::set<std::string_view> ids;
    for (const Field* each : forms_of(field))
      ids.insert(each->options.begin(), each->options.end());
    return static_cast<int>(ids.size());
  }

  /// Of several decoys, "his decoy" is the one that can go with him.
  void keep_those_beside(const std::string& first, const Field& field,
                         std::vector<std::string>& ids) const {
    const auto is_apart = [&](const std::string& id) {
      return std::ranges::none_of(forms_of(field), [&](const Field* each) {
        return each->offers(first) && each->offers(id);
      });
    };
    if (field.kind == FieldKind::several_of && !std::ranges::all_of(ids, is_apart))
      std::erase_if(ids, is_apart);
  }

  /// Whether the token leaves no doubt that these are meant, out of all that it could name.
  static bool is_plainly(const std::vector<std::string>& ids, const Token& token,
                         const std::vector<std::string>& named) {
    if (token.count != 0) return token.count == any_count || token.count == std::ssize(ids);
    // Where things are called by their kind, "gun" and "decoys" will do.
    const auto is_their_kind = [&](const std::string& stem) {
      return ids[0].starts_with(stem + '-');
    };
    if (token.role == Role::troops && std::ranges::any_of(stems_of(token.word), is_their_kind))
      return ids.size() == 1 || token.word.ends_with('s');
    return !token.is_a_guess &&
           (token.is_partial && token.word.ends_with('s') ? ids : named).size() == 1;
  }

  void give(const Value& value, const Field& field) {
    const Token& token = *value.token;
    // What is for the whole army need not say so.
    if (field.optional && field.lead == "for" && token.role == Role::all && token.count <= 0 &&
        std::ranges::none_of(values_, &Value::is_excepted))
      return;
    Argument& argument = clause_.command.arguments[field.name];
    // "All those at Thuin" may be who is to go, and not where to.
    if (field.lead == "to" && value.lead == "at" && !has_motion_) clause_.is_a_guess = true;
    if (token.is_everybody()) {
      // "Jackson and his men" are not the whole army.
      clause_.is_a_guess = clause_.is_a_guess || token.role == Role::men ||
                           (token.count > 0 && token.count != count_offered(field)) ||
                           !argument.ids.empty() || value.is_excepted;
      argument.all = argument.ids.empty() || (!field.verbatim && token.role != Role::rest);
      clause_.is_for_the_rest = token.role == Role::rest && field.lead.empty();
    } else if (ids_for(field, token) == nullptr) {
      argument = {.number = token.number, .point = token.point};
      // The 3 of "Foot 1-3" was typed as part of the name.
      clause_.is_a_guess = clause_.is_a_guess || token.typed.empty();
    } else {
      std::vector<std::string> ids = offered(field, token);
      if (ids.empty()) ids = *ids_for(field, token);
      if (!argument.ids.empty()) keep_those_beside(argument.ids[0], field, ids);
      if (!is_plainly(ids, token, *ids_for(field, token))) clause_.is_a_guess = true;
      if (ids.size() > 1 && !takes_several(field)) ++clause_.left_over;
      if (argument.all && !value.is_excepted)
        clause_.is_a_guess = std::exchange(argument.all, false);
      std::vector<std::string>& list = value.is_excepted ? argument.except : argument.ids;
      std::ranges::copy_if(ids, std::back_inserter(list),
                           [&](auto& id) { return std::ranges::count(list, id) == 0; });
    }
  }

  Clause clause_;
  const Prompt* prompt_;
  std::vector<Value> values_;
  /// What has been seen of the value that is to come.
  Value next_;
  bool has_motion_ = false;
};

}  // namespace

bool is_offered(const Prompt& prompt, const Choice& shape, const Field& field,
                const std::string& id) {
  const auto index = static_cast<std::size_t>(&field - shape.fields.data());
  return std::ranges::any_of(prompt.choices, [&](const Choice& form) {
    return form.verb == shape.verb && index < form.fields.size() && form.fields[index].offers(id);
  });
}

std::optional<Clause> fill(Clause start, const std::string& verb, Tokens tokens,
                           const Prompt& prompt) {
  return Filler(std::move(start), prompt).fill(verb, tokens);
}

}  // namespace sealed::prose
