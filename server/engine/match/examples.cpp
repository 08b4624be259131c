#include "engine/match/examples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "engine/match/results.hpp"
#include "engine/orders/command_reader.hpp"

namespace sealed {
namespace {

constexpr int random_orders_tried = 3;
constexpr int tries_for_a_verb = 12;
constexpr std::size_t most_names = 2;

Command any_command_in(const Choice& form, const Glossary& glossary, Random& random) {
  Command command{form.verb};
  for (const Field& field : form.fields) {
    if (field.optional && &field != &form.fields.front()) continue;
    Argument& argument = command.arguments[field.name];
    if (field.kind == FieldKind::number) {
      argument.number = std::max((field.min.value_or(0) + field.max.value_or(0)) / 2,
                                 std::min(1, field.max.value_or(0)));
    } else if (field.any) {
      argument.ids = {random.pick(glossary.ids(field.of))};
    } else if (!field.options.empty()) {
      argument.ids = {random.pick(field.options)};
    } else {
      argument.point = Point{10 * random.below(field.extent.value_or(Point{}).x / 10 + 1),
                             10 * random.below(field.extent.value_or(Point{}).y / 10 + 1)};
    }
  }
  return command;
}

class Finder {
 public:
  Finder(const Perspective& seen, const Prompt& prompt) : seen_(&seen), prompt_(&prompt) {}

  bool has(const std::string& verb) const { return found_.contains(verb); }
  const std::string& text_of(const std::string& verb) const { return found_.at(verb); }

  Checked<Commands> read(const std::string& text) const {
    return read_order(text, *prompt_, seen_->glossary(), seen_->counsel());
  }

  /// With fewer names in its lists and a landmark for a point, if that is legal too.
  void consider(const Command& command) {
    if (has(command.verb)) return;
    const Choice& shape = *std::ranges::find(prompt_->choices, command.verb, &Choice::verb);
    Command simpler = command;
    for (const Field& field : shape.fields) {
      if (!simpler.has(field.name)) continue;
      Argument& argument = simpler.arguments[field.name];
      if (argument.point && !field.options.empty())
        argument = {{field.options[found_.size() % field.options.size()]}};
      argument.ids.resize(std::min(argument.ids.size(), most_names));
    }
    for (const Command& each : {simpler, command}) {
      std::string text = in_names(each, shape, seen_->glossary());
      const auto commands = read(shape.standing ? prompt_->default_ + "\n" + text : text);
      if (!commands || !is_legal(*commands)) continue;
      found_.emplace(command.verb, std::move(text));
      return;
    }
  }

 private:
  /// These two are the engine's own, and are legal whenever they are offered.
  bool is_legal(const Commands& commands) const {
    if (is_one_of(commands.back().verb, {confirm_verb, quick_verb})) return true;
    const Checked<Order> order = seen_->check(commands);
    return order && seen_->remarks(*order).objection.empty();
  }

  const Perspective* seen_;
  const Prompt* prompt_;
  std::map<std::string, std::string> found_;
};

}  // namespace

std::vector<Example> examples_for(const Perspective& seen, const Prompt& prompt) {
  Finder finder(seen, prompt);
  Random random(derive_key({"examples", prompt.title}));
  for (int tries = 0; tries < random_orders_tried; ++tries) {
    const auto commands = finder.read(seen.random_order(random));
    if (!commands) continue;
    for (std::size_t line = 0; line < std::min<std::size_t>(commands->size(), tries_for_a_verb);
         ++line)
      finder.consider((*commands)[line]);
  }
  std::map<std::string, std::vector<const Choice*>> forms;
  std::vector<const Choice*> shapes;
  for (const Choice& form : prompt.choices) {
    if (!forms.contains(form.verb)) shapes.push_back(&form);
    forms[form.verb].push_back(&form);
  }
  std::ranges::stable_sort(shapes, {}, [](const Choice* shape) {
    return std::pair(shape->standing, shape->fields.empty());
  });
  std::vector<Example> examples;
  for (const Choice* shape : shapes) {
    for (int tries = 0; tries < tries_for_a_verb && !finder.has(shape->verb); ++tries)
      finder.consider(any_command_in(*random.pick(forms[shape->verb]), seen.glossary(), random));
    if (finder.has(shape->verb)) examples.push_back({shape->verb, finder.text_of(shape->verb)});
  }
  return examples;
}

}  // namespace sealed
