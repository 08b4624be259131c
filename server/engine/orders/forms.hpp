#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/basics/square.hpp"
#include "engine/orders/command.hpp"

// Short ways for a game to write the fields of its prompts, and the commands of its players.

namespace sealed {

inline Field one_of(std::string name, std::string lead, std::string noun,
                    std::vector<std::string> options) {
  return {std::move(name), FieldKind::one_of, std::move(lead), std::move(noun), std::move(options)};
}

inline Field several_of(std::string name, std::string lead, std::string noun,
                        std::vector<std::string> options) {
  return {std::move(name), FieldKind::several_of, std::move(lead), std::move(noun),
          std::move(options)};
}

inline Field square_among(std::string name, std::string lead, const std::vector<Square>& squares) {
  Field field{std::move(name), FieldKind::square, std::move(lead), "square"};
  field.options.reserve(squares.size());
  for (const Square square : squares) field.options.push_back(square.id());
  return field;
}

inline Field number_between(std::string name, std::string lead, int least, int most) {
  return {.name = std::move(name),
          .kind = FieldKind::number,
          .lead = std::move(lead),
          .min = least,
          .max = most};
}

/// The name of a new thing of that noun, which the order's other lines can then use.
inline Field new_name(std::string name, std::string noun) {
  return {std::move(name), FieldKind::name, "called", std::move(noun)};
}

inline Field optional(Field field) {
  field.optional = true;
  return field;
}

/// A braced list would copy each field, with all its options.
template <class... Fields>
std::vector<Field> fields_of(Fields... fields) {
  std::vector<Field> list;
  list.reserve(sizeof...(fields));
  (list.push_back(std::move(fields)), ...);
  return list;
}

inline Choice repeating(std::string verb, std::vector<Field> fields = {}) {
  return {.verb = std::move(verb), .fields = std::move(fields), .repeats = true};
}

inline Argument naming(std::string_view id) { return {.ids = {std::string(id)}}; }

inline Square square_in(const Command& command, const std::string& field) {
  return Square::from_stored(command.id(field));
}

template <DescribedEnum Enum>
Enum enum_in(const Command& command, const std::string& field) {
  return enum_named<Enum>(command.id(field)).value();
}

template <DescribedEnum Enum>
std::vector<Enum> values_of() {
  std::vector<Enum> values;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto each) { values.push_back(each.value); });
  return values;
}

/// The names of all an enumeration's values.
template <DescribedEnum Enum>
std::vector<std::string> names_of() {
  std::vector<std::string> names;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto each) { names.emplace_back(each.name); });
  return names;
}

}  // namespace sealed
